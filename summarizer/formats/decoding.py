"""Bytes into text."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO, TextIOWrapper
from typing import BinaryIO, TextIO

from summarizer.engine.messages import InputError

# Windows-1252 is what Notepad and Excel call ANSI, and what text in a pre-Unicode font is often saved as.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_SAMPLE_BYTES = 200_000


def decode(data: bytes) -> str:
    with open_text(BytesIO(data)) as text:
        return text.read()


@contextmanager
def open_text(file: BinaryIO) -> Iterator[TextIO]:
    """A seekable file as text, from its start and with its line ends as they are."""
    # Not charset-normalizer: it picks the tidiest reading, and so misreads valid UTF-8 typed in a pre-Unicode font.
    import chardet

    file.seek(0)
    sample = file.read(_SAMPLE_BYTES + 1)  # the extra byte tells chardet that the sample may end inside a letter
    file.seek(0)
    found = chardet.detect(sample, max_bytes=_SAMPLE_BYTES, include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    try:
        with TextIOWrapper(file, found["encoding"] or "utf-8", newline="") as text:
            yield text
    except UnicodeError as error:
        raise InputError("The file is not readable text, or is cut short. Save it again as UTF-8.") from error
