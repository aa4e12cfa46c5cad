"""A web page's headline and body, once each, without its menus."""

import re
import warnings
from copy import deepcopy
from itertools import islice, pairwise

from lxml import etree, html

from summarizer.engine.messages import InputError
from summarizer.engine.screening.checks import refuse_if_too_long
from summarizer.formats import limits
from summarizer.formats.cleaning import remove_invisibles, unify_line_ends
from summarizer.formats.copy import Copy
from summarizer.formats.text import make_copy

# It warns of a missing SOCKS package, for downloads that we never ask of it.
with warnings.catch_warnings(action="ignore"):
    import trafilatura
    from trafilatura.settings import Document, Extractor

# trafilatura drops joiners, which Marathi spelling needs, and takes dotted letters apart. Yi letters stand in for both.
_FRAGILE = "\u200c\u200d\u09dc\u09dd\u09df\u0a33\u0a36" + "".join(
    map(chr, [*range(0x958, 0x960), *range(0xA59, 0xA5F)])
)
_STAND_INS = "".join(chr(0xA000 + index) for index in range(len(_FRAGILE)))
_PROTECT, _RESTORE = str.maketrans(_FRAGILE, _STAND_INS), str.maketrans(_STAND_INS, _FRAGILE)

_NEVER_ARTICLE = (
    "//*/script | //*/style | //*/template | //*/nav | //*/aside | //*/footer | //*/del"
    " | //body//*[@hidden != 'until-found']"  # which is only folded away
)
# trafilatura drops these with their text, even from the middle of a sentence.
_DROPPED_WORDS = ("time", "label", "math")
_PAGE_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)  # a browser reads on after it, and libxml2 does not
_HEADINGS = ("h1", "h2", "h3", "h4")
_BLOCKS = {"p", "head", "item", "quote", "code", "row", "div", "list", "table"}  # trafilatura's names
_SITE_NAME_SEPARATOR = re.compile(r" [|–—»-] ")
_SHORTEST_REPEAT = 30  # characters; a shorter line, such as "Yes.", may be meant twice


def read_html(source: str, font: str | None = None) -> Copy:
    page = _parse(source)
    blocks = _body(deepcopy(page))
    if not blocks:
        raise _no_article()
    for line_break in page.iter("br"):
        line_break.text = " "
    headline = _headline(page)
    blocks = _once_each(headline, _restore_skipped(page, headline, blocks))
    text = "\n\n".join(blocks).translate(_RESTORE)
    return make_copy(text, original=text, font=font)


def _parse(source: str) -> html.HtmlElement:
    if source.count("<") > limits.MAX_HTML_TAGS:
        raise _too_much_markup()
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        page = html.document_fromstring(remove_invisibles(unify_line_ends(_PAGE_END.sub("", source))).encode(), parser)
    except etree.LxmlError as error:
        raise _no_article() from error
    # Past its own limit of nesting, the parser drops the rest of the page without raising.
    is_too_deep = parser.error_log.filter_from_fatals() or _depth(page) > limits.MAX_HTML_DEPTH
    if is_too_deep or len(list(page.iter(*_HEADINGS, "h5", "h6", "summary"))) > limits.MAX_HTML_HEADINGS:
        raise _too_much_markup()
    for element in page.xpath(_NEVER_ARTICLE):
        element.drop_tree()
    refuse_if_too_long(_text(page))
    prose = set(page.xpath("//*[text()[normalize-space()]]"))
    for element in page.iter(_DROPPED_WORDS):
        if prose.intersection(islice(element.iterancestors(), 2)):
            element.tag = "span"
    preformatted = set(page.xpath("//pre/descendant-or-self::*"))
    for element in page.iter():
        element.text = _protect(element.text, keep_lines=element in preformatted)
        element.tail = _protect(element.tail, keep_lines=element.getparent() in preformatted)
    return page


def _depth(page: html.HtmlElement) -> int:
    depth = deepest = 0
    for event, _ in etree.iterwalk(page, events=("start", "end")):
        depth += 1 if event == "start" else -1
        deepest = max(deepest, depth)
    return deepest


def _protect(text: str | None, keep_lines: bool = False) -> str | None:
    if not text:
        return text
    return remove_invisibles(text if keep_lines else re.sub(r"\s+", " ", text)).translate(_PROTECT)


def _body(page: html.HtmlElement) -> list[str]:
    options = Extractor(comments=False)
    options.min_extracted_size = 1  # below this size trafilatura's rescue can add the text a second time
    article = trafilatura.bare_extraction(page, options=options)
    if not isinstance(article, Document):
        return []
    pieces = []
    for event, element in etree.iterwalk(article.body, events=("start", "end")):
        parent = element.getparent()
        if element.tag in _BLOCKS and not (parent is not None and parent.tag == "p"):
            pieces.append("\0")
        elif event == "end":
            pieces.append({"lb": "\n", "cell": " "}.get(str(element.tag), ""))
        pieces.append((element.text if event == "start" else element.tail) or "")
    blocks = ("\n".join(map(_squeeze, block.split("\n"))).strip() for block in "".join(pieces).split("\0"))
    return [block for block in blocks if block]


def _headline(page: html.HtmlElement) -> str:
    """The heading that the page's title repeats, since the first <h1> is often the site's name."""
    titles = page.xpath("//meta[@property='og:title']/@content | //head/title/text()", smart_strings=False)
    titles = [max(_SITE_NAME_SEPARATOR.split(_squeeze(_protect(title) or "")), key=len) for title in titles]
    headings = page.xpath("(//h1 | //h2)[not(a[@href='/'])]")
    for heading in headings:
        if (text := _text(heading)) and any(title in text for title in titles if 2 * len(title) > len(text)):
            return text
    inner = page.xpath("//article//h1 | //main//h1")
    for heading in inner + [heading for heading in headings if heading.tag == "h1"]:
        if text := _text(heading):
            return text
    # A title of a word or two is a file's or a site's name, such as "Untitled document".
    return next((str(title) for title in titles if len(title.split()) > 2), "")


def _restore_skipped(page: html.HtmlElement, headline: str, blocks: list[str]) -> list[str]:
    """trafilatura can miss a subheading, and an opening paragraph that stands outside the body's container."""
    kept = set(map(_squeeze, blocks))
    source = [(element, text) for element in page.iter("p", *_HEADINGS) if (text := _text(element))]
    texts = [text for _, text in source]
    source = source[texts.index(headline) + 1 :] if headline in texts else source
    subheadings = {
        following: text
        for (element, text), (_, following) in pairwise(source)
        if element.tag in _HEADINGS and text not in kept and following in kept and element.find("a") is None
    }
    first_kept = next((index for index, (_, text) in enumerate(source) if text in kept), 0) if headline in texts else 0
    opening = [text for _, text in source[:first_kept][:3] if text.endswith((".", "।")) and len(text.split()) > 5]
    return opening + [text for block in blocks for text in (subheadings.get(_squeeze(block)), block) if text]


def _once_each(headline: str, blocks: list[str]) -> list[str]:
    """Pages repeat their text for phones and for print."""
    once, seen = [headline] if headline else [], {headline}
    for block in blocks:
        if (key := _squeeze(block)) not in seen:
            once.append(block)
        if len(key) >= _SHORTEST_REPEAT:
            seen.add(key)
    return once


def _text(element: html.HtmlElement) -> str:
    return _squeeze(element.text_content())


def _squeeze(text: str) -> str:
    return " ".join(text.split())


def _no_article() -> InputError:
    return InputError("No article was found on the page. Open it in a browser and paste the text.")


def _too_much_markup() -> InputError:
    return InputError("The page has too much markup to read. Open it in a browser and paste the text.")
