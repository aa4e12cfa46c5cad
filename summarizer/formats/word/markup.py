"""Word's XML, whichever of its two namespaces a document uses."""

from contextlib import suppress

from lxml import etree

from summarizer.formats.figures import GAP, PRIVATE_KEY, from_symbol_font, is_symbol_font
from summarizer.formats.fonts import font_of_typeface

Element = etree._Element

OFF = ("0", "false", "off")
SHIFTS = {"superscript": 1, "subscript": -1}


def tag_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def child_of(element: Element, tag: str) -> Element | None:
    return next(element.iterchildren("{*}" + tag), None)


def symbol_text(symbol: Element) -> str:
    """A character from Insert Symbol, or a gap if its font is not known."""
    typeface = value_of(symbol, "font")
    with suppress(ValueError, OverflowError):
        key = chr(int(value_of(symbol, "char"), 16))
        if is_symbol_font(typeface):
            return from_symbol_font(key, typeface)
        if font_of_typeface(typeface) or not PRIVATE_KEY.match(key):
            return key
    return GAP


def value_of(element: Element | None, attribute: str = "val") -> str:
    if element is None:
        return ""
    namespace, brace, _ = str(element.tag).rpartition("}")
    return element.get(namespace + brace + attribute, "")
