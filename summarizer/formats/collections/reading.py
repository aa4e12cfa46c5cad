"""Choose the reader for a collection. Content decides before the name does, since names are often wrong."""

import re
import zipfile
from collections.abc import Iterator
from io import BytesIO
from itertools import chain
from pathlib import Path, PurePath

from summarizer.engine.messages import InputError
from summarizer.formats.collections.columns import Columns
from summarizer.formats.collections.delimited import read_delimited
from summarizer.formats.collections.files import read_archive, read_folder
from summarizer.formats.collections.json_lines import read_json_lines
from summarizer.formats.collections.rows import BadRow, Row
from summarizer.formats.decoding import decode
from summarizer.formats.limits import MAX_COLLECTION_BYTES, MEGABYTE, refuse_if_unpacks_too_large

COLLECTION_SUFFIXES = (".csv", ".tsv", ".xlsx", ".jsonl", ".json", ".zip")
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')


def read_collection(path: Path, name: str | None = None, columns: Columns | None = None) -> Iterator[Row | BadRow]:
    """Give each article or bad row in turn. A file that is refused as a whole is refused by this call itself.

    `name` is the file's own, where `path` is a temporary one. `columns` gives a field's column, counted from 0.
    """
    try:
        rows = read_folder(path) if path.is_dir() else _read_file(path, PurePath(name or path).suffix.lower(), columns)
    except OSError as error:
        raise InputError("The file cannot be read: %(cause)s.", cause=error.strerror) from error
    first = next(rows, None)
    if first is None:
        raise InputError("The collection holds no articles. Give it a row or a file for each.")
    return chain([first], rows)


def _read_file(path: Path, suffix: str, columns: Columns | None) -> Iterator[Row | BadRow]:
    with path.open("rb") as file:
        size = path.stat().st_size
        data = b"" if size > MAX_COLLECTION_BYTES else file.read(MAX_COLLECTION_BYTES + 1)
    if max(size, len(data)) > MAX_COLLECTION_BYTES:
        raise InputError(
            "The collection is larger than %(limit)s MB. Split it into parts.", limit=MAX_COLLECTION_BYTES // MEGABYTE
        )
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _read_container(data, columns)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("This is an old .xls file, or one locked with a password. Save it as XLSX, with no password.")
    if data.startswith((b"%PDF-", b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b")) or (data and suffix in (".xlsx", ".zip")):
        raise _not_a_collection()
    text = decode(data)
    if suffix in (".jsonl", ".ndjson", ".json") or _JSON.match(text):
        return read_json_lines(text)
    return read_delimited(text, columns, "\t" if suffix == ".tsv" else ",")


def _read_container(data: bytes, columns: Columns | None) -> Iterator[Row | BadRow]:
    refuse_if_unpacks_too_large(data)
    archive = zipfile.ZipFile(BytesIO(data))
    names = set(archive.namelist())
    if "xl/workbook.xml" in names:
        from summarizer.formats.collections.workbook import read_workbook

        return read_workbook(data, columns)
    if names & {"[Content_Types].xml", "mimetype"}:  # another kind of office file
        raise _not_a_collection()
    return read_archive(archive)


def _not_a_collection() -> InputError:
    return InputError("The file is not a collection that IndSum reads. Save it as CSV, XLSX, JSONL or ZIP.")
