"""Runs of text from a file that names their typefaces, each converted according to its own."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from summarizer.engine.messages import Message
from summarizer.formats.cleaning import excerpt
from summarizer.formats.figures import GAP, close_gaps, plain_keys, shifted
from summarizer.formats.fonts.conversion import convert
from summarizer.formats.fonts.layouts import font_of_typeface, is_unconvertible
from summarizer.formats.fonts.recognition import INDIC_LETTER


class Run(NamedTuple):
    text: str
    typeface: str = ""
    shift: int = 0  # 1 above the line, -1 below it


class Stretch(NamedTuple):
    text: str  # in Unicode
    font: str | None  # the legacy font that it was converted from


def on_one_line(runs: Sequence[Run]) -> list[Run]:
    """Raised and lowered runs in letters of their own, and a space wherever a gap parts two figures."""
    written: list[Run] = []
    is_all_shifted = len({run.shift for run in runs if run.text.strip(GAP).strip()}) == 1  # which is only small print
    for shift, same in groupby((run for run in runs if run.text), key=lambda run: 0 if is_all_shifted else run.shift):
        stretch = list(same)
        text = "".join(run.text for run in stretch)
        small = shifted(text, shift)
        is_keys = any(font_of_typeface(run.typeface) for run in stretch) and any(map(str.isalpha, text))
        written += stretch if small.replace(GAP, "") == text.replace(GAP, "") or is_keys else [Run(small)]
    return _without_gaps(written)


def convert_runs(runs: Sequence[Run], chosen: str | None = None) -> Iterator[Stretch]:
    """A `chosen` font takes the place of any legacy font that the document names."""
    has_unicode = any(INDIC_LETTER.search(run.text) for run in runs)
    # Word cuts runs anywhere, even between a vowel sign and its letter, so neighbours are converted together.
    for font, same in groupby(runs, key=lambda run: _font(run, chosen)):
        text = "".join(run.text for run in same)
        text = plain_keys(text, "cp1252") if font else text
        is_punctuation = (has_unicode or text.isspace()) and not any(map(str.isalpha, text))
        yield Stretch(convert(text, font), font) if font and not is_punctuation else Stretch(text, None)


def find_unconvertible(runs: Iterable[Run]) -> Message | None:
    for run in runs:
        if is_unconvertible(run.typeface) and any(map(str.isalpha, run.text)) and not INDIC_LETTER.search(run.text):
            return Message(
                "“%(start)s” is typed in the legacy font %(font)s, which IndSum cannot convert. Convert it to Unicode.",
                start=excerpt(run.text),
                font=excerpt(run.typeface),
            )
    return None


def _without_gaps(runs: list[Run]) -> list[Run]:
    closed, before = [], ""
    for run in runs:
        text = close_gaps(before + run.text)[len(close_gaps(before)) :]
        if text:
            closed.append(run._replace(text=text))
        whole = before + run.text
        before = whole.rstrip(GAP)[-1:] + GAP * whole.endswith(GAP)
    return closed


def _font(run: Run, chosen: str | None) -> str | None:
    """Unicode text can carry a legacy font's name too, and Word then draws it in another font."""
    if INDIC_LETTER.search(run.text):
        return None
    font = font_of_typeface(run.typeface)
    return chosen if chosen and (font or is_unconvertible(run.typeface)) else font
