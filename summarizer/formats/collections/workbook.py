"""XLSX, read a row at a time."""

import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from summarizer.engine.messages import InputError, Message
from summarizer.formats.collections.columns import Columns, find_header, known_names
from summarizer.formats.collections.rows import BadRow, Counted, Row
from summarizer.formats.collections.tables import HEAD_ROWS, Record, count_rows, filled, read_table
from summarizer.formats.limits import MAX_ROWS

_LAST_ROW = 1_048_576  # Excel's


def read_workbook(data: bytes, columns: Columns | None, counted: Counted) -> Iterator[Row | BadRow]:
    with _refusing_damage(), warnings.catch_warnings(action="ignore"):  # it warns of styles that it cannot keep
        book = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        sheets = []
        for sheet in book.worksheets:
            stated_rows = sheet.max_row
            sheet.reset_dimensions()  # some programs state too few, and the rest would be lost
            head = [record.cells for record in islice(filled(_records(sheet)), HEAD_ROWS)]
            if head and sheet.sheet_state == "visible":
                header = find_header(head)
                sheets.append((0 if header is None else known_names(head[header]), stated_rows, sheet))
        if not sheets:
            return
        _, stated_rows, sheet = max(sheets, key=lambda entry: entry[0])
        if stated_rows is None or stated_rows > MAX_ROWS:
            counted(count_rows(_records(sheet)))
        else:
            counted(stated_rows - 1)  # near enough, and counting would read the sheet twice
        notice = Message("Only the sheet “%(name)s” was read. Save each other sheet as a file.", name=sheet.title)
        yield from read_table(_records(sheet), columns, is_delimited=False, notices=[notice] if sheets[1:] else [])


def _records(sheet: Any) -> Iterator[Record]:
    with _refusing_damage():
        for number, values in enumerate(islice(sheet.iter_rows(values_only=True), _LAST_ROW), 1):
            # Cells that are only formatted can run on to the sheet's edge.
            width = next((n for n in range(len(values), 0, -1) if values[n - 1] is not None), 0)
            yield Record(number, ["" if value is None else _text(value) for value in values[:width]])


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(unescape(str(value)))


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # openpyxl has no error of its own for a broken part
        raise InputError("The workbook is damaged or incomplete. Save it again as XLSX or CSV.") from error
