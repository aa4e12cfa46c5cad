"""Telling that a word in Latin letters and one in an Indic script are the same word: Pawar and पवार."""

import re
from functools import lru_cache

from rapidfuzz.distance import Indel

# The Indic blocks share one layout. Vowels, h, y, v and voicing are what spellings differ in, so they are left out.
_INDIC = {
    "k": [*range(0x15, 0x19), 0x58, 0x59, 0x5A],
    "s": [*range(0x1A, 0x1E), 0x36, 0x37, 0x38, 0x5B],
    "t": [*range(0x1F, 0x23), *range(0x24, 0x28)],
    "n": [0x02, 0x19, 0x1E, 0x23, 0x28, 0x29, 0x2E, 0x70],
    "p": [*range(0x2A, 0x2E), 0x5E],
    "r": [0x0B, 0x30, 0x31, 0x43, 0x5C],
    "l": [0x32, 0x33, 0x34],
}
_LATIN = {"k": "ckgq", "s": "sjz", "t": "td", "n": "nm", "p": "pbf", "r": "r", "l": "l"}
_SOUNDS = {
    chr(block + n): sound for sound, places in _INDIC.items() for n in places for block in range(0x900, 0xD80, 0x80)
}
_SOUNDS |= {letter: sound for sound, letters in _LATIN.items() for letter in letters} | {"x": "ks"}
_SOFT = re.compile("ch|c(?=[eiy])|t(?=ion)")
_DOUBLED = re.compile(r"(.)\1+")
_LONG = 4  # consonants; from here on one may differ


@lru_cache(maxsize=4096)
def consonants(word: str) -> str:
    return _DOUBLED.sub(r"\1", "".join(_SOUNDS.get(letter, "") for letter in _SOFT.sub("s", word.lower())))


def sounds_like(latin: str, indic: str) -> bool:
    """The Indic word may have an ending, or the first half of a compound before it."""
    sought, heard = consonants(latin), consonants(indic)
    if len(sought) < _LONG - 1:
        return heard.startswith(sought) and len(heard) <= len(sought) + 2
    return sought in heard or (len(sought) >= _LONG and Indel.distance(sought, heard[: len(sought)]) <= 1)
