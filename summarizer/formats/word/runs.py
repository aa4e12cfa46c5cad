"""A paragraph's runs of text, each converted according to its own font."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from summarizer.engine.messages import Message
from summarizer.formats.cleaning import excerpt
from summarizer.formats.fonts import INDIC_LETTER, convert, font_of_typeface, is_legacy_devanagari


class Run(NamedTuple):
    text: str
    typeface: str = ""


class Stretch(NamedTuple):
    text: str  # in Unicode
    font: str | None  # the legacy font that it was converted from


def convert_runs(runs: list[Run], chosen: str | None = None) -> Iterator[Stretch]:
    """A `chosen` font takes the place of any legacy font that the document names."""
    has_unicode = any(INDIC_LETTER.search(run.text) for run in runs)
    # Word cuts runs anywhere, even between a vowel sign and its letter, so neighbours are converted together.
    for font, same in groupby(runs, key=lambda run: _font(run, chosen)):
        text = "".join(run.text for run in same)
        is_punctuation = (has_unicode or text.isspace()) and not any(map(str.isalpha, text))
        yield Stretch(convert(text, font), font) if font and not is_punctuation else Stretch(text, None)


def find_legacy_devanagari(runs: Iterator[Run]) -> Message | None:
    for run in runs:
        if is_legacy_devanagari(run.typeface) and any(map(str.isalpha, run.text)) and not INDIC_LETTER.search(run.text):
            return Message(
                "“%(start)s” is typed in the legacy font %(font)s, which IndSum cannot convert. Convert it to Unicode.",
                start=excerpt(run.text),
                font=excerpt(run.typeface),
            )
    return None


def _font(run: Run, chosen: str | None) -> str | None:
    """Unicode text can carry a legacy font's name too, and Word then draws it in another font."""
    font = font_of_typeface(run.typeface)
    return chosen or font if font and not INDIC_LETTER.search(run.text) else None
