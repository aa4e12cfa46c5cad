"""Whether a word is keys or English: how many bits less surprising it is once converted."""

import re
from functools import lru_cache
from typing import NamedTuple

import regex

from summarizer.engine.languages import LATIN
from summarizer.engine.languages.detection import bits_in_script
from summarizer.formats.fonts.conversion import convert
from summarizer.formats.fonts.layouts import SCRIPTS

_ADDRESS = re.compile(r"\W*(?:https?://|www\.|[\w.+-]+@[a-z0-9-]+\.[a-z.]{2,}\W*$)")
_PIECE = regex.compile(r"[\p{L}\p{M}\ufffd]+|\d+|.")
_KEY = re.compile(r"[^\d.,:;?!()\-–—…]")  # not only figures and marks, which say nothing
_CAPITALS = re.compile("[A-Z]{2,6}")
_PARTS_OF_NAME = re.compile("[A-Z]+(?![a-z])|[A-Z]?[a-z]+|.")  # WhatsApp, iPhone, NGOs
_PUNCTUATION = frozenset(".,:;?!।॥'\"‘’“”()-–—/%")
_LONGEST = 40  # keys of a word that are judged
# Bits
_MARK_AT_EDGE, _MARK_INSIDE, _SYMBOL, _DIGIT = 4, 9, 14, 3.5
_CAPITAL, _ACRONYM, _NEW_PART = 4.5, 5, 7


class Evidence(NamedTuple):
    converted: float  # bits as a word of the font's script
    english: float
    keys: int

    @property
    def gain(self) -> float:
        return self.english - self.converted


@lru_cache(100_000)
def evidence(word: str, font: str) -> Evidence:
    if is_address(word) or not _KEY.search(word):
        return Evidence(0, 0, 0)
    word = word[:_LONGEST]
    return Evidence(_bits(convert(word, font), SCRIPTS[font]), english_bits(word), len(word) + 1)


def is_address(word: str) -> bool:
    return bool(_ADDRESS.match(word[:200]))


@lru_cache(50_000)
def english_bits(word: str) -> float:
    return _bits(word[:_LONGEST], LATIN)


def _bits(text: str, script: str) -> float:
    pieces, bits = _PIECE.findall(text), 0.0
    for place, piece in enumerate(pieces):
        if piece.isdecimal():
            bits += _DIGIT * (len(piece) + 1) + _MARK_INSIDE * (place > 0 and pieces[place - 1][0].isalpha())
        elif piece in _PUNCTUATION:
            is_inside = any(map(str.isalpha, "".join(pieces[:place]))) and any(
                map(str.isalpha, "".join(pieces[place:]))
            )
            bits += _MARK_INSIDE if is_inside else _MARK_AT_EDGE
        elif len(piece) == 1 and not piece.isalpha():
            bits += _SYMBOL
        elif script == LATIN:
            bits += sum(_NEW_PART + _part_bits(part) for part in _PARTS_OF_NAME.findall(piece)) - _NEW_PART
        else:
            bits += bits_in_script(piece, script)
    return bits


def _part_bits(part: str) -> float:
    bits = bits_in_script(part, LATIN)
    return min(bits + _ACRONYM, _ACRONYM + _CAPITAL * len(part)) if _CAPITALS.fullmatch(part) else bits
