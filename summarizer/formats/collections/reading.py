"""Choose the reader for a collection. Content decides before the name does, since names are often wrong."""

from collections.abc import Generator, Iterator
from contextlib import closing
from io import SEEK_END, BytesIO
from pathlib import Path, PurePath
from typing import BinaryIO, NamedTuple

from summarizer.engine.messages import InputError
from summarizer.formats.archives import open_archive, refuse_if_corrupt
from summarizer.formats.collections.columns import Columns, Outline
from summarizer.formats.collections.delimited import read_delimited
from summarizer.formats.collections.files import UnreadRow, list_archive, list_folder
from summarizer.formats.collections.json_lines import read_json_lines
from summarizer.formats.collections.rows import BadRow, Counted, Row
from summarizer.formats.decoding import open_text
from summarizer.formats.field_names import JSON_OPENING
from summarizer.formats.limits import MAX_COLLECTION_BYTES, MAX_UNPACKED_BYTES, refuse_if_collection_too_large
from summarizer.formats.refusals import unreadable_file

COLLECTION_SUFFIXES = (".csv", ".tsv", ".xlsx", ".jsonl", ".json", ".zip")
_OPENING = 1000


class _Options(NamedTuple):
    columns: Columns | None
    counted: Counted
    font: str | None
    outline: Outline


def read_collection(
    source: Path | BinaryIO,
    name: str | None = None,
    columns: Columns | None = None,
    counted: Counted = lambda rows: None,
    font: str | None = None,
    outline: Outline | None = None,
) -> Generator[Row | BadRow, None, None]:
    """Give each article or bad row in turn. A file that is refused as a whole is refused by this call itself.

    `name` is the file's own, where `source` is a temporary one. `columns` overrules a table's headers,
    and `font` the recognition of a pre-Unicode font. An `outline` is filled in with how a table was understood.
    The file stays open until the last row is given, or the generator is closed.
    """
    rows = _opened(_read(source, name, _Options(columns, counted, font, outline or Outline())))
    next(rows)  # only a generator that has begun can close its file
    return rows


def _opened(rows: Generator[Row | BadRow, None, None]) -> Generator[Row | BadRow, None, None]:
    """Gives the first row twice."""
    with closing(rows):
        if (first := next(rows, None)) is None:
            raise InputError("The collection holds no articles. Give it a row or a file for each.")
        yield first
        yield first
        yield from rows


def _read(source: Path | BinaryIO, name: str | None, options: _Options) -> Generator[Row | BadRow, None, None]:
    try:
        if not isinstance(source, Path):
            yield from _read_file(source, PurePath(name or "").suffix.lower(), options)
        elif source.is_dir():
            yield from _read_each(list_folder(source, options.font), options.counted)
        else:
            with source.open("rb") as file:
                yield from _read_file(file, PurePath(name or source).suffix.lower(), options)
    except OSError as error:
        raise unreadable_file(error) from error


def _read_each(rows: list[UnreadRow], counted: Counted) -> Iterator[Row | BadRow]:
    counted(len(rows))
    return (read() for read in rows)


def _read_file(file: BinaryIO, suffix: str, options: _Options) -> Iterator[Row | BadRow]:
    if not file.seekable():  # rows are counted before they are read, and a pipe cannot be read twice
        file = BytesIO(file.read(MAX_COLLECTION_BYTES + 1))
    refuse_if_collection_too_large(file.seek(0, SEEK_END))
    file.seek(0)
    start = file.read(_OPENING)
    if start.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        yield from _read_container(file, options)
        return
    if start.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("This is an old .xls file, or one locked with a password. Save it as XLSX, with no password.")
    if start.startswith((b"%PDF-", b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b")) or (start and suffix in (".xlsx", ".zip")):
        raise _not_a_collection()
    with open_text(file) as text:
        if suffix in (".jsonl", ".ndjson", ".json") or JSON_OPENING.match(text.read(_OPENING)):
            yield from read_json_lines(text, options.columns, options.counted, options.font)
        else:
            yield from read_delimited(text, *options, "\t" if suffix == ".tsv" else ",")


def _read_container(file: BinaryIO, options: _Options) -> Iterator[Row | BadRow]:
    archive = open_archive(file, MAX_UNPACKED_BYTES)
    names = set(archive.namelist())
    if "xl/workbook.xml" in names:
        from summarizer.formats.collections.workbook import read_workbook

        refuse_if_corrupt(archive)
        return read_workbook(file, *options)
    if names & {"[Content_Types].xml", "mimetype"}:  # another kind of office file
        raise _not_a_collection()
    rows = list_archive(archive, options.font)
    refuse_if_corrupt(archive)
    return _read_each(rows, options.counted)


def _not_a_collection() -> InputError:
    return InputError("The file is not a collection that IndSum reads. Save it as CSV, XLSX, JSONL or ZIP.")
