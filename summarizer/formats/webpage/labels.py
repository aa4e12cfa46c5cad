"""What an element calls itself. It is only a hint, which other evidence can overrule."""

import re
from enum import Enum, auto

from summarizer.formats.webpage.parsing import Element


class Label(Enum):
    BODY = auto()
    CAPTION = auto()
    EMBED = auto()
    DECK = auto()  # a summary under the headline
    LINKS = auto()
    ASIDE = auto()
    HIDDEN = auto()
    ADVERT = auto()
    SITE = auto()  # the site's own menus, notices and comments


THE_SITES = (Label.SITE, Label.ADVERT)
_BY_TAG = {
    **dict.fromkeys(("nav", "footer", "dialog", "noscript", "marquee"), Label.SITE),
    **dict.fromkeys(("amp-sidebar", "amp-consent", "amp-ad", "amp-embed"), Label.SITE),
    **dict.fromkeys(("figcaption", "caption"), Label.CAPTION),
    **dict.fromkeys(("amp-twitter", "amp-instagram", "amp-facebook"), Label.EMBED),
    "aside": Label.ASIDE,
}
_BY_ROLE = {
    **dict.fromkeys(("navigation", "contentinfo", "dialog", "alertdialog", "search", "menu"), Label.SITE),
    "complementary": Label.ASIDE,
}
_BY_NAME = {
    Label.EMBED: "tweet|(?:instagram|koo) media|(?:tiktok|reddit|social) embed|fb post|fb xfbml|embed twitter",
    Label.CAPTION: r"\w*caption|cptn|(?:img|image|photo|pic) (?:credit|cap|desc)\w*",
    Label.LINKS: r"related\w*|also ?read|read ?also|recommend\w*|trending|popular|more stories|taboola|outbrain",
    Label.SITE: r"comments?|disqus|breadcrumbs?|footer|cookies?|consent|popup|modal|navbar|menu",
    Label.ADVERT: r"ads?|advert\w*",
    Label.ASIDE: r"sidebar|promo\w*|"
    r"newsletter|subscribe(?! only)|author\w*|bio|disclaimer|share|follow|pull ?quote|poll",
    Label.DECK: r"standfirst|synopsis|excerpt|summary|sub ?(?:title|head\w*)|short ?desc\w*|strapline|dek|highlights",
    Label.BODY: r"(?:article|story|entry|post) ?(?:body|content)",
}
_NAMES = re.compile("|".join(rf"\b(?P<{label.name}>{names})\b" for label, names in _BY_NAME.items()))
# These tell of a state, of a WordPress post's topics, or of how things inside are styled; or are hashes, as "ad3c".
_NOT_A_NAME = re.compile(
    r"(?:has|no|not|with|without|is|after|before|tag|category)[-_]|.*[:\[]|[a-f]+\d+[a-f][\da-f]*\Z"
)
_TOOLTIP = re.compile("tool-?tip|popover|hover-?card", re.IGNORECASE)
# Serial numbers, states, and what Word, WordPress's editor, Gmail and Facebook leave on a writer's paragraphs.
_NOT_A_TEMPLATE = re.compile(
    r".*\d{3}.*|odd|even|first|last|active"
    r"|MsoNormal|MsoNoSpacing|western|p\d|wp-block-paragraph|.*justify|.*align-left|gmail_\w+|x[0-9a-z]{5,7}"
)
_NUMBERED = re.compile(r"(?!col)(.+)[-_][0-9a-f]+")
_WORDS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d\w*")
_LONGEST_NAMES = 500  # characters


def is_tooltip(element: Element) -> bool:
    return bool(_TOOLTIP.search(element.get("class", "")[:_LONGEST_NAMES])) or element.get("role") == "tooltip"


def template_names(element: Element) -> frozenset[str]:
    """The classes and id that it shares with whatever else its template made: "para" of "para para-2"."""
    classes = {
        name for name in element.get("class", "")[:_LONGEST_NAMES].split() if not _NOT_A_TEMPLATE.fullmatch(name)
    }
    names = {name for name in classes if not ((numbered := _NUMBERED.fullmatch(name)) and numbered[1] in classes)}
    return frozenset(names | {name for name in [element.get("id")] if name and not any(map(str.isdecimal, name))})


def label_of(element: Element) -> Label | None:
    if label := _BY_TAG.get(str(element.tag)) or _BY_ROLE.get(element.get("role", "")):
        return label
    if element.get("itemprop") == "articleBody":
        return Label.BODY
    names = f"{element.get('class', '')} {element.get('id', '')}"[:_LONGEST_NAMES].split()
    words = " , ".join(" ".join(_WORDS.findall(name)) for name in names if not _NOT_A_NAME.match(name)).lower()
    found = {match.lastgroup for match in _NAMES.finditer(words)}
    return next((label for label in _BY_NAME if label.name in found), None) if found else None
