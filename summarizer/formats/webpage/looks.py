"""How an element is drawn, as far as that changes what its text says."""

import re
from typing import NamedTuple

from summarizer.formats.webpage.parsing import Element
from summarizer.formats.webpage.sheets import Style, hides

# Text pasted from Google Docs comes inside <b style="font-weight:normal">.
_IS_BOLD = {"bold": True, "bolder": True, "700": True, "800": True, "900": True, "normal": False, "400": False}
_SHIFTS = {"super": 1, "sub": -1}
_SHIFTS_IF_SMALL = {"top": 1, "text-top": 1, "bottom": -1, "text-bottom": -1}
_LENGTH = re.compile(r"(-?\d{0,4}\.?\d{1,6})(em|rem|%|px|pt|)")
_IN_EMS = {"em": 1, "rem": 1, "%": 0.01, "px": 1 / 16, "pt": 1 / 12, "": 1}
_LEAST_SHIFT, _SMALL = 0.2, 0.85  # ems
_AFTER_SIZE = re.compile(r"\d(?:px|pt|r?em|%)\S* ")  # in the shorthand, as in font: bold 12pt Symbol


class Look(NamedTuple):
    is_hidden: bool
    is_struck: bool
    is_bold: bool | None  # None if it is as bold as what is around it
    shift: int  # 1 above the line, -1 below it
    typeface: str
    keeps_lines: bool
    is_centred: bool
    has_backdrop: bool
    display: str
    icon: str  # the letter that an icon font draws for an empty element


def look_of(element: Element, style: Style) -> Look:
    is_hidden = element.get("hidden") not in (None, "until-found")  # which is only folded away
    typefaces = style.get("font-family") or _AFTER_SIZE.split(style.get("font", ""))[-1] or element.get("face", "")
    return Look(
        is_hidden=is_hidden or hides(style),
        is_struck="line-through" in style.get("text-decoration", "") + style.get("text-decoration-line", ""),
        is_bold=_IS_BOLD.get(style.get("font-weight", ""), True if element.tag in ("b", "strong") else None),
        shift=_shift(style),
        typeface=typefaces.partition(",")[0].strip(" \"'"),
        keeps_lines=style.get("white-space", "").startswith("pre"),
        is_centred=style.get("text-align", element.get("align")) == "center",
        has_backdrop="url(" in style.get("background-image", ""),
        display=style.get("display", ""),
        icon=style.get("content", ""),
    )


def _shift(style: Style) -> int:
    place, size = style.get("vertical-align", ""), style.get("font-size", "")
    if named := _SHIFTS.get(place) or _SHIFTS.get(style.get("font-variant-position", "")):
        return named
    is_small = size == "smaller" or (size.endswith(("%", "em")) and _ems(size) < _SMALL)
    if is_small and place in _SHIFTS_IF_SMALL:
        return _SHIFTS_IF_SMALL[place]
    height = _ems(place)
    if style.get("position") == "relative":  # as Word saves raised text
        height += _ems(style.get("bottom", "")) - _ems(style.get("top", ""))
    return (height >= _LEAST_SHIFT) - (height <= -_LEAST_SHIFT)


def _ems(length: str) -> float:
    found = _LENGTH.fullmatch(length)
    return float(found[1]) * _IN_EMS[found[2]] if found else 0
