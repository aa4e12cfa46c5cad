"""Bytes into text."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO, TextIOWrapper
from typing import BinaryIO, TextIO

from summarizer.engine.messages import InputError

# Windows-1252 is what Notepad and Excel call ANSI, and what text in a pre-Unicode font is often saved as.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(data: bytes, errors: str = "strict") -> str:
    with open_text(BytesIO(data), errors) as text:
        return text.read()


@contextmanager
def open_text(file: BinaryIO, errors: str = "strict") -> Iterator[TextIO]:
    """A seekable file as text, from its start and with its line ends as they are."""
    # Not charset-normalizer: it picks the tidiest reading, and so misreads valid UTF-8 typed in a pre-Unicode font.
    from chardet import detect

    file.seek(0)
    # The whole file, since its first Indic letter may come late.
    found = detect(file.read(), max_bytes=sys.maxsize, include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    file.seek(0)
    try:
        with TextIOWrapper(file, found["encoding"] or "utf-8", errors, newline="") as text:
            yield text
    except UnicodeError as error:
        raise InputError("The file is not readable text, or is cut short. Save it again as UTF-8.") from error
