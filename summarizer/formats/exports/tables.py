"""A header and rows as CSV, XLSX or JSONL. Text stays text, and whatever had to change comes back as a notice."""

import codecs
import csv
import json
import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, NamedTuple

from summarizer.engine.messages import InputError, Message
from summarizer.formats.cleaning import mark_half_characters

Cell = str | int | float | None
Rows = Iterable[Sequence[Cell]]

CELL_LIMIT = 32_767  # Excel's, in UTF-16 units
CONTINUED = "NAME (continued PART)"
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")


def write_csv(file: IO[bytes], header: Sequence[str], rows: Rows) -> list[Message]:
    """With the BOM that Excel needs to see UTF-8."""
    marked = 0

    def as_text(cell: Cell) -> Cell:
        nonlocal marked
        if isinstance(cell, str) and _FORMULA.match(cell):
            marked += 1
            return f"'{cell}"
        return cell

    with _fitted(header, rows) as (table, notices):
        # Quoting all text keeps a cell whole where a spreadsheet also splits at semicolons or tabs.
        writer = csv.writer(codecs.getwriter("utf-8-sig")(file), quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows(map(as_text, row) for row in table)
    if marked:
        notices.append(
            Message("Cells that would be read as formulas now begin with an apostrophe: %(count)s.", count=marked)
        )
    return notices


def unmarked(cell: str) -> str:
    """A CSV cell without the apostrophe that `write_csv` gave it."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write_xlsx(file: IO[bytes], header: Sequence[str], rows: Rows) -> list[Message]:
    from xlsxwriter import Workbook

    with (
        _fitted(header, rows) as (table, notices),
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,  # XlsxWriter leaves its parts behind when it fails
        Workbook(file, {"constant_memory": True, "tmpdir": folder}) as book,
    ):
        book.use_zip64()
        sheet = book.add_worksheet()
        bold, text = book.add_format({"bold": True}), book.add_format({"num_format": "@", "valign": "top"})
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, len(header), 18)
        for n, row in enumerate(table):
            for column, cell in enumerate(row):
                if cell is None:
                    continue
                if not isinstance(cell, str):
                    failed = sheet.write(n, column, cell)
                elif cell.startswith("<r>") and cell.endswith("</r>"):  # XlsxWriter would take it for its own markup
                    failed = sheet.write_rich_string(n, column, cell[:1], cell[1:2], cell[2:])
                else:
                    failed = sheet.write_string(n, column, cell, text if n else bold)
                if failed:
                    raise InputError("The table is too large for XLSX. Export it as JSONL.")
    return notices


def write_jsonl(file: IO[bytes], header: Sequence[str], rows: Rows) -> list[Message]:
    if len(set(header)) < len(header):
        raise ValueError("JSONL needs a different name for each column.")
    for row in rows:
        line = json.dumps(dict(zip(header, map(_plain, row), strict=True)), ensure_ascii=False)
        # Some readers end a line at these.
        file.write(re.sub("[\x85\u2028\u2029]", lambda mark: f"\\u{ord(mark[0]):04x}", line).encode() + b"\n")
    return []


class TableFormat(NamedTuple):
    label: str
    suffix: str
    media_type: str
    write: Callable[[IO[bytes], Sequence[str], Rows], list[Message]]


TABLE_FORMATS = {
    "csv": TableFormat("CSV", ".csv", "text/csv; charset=utf-8", write_csv),
    "xlsx": TableFormat(
        "XLSX", ".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", write_xlsx
    ),
    "jsonl": TableFormat("JSONL", ".jsonl", "application/jsonl; charset=utf-8", write_jsonl),
}


def write_table(file: IO[bytes], format: str, header: Sequence[str], rows: Rows) -> list[Message]:
    if format not in TABLE_FORMATS:
        raise InputError(
            "There is no format “%(name)s”. Choose from %(names)s.", name=format, names=", ".join(TABLE_FORMATS)
        )
    notices = TABLE_FORMATS[format].write(file, header, rows)
    file.flush()
    return notices


@contextmanager
def _fitted(header: Sequence[str], rows: Rows) -> Iterator[tuple[Rows, list[Message]]]:
    """The header and rows, with long cells going on in added columns. The rows wait on disk until those are known."""
    parts = [1] * len(header)
    with TemporaryFile("w+", encoding="utf-8", newline="\n") as spool:
        for row in rows:
            pieces = [_pieces(_plain(cell)) for cell in row]
            parts = [max(most, len(cell)) for most, cell in zip(parts, pieces, strict=True)]
            spool.write(json.dumps(pieces, ensure_ascii=False) + "\n")
        spool.seek(0)
        added = [(column, part) for column, most in enumerate(parts) for part in range(1, most)]
        names = [CONTINUED.replace("PART", str(part)).replace("NAME", header[column]) for column, part in added]
        body = (
            [cell[0] for cell in row] + [row[n][part] if part < len(row[n]) else None for n, part in added]
            for row in map(json.loads, spool)
        )
        notices = (
            [Message("Cells too long for a spreadsheet go on in the columns marked “continued”.")] if added else []
        )
        yield chain([[*header, *names]], body), notices


def _pieces(cell: Cell) -> Sequence[Cell]:
    room = CELL_LIMIT - 1  # for an apostrophe
    if not isinstance(cell, str) or 2 * len(cell) <= room:
        return [cell]
    pieces, start = [], 0
    while start < len(cell):
        piece = cell[start : start + room].encode("utf-16-le")[: 2 * room].decode("utf-16-le", "ignore")
        pieces.append(piece)
        start += len(piece)
    return pieces


def _plain(cell: object) -> Cell:
    if isinstance(cell, float) and not math.isfinite(cell):
        return None
    if cell is None or isinstance(cell, int | float):
        return cell
    return mark_half_characters(str(cell))
