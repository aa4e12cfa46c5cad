"""XLSX, read a row at a time."""

import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from typing import Any, BinaryIO

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import SHARED_STRINGS

from summarizer.engine.messages import InputError, Message
from summarizer.formats.collections.columns import SHEET, Columns, Outline, known_names
from summarizer.formats.collections.rows import BadRow, Counted, Row
from summarizer.formats.collections.sheet_marks import SheetMarks, shared_strings
from summarizer.formats.collections.tables import Record, read_table, split_table, survey

_LAST_ROW = 1_048_576  # Excel's


class _Reader(ExcelReader):
    """What `load_workbook` uses. Its own reading of the strings is slow, and undoes one of their escapes too early."""

    def read_strings(self) -> None:
        if part := self.package.find(SHARED_STRINGS):  # type: ignore[no-untyped-call]
            self.shared_strings = shared_strings(self.archive.open(part.PartName[1:]))


def read_workbook(
    file: BinaryIO, columns: Columns | None, counted: Counted, font: str | None, outline: Outline
) -> Iterator[Row | BadRow]:
    with _refusing_damage(), warnings.catch_warnings(action="ignore"):  # it warns of styles that it cannot keep
        reader = _Reader(file, read_only=True, data_only=True, keep_links=False)
        reader.read()
    with closing(reader.wb) as book:
        tables = {sheet: split_table(_records(sheet)) for sheet in book.worksheets if sheet.sheet_state == "visible"}
        if not (sheets := [sheet for sheet, table in tables.items() if table.header or table.first]):
            return
        outline.sheets, asked = [sheet.title for sheet in sheets], (columns or {}).get(SHEET)
        clearest = max(sheets, key=lambda sheet: (bool(tables[sheet].first), known_names(tables[sheet].header)))
        outline.sheet = sheets.index(clearest) if asked is None else _sheet_asked_for(asked, outline.sheets)
        sheet = sheets[outline.sheet]
        marks = SheetMarks()
        rows, longest = survey(tables[sheet], _scanned(sheet, marks, reader.shared_strings))
        counted(rows)
        outline.hidden = marks.hidden_columns(max(len(longest), len(tables[sheet].header)))
        table = split_table(marks.apply(_records(sheet), tables[sheet].header_end))
        others = ", ".join(f"“{other.title}”" for other in sheets if other is not sheet)
        notice = Message("Only the sheet “%(name)s” was read, and not %(others)s.", name=sheet.title, others=others)
        notices = [notice] if others and asked is None else []
        yield from read_table(table, longest, columns, font, outline, is_delimited=False, notices=notices)


def _sheet_asked_for(asked: int | str, names: list[str]) -> int:
    for place, name in enumerate(names):
        if str(asked).casefold() == name.casefold() if isinstance(asked, str) else asked == place:
            return place
    raise InputError("The workbook has no such sheet. Choose from %(names)s.", names=", ".join(names))


def _scanned(sheet: Any, marks: SheetMarks, strings: list[str]) -> Iterator[Record]:
    with _refusing_damage():
        yield from marks.scan(sheet._get_source(), strings)


def _records(sheet: Any) -> Iterator[Record]:
    sheet.reset_dimensions()  # some programs state too few, and the rest would be lost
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
