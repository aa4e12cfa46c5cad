"""The one way in for an article, whether it is pasted, a file or a link."""

from io import BytesIO
from typing import IO, NamedTuple

from summarizer import turns
from summarizer.engine.messages import InputError
from summarizer.formats.copy import Copy, refuse_if_damaged
from summarizer.formats.documents import read_file, read_link
from summarizer.formats.fonts import INDIC_LETTER, refuse_unknown_font
from summarizer.formats.limits import MAX_DOCUMENT_BYTES
from summarizer.formats.text import make_copy, with_title


class File(NamedTuple):
    name: str
    stream: IO[bytes]


def read_article(
    text: str = "",
    *,
    file: File | None = None,
    url: str | None = None,
    font: str | None = None,
    title: str | None = None,
    for_correction: bool = False,
) -> Copy:
    """Read one of `text`, `file` and `url`. `font` is one of `LEGACY_FONTS`; without it, such a font is recognised.

    Damaged text is refused, unless it is to be shown to someone `for_correction`. Only then is OCR used.
    """
    if sum(map(bool, (text.strip(), file, url))) > 1:
        raise InputError("Give the text in one way only: pasted, as a file or as a link. Clear the others.")
    refuse_unknown_font(font := font or None)
    if file:
        copy = read_file(file.name, file.stream.read(MAX_DOCUMENT_BYTES + 1), font, for_correction)
    elif url is not None:
        copy = read_link(url, font, for_correction)
    else:
        turns.for_text(len(text))
        copy = make_copy(text, original=text, font=font)
    if not for_correction:
        refuse_if_damaged(copy)
    return with_title(copy, title) if title else copy


def read_beside(text: str, font: str | None) -> Copy:
    """A title or reference is too short for its pre-Unicode font to be recognised, so it takes its article's."""
    return read_article(text, font=None if INDIC_LETTER.search(text) else font)


def read_text(text: str, font: str | None = None) -> Copy:
    return read_article(text, font=font, for_correction=True)


def read_document(name: str, data: bytes, font: str | None = None) -> Copy:
    return read_article(file=File(name, BytesIO(data)), font=font, for_correction=True)


def read_url(url: str, font: str | None = None) -> Copy:
    return read_article(url=url, font=font, for_correction=True)
