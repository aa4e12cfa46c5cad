"""The fonts that can be converted, and the typefaces that share their keys."""

import re
from functools import lru_cache

from summarizer.engine.messages import InputError
from summarizer.formats.fonts import devanagari, gurmukhi

LAYOUTS = gurmukhi.LAYOUTS | {
    "Kruti Dev": devanagari.KRUTI_DEV,
    "DevLys": devanagari.KRUTI_DEV,
    "Shivaji": devanagari.SHIVAJI,
}
LEGACY_FONTS = tuple(LAYOUTS)
SCRIPTS = {font: "Gurmukhi" if font in gurmukhi.LAYOUTS else "Devanagari" for font in LAYOUTS}

# AnmolUni and the like are Unicode fonts, whose Latin letters are Latin.
_TYPEFACES = {
    "AnmolLipi": "anmol|gurbani(?:akhar|lipi|web)|amrlipi|webakhar",
    "Asees": "asees",
    "Satluj": "satluj",
    "Joy": "joy(?:$|bold|normal|regular)",
    "Chatrik": "(?:dr)?chatrik",
    "Kruti Dev": "krutidev",
    "DevLys": "devlys",
    "Shivaji": "shivaji",
}
_UNCONVERTIBLE = re.compile(
    "kruti|(?:walkman)?chanakya|shusha|shree(?:dev|lipi|guj|tam|tel|kan|ban)|dv[bw]?tt|apsdv|akruti|(?:kf)?kiran"
    "|sutonny|bamini|nudi[a-z]?$|lmg|terafont"
)


def refuse_unknown_font(font: str | None) -> None:
    if font and font not in LEGACY_FONTS:
        raise InputError(
            "There is no font “%(font)s”. Choose from %(fonts)s.", font=font, fonts=", ".join(LEGACY_FONTS)
        )


@lru_cache(256)
def font_of_typeface(typeface: str) -> str | None:
    """The layout of a typeface as a document names it, such as "AnmolLipi Bold" or "Kruti Dev 010"."""
    return next((font for font, pattern in _TYPEFACES.items() if re.match(pattern, _legacy_name(typeface))), None)


@lru_cache(256)
def is_unconvertible(typeface: str) -> bool:
    """Whether it is a pre-Unicode typeface whose keys we do not have."""
    return not font_of_typeface(typeface) and bool(_UNCONVERTIBLE.match(_legacy_name(typeface)))


def _legacy_name(typeface: str) -> str:
    name = re.sub("[^a-z]", "", typeface.lower())
    return "" if "uni" in name else name
