"""From the command's arguments to articles."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from summarizer.cli.console import typed
from summarizer.engine import InputError, Message
from summarizer.formats import File, read_article
from summarizer.formats.collections import COLLECTION_SUFFIXES, AmbiguousColumns, BadRow, Row, read_collection
from summarizer.formats.collections.columns import Columns
from summarizer.formats.collections.files import UnreadRow, list_folder
from summarizer.formats.collections.rows import Counted
from summarizer.formats.documents import TABLE_SUFFIXES
from summarizer.formats.refusals import NotOneArticleError, unreadable_file

STANDARD_INPUT = "-"
_URL = re.compile(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)
# The collection's reader has the better message for those that cannot be read.
_COLLECTION_SUFFIXES = (*COLLECTION_SUFFIXES, *TABLE_SUFFIXES)


@dataclass(frozen=True)
class Entry:
    """One article of a run. A document is read by `read`, in whichever process summarises it."""

    source: str
    row: Row | BadRow | UnreadRow
    is_row: bool = True  # and not a whole file

    def read(self) -> Row | BadRow:
        return self.row() if callable(self.row) else self.row

    def place(self, row: Row | BadRow) -> str:
        """Where a user finds it."""
        if not self.is_row:
            return name_of(self.source)
        if callable(self.row):
            return typed(str(Path(self.source, row.id)))
        return f"{name_of(self.source)}, row {row.number}" + ("" if row.id in ("", str(row.number)) else f" ({row.id})")


def name_of(source: str) -> str:
    return "standard input" if source == STANDARD_INPUT else typed(source)


def is_collection(source: str) -> bool:
    path = Path(source)
    try:
        return not _URL.match(source) and (
            path.suffix.lower() in _COLLECTION_SUFFIXES or (bool(source) and path.is_dir())
        )
    except OSError:  # reading it will name the cause
        return False


def document_entry(source: str, title: str | None, font: str | None) -> Entry:
    # A worker process has no standard input.
    read = partial(_read_row, source, title, font)
    return Entry(source, read() if source == STANDARD_INPUT else read, is_row=False)


def collection_entries(source: str, columns: Columns, counted: Counted, font: str | None = None) -> Iterator[Entry]:
    """A collection that is refused as a whole is refused by this call itself."""
    if _URL.match(source) or not source:
        raise InputError("A collection must be a file or a folder. Give its path.")
    try:
        if source != STANDARD_INPUT and Path(source).is_dir() and (unread := list_folder(Path(source), font)):
            counted(len(unread))
            return (Entry(source, row) for row in unread)
        rows = read_collection(
            _standard_input() if source == STANDARD_INPUT else Path(source), None, columns, counted, font
        )
    except AmbiguousColumns as error:
        raise InputError(
            "%(cause)s Answer with --column %(field)s=NUMBER%(or_none)s. The columns are %(columns)s.",
            cause=error,
            field=error.fields[0],
            or_none="" if error.fields[0] == "text" else f" or {error.fields[0]}=none",
            columns=", ".join(_describe_columns(error)),
        ) from error
    except OSError as error:
        raise unreadable_file(error) from error
    return (Entry(source, row) for row in rows)


def _read_row(source: str, title: str | None, font: str | None) -> Row | BadRow:
    read = partial(read_article, font=font, title=title)
    try:
        if _URL.match(source):
            copy = read(url=source)
        elif source == STANDARD_INPUT:
            copy = read(file=File("", _standard_input()))
        else:
            with Path(source).open("rb") as stream:
                copy = read(file=File(source, stream))
    except OSError as error:
        return BadRow(1, unreadable_file(error).message)
    except NotOneArticleError:
        return BadRow(1, Message("This looks like a table, not one article. Give --collection to read its rows."))
    except InputError as error:
        return BadRow(1, error.message)
    return Row(
        1, "", copy.title, copy.text, copy.original, None, None, (), copy.notices, roles=copy.roles, origin=copy.origin
    )


def _describe_columns(error: AmbiguousColumns) -> Iterator[str]:
    for place, header in enumerate(error.headers):
        sample = error.samples[0][place] if error.samples else ""
        yield f"{place + 1} “{header or ' '.join(sample.split()[:3]) + '…'}”"


def _standard_input() -> BinaryIO:
    return sys.stdin.buffer if sys.stdin else BytesIO()  # None where it was closed
