"""A ZIP file or a folder of documents."""

import zipfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from summarizer.engine.messages import InputError, Message
from summarizer.formats.article import File, read_article
from summarizer.formats.cleaning import one_line
from summarizer.formats.collections.matching import Match, match_files
from summarizer.formats.collections.rows import BadRow, Row, make_row, refuse_if_too_many
from summarizer.formats.copy import Copy
from summarizer.formats.documents import DOCUMENT_SUFFIXES
from summarizer.formats.field_names import REFERENCE, name_parts
from summarizer.formats.limits import MAX_ROWS, MAX_UNPACKED_BYTES, MEGABYTE
from summarizer.formats.refusals import unreadable_file

_Files = Mapping[str, Callable[[], IO[bytes]]]
UnreadRow = Callable[[], Row | BadRow]
_FILES_A_ROW = 5
_NAME_IS_UTF_8 = 0x800
_UNICODE_NAME = b"up"


def list_archive(archive: zipfile.ZipFile, font: str | None = None) -> list[UnreadRow]:
    files: dict[str, Callable[[], IO[bytes]]] = {}
    for member in archive.infolist():
        name = _name_of(member).replace("\\", "/")
        if name in files:
            raise InputError("The ZIP file holds “%(name)s” twice. Rename one of them.", name=name)
        if name and not name.endswith("/") and not _is_clutter(name):
            files[name] = partial(archive.open, member)
    return _list_files(files, font)


def list_folder(folder: Path, font: str | None = None) -> list[UnreadRow]:
    """Call an item to read it. They can be pickled, so that other processes can do the reading."""
    files: dict[str, Callable[[], IO[bytes]]] = {}
    size = 0
    for path in folder.rglob("*"):
        if not _is_clutter(name := path.relative_to(folder).as_posix()) and path.is_file():
            files[name] = partial(_open, path)
            size += path.stat().st_size
            if size > MAX_UNPACKED_BYTES or len(files) > _FILES_A_ROW * MAX_ROWS:
                raise InputError(
                    "The folder holds more than %(size)s MB or %(count)s files. Split it into parts.",
                    size=MAX_UNPACKED_BYTES // MEGABYTE,
                    count=f"{_FILES_A_ROW * MAX_ROWS:,}",
                )
    return _list_files(files, font)


def _name_of(member: zipfile.ZipInfo) -> str:
    """WinRAR keeps an Indic name in an extra field, which Python 3.11 does not read. macOS writes UTF-8 unannounced."""
    extra = member.extra
    with suppress(UnicodeError):
        while extra:
            end = 4 + int.from_bytes(extra[2:4], "little")
            if extra.startswith(_UNICODE_NAME):
                return extra[9:end].decode()  # after its size, version and checksum
            extra = extra[end:]
        if not member.flag_bits & _NAME_IS_UTF_8:
            return member.filename.encode("cp437").decode()
    return member.filename


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _is_clutter(name: str) -> bool:
    # A headline may begin with an ellipsis.
    parts = [part for part in name.lower().split("/") if part != "." and not part.startswith("..")]
    return any(part.startswith((".", "~$")) or part in ("__macosx", "thumbs.db", "desktop.ini") for part in parts)


def _list_files(files: _Files, font: str | None) -> list[UnreadRow]:
    parts = {name: name_parts(name) for name in files}
    refuse_if_too_many(sum(map(REFERENCE.isdisjoint, parts.values())))  # each of these is a row, and matching is slow
    names = sorted(files, key=lambda name: ([part.zfill(12) for part in parts[name]], name))
    documents = {name: None for name in names if PurePosixPath(name).suffix.lower() in (*DOCUMENT_SUFFIXES, "")}
    matches, strays = match_files(list(documents))
    refuse_if_too_many(len(names) - sum(len(match.references) for match in matches))
    rows: list[UnreadRow] = []
    for number, match in enumerate(matches, 1):
        own = [match.article, *(name for _, name in match.references)]
        rows.append(partial(_row, number, match, {name: files[name] for name in own}, font))
    unmatched = Message("This is named as a summary, but fits no one article. Give it its article’s name.")
    unread = Message(
        "This is not a document. Use %(suffixes)s, and upload a table by itself.", suffixes=", ".join(DOCUMENT_SUFFIXES)
    )
    rest = [(name, unmatched) for name in strays] + [(name, unread) for name in names if name not in documents]
    for number, (name, cause) in enumerate(rest, len(matches) + 1):
        rows.append(partial(BadRow, number, cause, one_line(name)))
    return rows


def _row(number: int, match: Match, files: _Files, font: str | None) -> Row | BadRow:
    def read(name: str) -> Copy:
        try:
            with files[name]() as stream:
                return read_article(file=File(name, stream), font=font)
        except OSError as error:
            raise unreadable_file(error) from error

    try:
        row = make_row(number, {"id": match.article}, read(match.article))
    except InputError as error:
        summaries = tuple(one_line(name) for _, name in match.references)
        return BadRow(number, error.message, one_line(match.article), summaries)
    for author, name in match.references:
        row = row.with_reference(name, author, partial(read, name))
    return row
