"""Bytes into text."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO, TextIOWrapper
from typing import BinaryIO, TextIO

from summarizer.engine.messages import InputError

# Windows-1252 is what Notepad and Excel call ANSI, and what text in a pre-Unicode font is often saved as.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(data: bytes, errors: str = "strict") -> str:
    with open_text(BytesIO(data), errors, sample_bytes=len(data) + 1) as text:
        return text.read()


@contextmanager
def open_text(file: BinaryIO, errors: str = "strict", sample_bytes: int = 200_000) -> Iterator[TextIO]:
    """A seekable file as text, from its start and with its line ends as they are."""
    # Not charset-normalizer: it picks the tidiest reading, and so misreads valid UTF-8 typed in a pre-Unicode font.
    from chardet import detect

    file.seek(0)
    sample = file.read(sample_bytes + 1)  # the extra byte tells chardet that the sample may end inside a letter
    file.seek(0)
    found = detect(sample, max_bytes=sample_bytes, include_encodings=_ENCODINGS, no_match_encoding="utf-8")["encoding"]
    try:
        # ASCII is read as UTF-8, since the first Indic letter may come after the sample.
        with TextIOWrapper(file, "utf-8" if found in ("ascii", None) else found, errors, newline="") as text:
            yield text
    except UnicodeError as error:
        raise InputError("The file is not readable text, or is cut short. Save it again as UTF-8.") from error
