"""From keys, typed in the order that the shapes are drawn, to Unicode in the order that they are spoken."""

import re
import unicodedata

from summarizer.formats.fonts.layouts import LAYOUTS

_TABLES = {font: str.maketrans(layout) for font, layout in LAYOUTS.items()}

_CONSONANTS = "ਕ-ਹ\u0a59-\u0a5e"
_SIHARI_FIRST = re.compile(f"ਿ([{_CONSONANTS}ੲ]਼?(?:੍[{_CONSONANTS}])*)")
# Signs above and below a letter take no room, so typists key them in any order, and sometimes twice.
_SIGN = re.compile(f"੍[{_CONSONANTS}]|[਼ਾ-ੌਂੰੱੵ]")
_SEVERAL_SIGNS = re.compile(f"(?:{_SIGN.pattern}){{2,}}")
_PLACE = {"਼": 0, "੍": 1, "ੵ": 1, "ਂ": 3, "ੰ": 3, "ੱ": 3}  # vowel signs are 2

_COMPOSED = {
    "ਅਾ": "ਆ",
    "ਅੈ": "ਐ",
    "ਅੌ": "ਔ",
    "ੲਿ": "ਇ",
    "ੲੀ": "ਈ",
    "ੲੇ": "ਏ",
    "ੳੁ": "ਉ",
    "ੳੂ": "ਊ",
    "ੳੋ": "ਓ",
    "।।": "॥",
    **{f"{plain}਼": dotted for plain, dotted in zip("ਸਖਗਜਫਲ", "\u0a36\u0a59\u0a5a\u0a5b\u0a5e\u0a33", strict=True)},
}
_PARTS = re.compile("|".join(_COMPOSED))


def convert(keys: str, font: str) -> str:
    keys = unicodedata.normalize("NFC", keys)  # an accented letter is one key
    text = _SIHARI_FIRST.sub(r"\1ਿ", keys.translate(_TABLES[font]))
    text = _SEVERAL_SIGNS.sub(_in_order, text)
    return _PARTS.sub(lambda parts: _COMPOSED[parts[0]], text)


def _in_order(signs: re.Match[str]) -> str:
    return "".join(sorted(dict.fromkeys(_SIGN.findall(signs[0])), key=lambda sign: _PLACE.get(sign[0], 2)))
