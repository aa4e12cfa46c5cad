"""From the order in which an Indic syllable's shapes are drawn to the order in which Unicode stores its letters.

Pre-Unicode fonts are typed in the first order, and Word's PDFs are written in it.
"""

import re
import unicodedata

# Two characters that Unicode keeps for a program's own use. `pdf.extraction.glyphs` writes them too.
LEFT = "\ufdd0"  # before a sign that is drawn to the left of the consonants that it follows in speech
REPH = "\ufdd1"  # an r that opens a syllable, and is drawn as a hook at its end

_BLOCK = 0x80  # the Indic scripts have the same letter at the same place in their blocks


def _in_every_script(*places: int) -> str:
    return "".join(chr(start + place) for start in range(0x900, 0xD80, _BLOCK) for place in places)


_RA, _VIRAMA_PLACE = 0x30, 0x4D
_NUKTAS, _VIRAMAS = _in_every_script(0x3C), _in_every_script(_VIRAMA_PLACE)
_VOWEL_SIGNS = _in_every_script(*range(0x3E, 0x4D), 0x55, 0x56, 0x57)
_NASALS = _in_every_script(1, 2, 3) + "ੰੱ"
_CONSONANT = f"[{_in_every_script(*range(0x15, 0x3A), *range(0x58, 0x60))}ৰৱੲੳ][{_NUKTAS}]?"
_SUBJOINED = f"[{_VIRAMAS}]\u200d?{_CONSONANT}"
_CLUSTER = f"{_CONSONANT}(?:{_SUBJOINED}){{0,5}}"
_SIGN = f"[{_NUKTAS}{_VOWEL_SIGNS}{_NASALS}ੵ]"

_LEFT_FIRST = re.compile(f"{LEFT}((?:{_SIGN}|{REPH}){{1,4}})((?:{LEFT}{_SUBJOINED})?)({_CLUSTER})")
_SUBJOINED_FIRST = re.compile(f"{LEFT}({_SUBJOINED})({_CLUSTER})")
_REPH_LAST = re.compile(f"({_CLUSTER}(?:{_SIGN}|{_SUBJOINED}){{0,5}}[{_VIRAMAS}]?){REPH}")
_VIRAMA_FIRST = re.compile(f"([{_VIRAMAS}])((?:{_SUBJOINED}){{1,3}})")  # a closing virama sits on the top letter
# Signs above and below a letter take no room, so they come in any order, and typists key some twice.
_PART = re.compile(f"{_SUBJOINED}|{_SIGN}")
_SEVERAL_PARTS = re.compile(f"{_SIGN}(?:{_PART.pattern}){{1,9}}|{_SUBJOINED}ੵ")
# Letters that are drawn as a simpler one and a sign.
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
    "अाे": "ओ",
    "अाै": "औ",
    "अाॅ": "ऑ",
    "अा": "आ",
    "अो": "ओ",
    "अौ": "औ",
    "अॉ": "ऑ",
    "आे": "ओ",
    "आै": "औ",
    "आॅ": "ऑ",
    "ाे": "ो",
    "ेा": "ो",
    "ाै": "ौ",
    "ैा": "ौ",
    "ाॅ": "ॉ",
    "ॅा": "ॉ",
    "एे": "ऐ",
    f"इ{REPH}": "ई",
    f"इं{REPH}": "ईं",
    "અા": "આ",
    "ાે": "ો",
    "ાૈ": "ૌ",
    "অা": "আ",
}
_IN_PIECES = re.compile("|".join(_COMPOSED))


def in_spoken_order(drawn: str) -> str:
    """`drawn` has `LEFT` and `REPH` in it. A sign that has no consonant stays where it is, and so shows as damage."""
    text = _SUBJOINED_FIRST.sub(r"\2\1", _LEFT_FIRST.sub(r"\2\3\1", drawn)).replace(LEFT, "")
    text = _REPH_LAST.sub(_reph_first, _VIRAMA_FIRST.sub(r"\2\1", text).replace(REPH * 2, REPH))
    text = _IN_PIECES.sub(lambda pieces: _COMPOSED[pieces[0]], _SEVERAL_PARTS.sub(_in_order, text))
    return text.replace("ॅं", "ँ").replace(REPH, "\ufffd")


def _reph_first(syllable: re.Match[str]) -> str:
    block = ord(syllable[1][0]) // _BLOCK * _BLOCK
    return chr(block + _RA) + chr(block + _VIRAMA_PLACE) + syllable[1]


def _in_order(parts: re.Match[str]) -> str:
    found = _PART.findall(parts[0])
    once = [part for part in found if len(part) > 1] + list(dict.fromkeys(part for part in found if len(part) == 1))
    # NFC joins the halves of a vowel that is drawn on both sides, as Bengali's and Tamil's o is.
    return "".join(
        unicodedata.normalize("NFC", group) if place == 2 else group
        for place in range(4)
        if (group := "".join(part for part in once if _place(part) == place))
    )


def _place(part: str) -> int:
    return 0 if part in _NUKTAS else 2 if part in _VOWEL_SIGNS else 3 if part in _NASALS else 1
