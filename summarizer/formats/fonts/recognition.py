"""Tell which font, if any, a text was typed in: the one whose conversion reads as Punjabi."""

import re
from typing import NamedTuple

from summarizer.engine.languages import Kind, get_language
from summarizer.engine.languages.unreadable import looks_like_keys, reads_as_english
from summarizer.engine.messages import InputError
from summarizer.formats.fonts.conversion import convert
from summarizer.formats.fonts.layouts import LEGACY_FONTS

_INDIC_LETTER = re.compile("[\u0904-\u0963\u0972-\u0dff]")  # not the danda, which is typed among keys too
_ADDRESS = re.compile(r"((?<!\S)(?:https?://\S+|www\.\S+|[\w.+-]+@[a-z0-9-]+\.[a-z.]{2,}(?!\S)))")
_SYLLABLE = "(?:[ਕ-ਹ\u0a59-\u0a5e]਼?(?:੍[ਹਰਵਯ])?[ਾ-ੌ]?|[ਅ-ਔ])[ਂੰੱ]?"
_PUNJABI_WORD = re.compile(f"(?:{_SYLLABLE})++")
_BETWEEN_WORDS = re.compile(r"[\s\d।॥.,;:!?()‘’“”'\"*#/%–—-]+")
_KNOWN = Kind.STOP | Kind.NOUN | Kind.NEGATION | Kind.NUMBER
_SAMPLE = 3000  # characters


class _Reading(NamedTuple):
    known: float  # the share of words that the Punjabi lists hold
    spelt: float  # the share of words that Gurmukhi spelling allows


def convert_recognised(text: str) -> tuple[str, str | None]:
    """The text with its lines of keys converted, and their font. Other text comes back as it is."""
    keyed = [line for line in text.split("\n") if not _INDIC_LETTER.search(line) and looks_like_keys(line)]
    if not keyed:
        return text, None
    sample = _ADDRESS.sub("", "\n".join(keyed)[:_SAMPLE])
    readings = {font: _read(sample, font) for font in LEGACY_FONTS}
    font = max(readings, key=lambda font: sum(readings[font]))
    if readings[font].known < 0.4 or readings[font].spelt < 0.9:
        return text, None
    return convert_lines(text, font), font


def convert_lines(text: str, font: str) -> str:
    """Convert all but web addresses and the lines that are in Unicode or English."""
    if font not in LEGACY_FONTS:
        raise InputError(
            "There is no font “%(font)s”. Choose from %(fonts)s.", font=font, fonts=", ".join(LEGACY_FONTS)
        )
    return "\n".join(_convert_line(line, font) for line in text.split("\n"))


def _convert_line(line: str, font: str) -> str:
    if _INDIC_LETTER.search(line) or reads_as_english(line):
        return line
    return "".join(part if index % 2 else convert(part, font) for index, part in enumerate(_ADDRESS.split(line)))


def _read(keys: str, font: str) -> _Reading:
    words = [word for word in _BETWEEN_WORDS.split(convert(keys, font)) if word]
    spelt = [word for word in words if _PUNJABI_WORD.fullmatch(word)]
    known = [word for word in spelt if len(word) > 1 and get_language("pa").word(word).kinds & _KNOWN]
    return _Reading(len(known) / max(len(words), 1), len(spelt) / max(len(words), 1))
