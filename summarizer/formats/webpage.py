"""A web page's headline and body, once each, without its menus."""

import re
from copy import deepcopy

import trafilatura
from lxml import etree, html
from trafilatura.settings import Extractor

from summarizer.engine.checks import refuse_if_too_long
from summarizer.engine.messages import InputError
from summarizer.formats import limits
from summarizer.formats.cleaning import remove_invisibles, unify_line_ends
from summarizer.formats.copy import Copy
from summarizer.formats.text import make_copy

# trafilatura drops joiners, which Marathi spelling needs, and decomposes dotted letters. Stand-ins carry both through.
_FRAGILE = "\u200c\u200d" + "".join(
    map(chr, [*range(0x958, 0x960), 0x9DC, 0x9DD, 0x9DF, 0xA33, 0xA36, *range(0xA59, 0xA5F)])
)
_STAND_INS = "".join(chr(0x2400 + index) for index in range(len(_FRAGILE)))
_PROTECT, _RESTORE = str.maketrans(_FRAGILE, _STAND_INS), str.maketrans(_STAND_INS, _FRAGILE)

_NEVER_ARTICLE = "//script | //style | //template | //nav | //aside | //footer | //del | //body//*[@hidden]"
_BLOCKS = {"p", "head", "item", "quote", "row", "div", "list", "table"}


def read_html(source: str) -> Copy:
    page = _parse(source)
    headline = _headline(page)
    blocks = _body(deepcopy(page))
    if not blocks:
        raise InputError("No article was found on the page. Open it in a browser and paste the text.")
    if headline:
        blocks = [headline, *(block for block in blocks if block != headline)]
    text = "\n\n".join(blocks).translate(_RESTORE)
    return make_copy(text, original=text)


def _parse(source: str) -> html.HtmlElement:
    if source.count("<") > 2 * limits.MAX_HTML_TAGS:
        raise InputError("The page has too much markup to read. Open it in a browser and paste the text.")
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        page = html.document_fromstring(remove_invisibles(unify_line_ends(source)).encode(), parser)
    except etree.LxmlError as error:
        raise InputError("No article was found on the page. Open it in a browser and paste the text.") from error
    for element in page.xpath(_NEVER_ARTICLE):
        element.drop_tree()
    for element in page.iter():
        element.text, element.tail = _protect(element.text), _protect(element.tail)
    refuse_if_too_long(_squeeze(page.text_content()))
    return page


def _protect(text: str | None) -> str | None:
    return text and re.sub(r"\s+", " ", remove_invisibles(text)).translate(_PROTECT)


def _headline(page: html.HtmlElement) -> str:
    for path in ("//article//h1", "//main//h1", "//h1"):
        for heading in page.xpath(path):
            if text := _squeeze(heading.text_content()):
                return text
    return ""


def _body(page: html.HtmlElement) -> list[str]:
    options = Extractor(comments=False)
    options.min_extracted_size = 1  # below this size trafilatura's rescue adds the text a second time
    article = trafilatura.bare_extraction(page, options=options)
    if not isinstance(article, trafilatura.settings.Document):
        return []
    pieces = []
    for event, element in etree.iterwalk(article.body, events=("start", "end")):
        if element.tag in _BLOCKS:
            pieces.append("\0")
        elif event == "end":
            pieces.append({"lb": "\n", "cell": " "}.get(element.tag, ""))
        pieces.append((element.text if event == "start" else element.tail) or "")
    blocks = ("\n".join(map(_squeeze, block.split("\n"))).strip() for block in "".join(pieces).split("\0"))
    return [block for block in blocks if block]


def _squeeze(text: str) -> str:
    return " ".join(text.split())
