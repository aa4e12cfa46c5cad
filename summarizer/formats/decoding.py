"""Bytes into text."""

from summarizer.engine.messages import InputError

# Windows-1252 is what Notepad and Excel call ANSI, and what text in a pre-Unicode font is often saved as.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(data: bytes) -> str:
    # Not charset-normalizer: it picks the tidiest reading, and so misreads valid UTF-8 typed in a pre-Unicode font.
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, no_match_encoding="utf-8")["encoding"]
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        raise InputError("The file is not readable text, or is cut short. Save it again as UTF-8.") from error
