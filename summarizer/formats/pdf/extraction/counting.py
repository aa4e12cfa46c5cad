"""Count a page's characters without placing them, so that a PDF with too many is refused before it is read."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pdfminer.pdftypes import PDFStream, dict_value, stream_value
from pdfminer.psparser import LIT

from .content import content_of, hex_string, text_of

_HEX, _LITERAL = rb"<[0-9A-Fa-f\s]*+>", rb"\((?:[^()\\]++|\\.)*+\)"
_MARK = re.compile(
    rb"%b|%b|<<(?:%b|%b|[^<>(]++)*+>>|EMC|/[^\s/<>\[\]()]++\s++(?:[\d.]++\s++Tf|Do)|%%[^\r\n]*+|BI\s.*?(?:\sEI\s|\Z)"
    % (_HEX, _LITERAL, _HEX, _LITERAL),
    re.DOTALL,
)
_ESCAPE = re.compile(rb"\\(?:[0-7]{1,3}|.)")
_ACTUAL_TEXT = re.compile(rb"/ActualText\s*(%b)?" % _HEX)


def count_characters(streams: Sequence[object], resources: object, forms: dict[PDFStream, int]) -> int:
    """Where it is in doubt it counts too few. `forms` keeps the count of each form that has been met."""
    fonts, objects = (dict_value(dict_value(resources).get(kind, {})) for kind in ("Font", "XObject"))
    simple = {name for name, font in fonts.items() if dict_value(font).get("Subtype") is not LIT("Type0")}
    count, bytes_a_shape, in_span = 0, 2, False
    for kind, value in map(_read_mark, _MARK.findall(content_of(streams))):
        if kind == "shapes":
            count += 0 if in_span else value // bytes_a_shape
        elif kind == "font":
            bytes_a_shape = 1 if value in simple else 2
        elif kind == "span":
            count, in_span = count + (0 if in_span else value), True
        elif kind == "end":
            in_span = False
        elif kind == "object" and value in objects:
            count += _count_in_form(stream_value(objects[value]), resources, forms)
    return count


def _count_in_form(form: PDFStream, resources: object, forms: dict[PDFStream, int]) -> int:
    if form not in forms:
        forms[form] = 0  # it may be a picture, or draw itself
        if form.get("Subtype") is LIT("Form"):
            forms[form] = count_characters([form], form.get("Resources") or resources, forms)
    return forms[form]


@lru_cache(50_000)
def _read_mark(mark: bytes) -> tuple[str, Any]:
    if mark.startswith(b"<<"):
        span = _ACTUAL_TEXT.search(mark)
        return ("span", len(text_of(hex_string(span[1] or b"")))) if span else ("other", None)
    if mark.startswith(b"<"):
        return "shapes", len(hex_string(mark))
    if mark.startswith(b"("):
        return "shapes", len(_ESCAPE.sub(b"x", mark)) - 2
    if mark.startswith(b"/"):
        return "font" if mark.endswith(b"Tf") else "object", mark.split()[0][1:].decode("latin-1")
    return "end" if mark == b"EMC" else "other", None
