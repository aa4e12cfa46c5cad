"""Sending files."""

from collections.abc import Sequence
from tempfile import TemporaryFile

from django.http import FileResponse
from django.utils.http import content_disposition_header

from summarizer.engine.tokens import find_words
from summarizer.formats.exports import TABLE_FORMATS, write_table
from summarizer.formats.exports.tables import Rows

_LONGEST_NAME = 60  # characters; an Indic one is three of a file system's 255 bytes


def attachment(label: str, suffix: str) -> dict[str, str]:
    """Only the label's words go into the file name. Django's slugify would strip their vowel signs."""
    name = "-".join(find_words(label.replace(":", " ")))[:_LONGEST_NAME].strip("-.") or "extract"
    return {"Content-Disposition": content_disposition_header(True, name + suffix) or ""}


def table_download(label: str, format: str, header: Sequence[str], rows: Rows) -> FileResponse:
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    write_table(file, format, header, rows)
    file.seek(0)
    kind = TABLE_FORMATS[format]
    return FileResponse(file, content_type=kind.media_type, headers=attachment(label, kind.suffix))
