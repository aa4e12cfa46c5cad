"""Bytes into text."""

from summarizer.engine.messages import InputError

# Windows-1252 is what Notepad and Excel call ANSI, and what text in a pre-Unicode font is saved as.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # No threshold of messiness: text in a pre-Unicode font is as messy as text gets.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=float("inf"), preemptive_behaviour=False).best()
    if match is None:
        raise InputError("The file is not text in an encoding that IndSum reads. Save it as UTF-8.")
    return str(match)
