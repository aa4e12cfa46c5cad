"""Tell which font, if any, a text was typed in: the one whose conversion reads as Punjabi."""

import re
from collections import Counter
from typing import NamedTuple

from summarizer.engine.screening.unreadable import looks_like_devanagari_keys, looks_like_keys, reads_as_english
from summarizer.formats.fonts.conversion import convert
from summarizer.formats.fonts.fluency import fluency
from summarizer.formats.fonts.layouts import LEGACY_FONTS

INDIC_LETTER = re.compile("[\u0904-\u0963\u0972-\u0dff]")  # not the danda, which is typed among keys too
_ADDRESS = re.compile(r"((?<!\S)(?:https?://\S+|www\.\S+|[\w.+-]+@[a-z0-9-]+\.[a-z.]{2,}(?!\S)))")
_SAMPLE = 3000  # characters
_LINE_SAMPLE = 300
_FULL_LINE = 8  # words: enough to judge a line by itself
# Fluency. Punjabi sentences score about 0.5; Kruti Dev read as Asees about -1.4, and English about -1.9.
_PUNJABI, _NEARLY_PUNJABI = -0.3, -1.0
_DOUBT = 1.2  # divided by the number of words, since a few can read well by chance


class Recognised(NamedTuple):
    text: str
    font: str | None
    unread: str | None = None  # a line that looks like keys, but of no font that we know


def convert_recognised(text: str) -> Recognised:
    """Convert the lines that were typed in a pre-Unicode font. Other text comes back as it is."""
    lines = text.split("\n")
    keyed = dict.fromkeys(line for line in lines if line and not INDIC_LETTER.search(line) and looks_like_keys(line))
    if not keyed:
        return Recognised(text, None)
    full_lines = [line for line in keyed if len(line.split()) >= _FULL_LINE]
    usual = _best_font("\n".join(keyed)[:_SAMPLE]) or next(filter(None, map(_best_font, full_lines[:5])), None)
    if usual is None:
        return Recognised(text, None, next(iter(full_lines), None))

    fonts = {line: _font_of_line(line, usual, line in keyed) for line in dict.fromkeys(lines)}
    converted = "\n".join(_convert_line(line, font) if (font := fonts[line]) else line for line in lines)
    used = Counter(filter(None, fonts.values())).most_common(1)
    return Recognised(converted, used[0][0] if used else None, next((x for x in full_lines if not fonts[x]), None))


def convert_lines(text: str, font: str) -> str:
    """Convert from a font that the editor has named: all but web addresses and lines in Unicode or English."""
    return "\n".join(line if _is_readable(line) else _convert_line(line, font) for line in text.split("\n"))


def _best_font(keys: str) -> str | None:
    if keys.isspace() or looks_like_devanagari_keys(keys):  # Kruti Dev has its vowel signs on the same keys as Asees
        return None
    scores = {font: _fluency(keys[:_SAMPLE], font) for font in LEGACY_FONTS}
    font = max(scores, key=scores.__getitem__)
    return font if scores[font] >= _PUNJABI + _DOUBT / len(keys.split()) else None


def _font_of_line(line: str, usual: str, is_keyed: bool) -> str | None:
    """A page can hold an English byline, or a second reporter's copy in another font."""
    if _is_readable(line):
        return None
    sample = line[:_LINE_SAMPLE]
    score = _fluency(sample, usual)
    if score >= _PUNJABI or not is_keyed:
        return usual if score >= _NEARLY_PUNJABI else None
    if len(sample.split()) < _FULL_LINE:
        return usual
    return _best_font(sample) or (usual if score >= _NEARLY_PUNJABI and not looks_like_devanagari_keys(line) else None)


def _is_readable(line: str) -> bool:
    return bool(INDIC_LETTER.search(line)) or reads_as_english(line)


def _fluency(keys: str, font: str) -> float:
    return fluency(convert(_ADDRESS.sub("", keys), font))


def _convert_line(line: str, font: str) -> str:
    return "".join(part if index % 2 else convert(part, font) for index, part in enumerate(_ADDRESS.split(line)))
