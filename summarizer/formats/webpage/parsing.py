"""A page's source as a tree, within the limits."""

import re
from contextlib import suppress

from lxml import etree, html

from summarizer.engine.messages import InputError
from summarizer.formats import limits
from summarizer.formats.cleaning import remove_invisibles, unify_line_ends

Element = html.HtmlElement

_PAGE_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)  # a browser reads on after it, and libxml2 does not
_STREAMED = re.compile(r"\w*S:[0-9a-f]+")
_PLACEMENT = re.compile(r'\$R[CS]\("([\w:]+)","([\w:]+)"')


def parse(source: str) -> Element:
    if source.count("<") > limits.MAX_HTML_TAGS:
        raise _too_much_markup()
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        page = html.document_fromstring(remove_invisibles(unify_line_ends(_PAGE_END.sub("", source))).encode(), parser)
    except etree.LxmlError as error:
        raise no_article() from error
    # Past its own limit of nesting, the parser drops the rest of the page without raising.
    if parser.error_log.filter_from_fatals() or _is_too_deep(page):
        raise _too_much_markup()
    for template in page.iterfind(".//template[@shadowrootmode]"):  # the one kind that is shown with no script
        template.tag = "div"
    if _place_streamed_parts(page, source) and _is_too_deep(page):
        raise _too_much_markup()
    return page


def no_article() -> InputError:
    return InputError("No article was found on the page. Open it in a browser and paste the text.")


def _place_streamed_parts(page: Element, source: str) -> bool:
    """React sends late parts in hidden blocks, each with a script that moves it to its place."""
    parts = {part.get("id", ""): part for part in page.iterfind(".//*[@hidden]")}
    parts = {name: part for name, part in parts.items() if _STREAMED.fullmatch(name)}
    places = {place.get("id", ""): place for place in page.iter("template")}
    for part in parts.values():
        part.attrib.clear()
        part.tag = "slot"  # which is no box of its own
    moves = _PLACEMENT.findall(source) if parts else []
    for names in moves:
        part_name, place_name = names if names[0] in parts else names[::-1]
        if part_name in parts and place_name in places:
            part, place = parts.pop(part_name), places.pop(place_name)
            with suppress(ValueError):  # the place is inside the part
                place.addprevious(part)
    return bool(moves)


def _is_too_deep(page: Element) -> bool:
    depth = 0
    for event, _ in etree.iterwalk(page, events=("start", "end")):
        depth += 1 if event == "start" else -1
        if depth > limits.MAX_HTML_DEPTH:
            return True
    return False


def _too_much_markup() -> InputError:
    return InputError("The page has too much markup to read. Open it in a browser and paste the text.")
