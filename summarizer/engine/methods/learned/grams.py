"""Runs of four characters. They match words that a stemmer leaves apart, and they see punctuation."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from summarizer.engine.methods.learned.story import Hashes
from summarizer.engine.words import Integers

_SIZE = 4
_MIXER = np.uint32(2654435761)  # Knuth's multiplicative hash


class Grams(NamedTuple):
    """One item a gram."""

    hashes: Hashes
    places: Integers  # its text
    before: Integers  # characters of that text
    after: Integers

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Grams":
        padded = [f" {text.lower()} " for text in texts]
        lengths = np.array(list(map(len, padded)))
        encoded = "".join([*padded, " " * _SIZE]).encode("utf-32-le", "replace")
        letters = _folded().take(np.frombuffer(encoded, "<u4"), mode="clip")
        hashes = np.zeros(len(letters) - _SIZE, np.uint32)
        for offset in range(_SIZE):
            hashes = mixed(hashes + letters[offset : offset + len(hashes)])
        places = np.arange(len(texts)).repeat(lengths)
        before = np.arange(len(hashes)) - (lengths.cumsum() - lengths).repeat(lengths)
        after = lengths.repeat(lengths) - before - _SIZE
        is_whole = after >= 0
        return cls(hashes[is_whole], places[is_whole], before[is_whole], after[is_whole])


def mixed(hashes: Hashes) -> Hashes:
    product = hashes * _MIXER
    return product ^ (product >> np.uint32(15))


@cache
def _folded() -> Hashes:
    """The Indic blocks share one layout. Folded onto one, what is learned of Hindi's wording carries to Punjabi."""
    letters = np.arange(0x2100, dtype=np.uint32)
    letters[0x900:0xD80] = 0x900 + letters[0x900:0xD80] % 0x80
    letters[(letters >= 0x966) & (letters <= 0x96F)] = ord("0")
    for alike, one in (("123456789", "0"), ("\t\n\r\xa0", " "), ("“”‘’'", '"'), ("।", "."), ("ੰ", "ं")):
        letters[list(map(ord, alike))] = ord(one)
    return letters
