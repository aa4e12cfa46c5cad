"""CSV and TSV."""

import csv
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import TextIO

from summarizer.engine.messages import InputError, Message
from summarizer.formats.collections.columns import Columns, Outline, known_names
from summarizer.formats.collections.records import Records
from summarizer.formats.collections.rows import BadRow, Counted, Row
from summarizer.formats.collections.tables import Record, Table, read_table, split_table, survey
from summarizer.formats.limits import MAX_COLLECTION_BYTES


def read_delimited(
    text: TextIO, columns: Columns | None, counted: Counted, font: str | None, outline: Outline, usual: str = ","
) -> Iterator[Row | BadRow]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_COLLECTION_BYTES))
    openings = {delimiter: _opening(text, delimiter) for delimiter in dict.fromkeys(usual + ",;\t")}
    delimiter = max(openings, key=lambda delimiter: _fit(openings[delimiter]))
    width = _width(openings[delimiter])
    table = _table(text, delimiter, width)
    rows, longest = survey(table, chain(table.first, table.rest))
    counted(rows)
    return read_table(_table(text, delimiter, width), longest, columns, font, outline, is_delimited=True)


def _table(text: TextIO, delimiter: str, width: int) -> Table:
    table = split_table(Records(text, delimiter, width))
    most = len(table.header) or max((len(record.cells) for record in table.first), default=0)
    too_wide = Message("The row has more cells than the header. Put quotation marks around cells with commas.")

    def checked(record: Record) -> Record:
        return record._replace(fault=too_wide) if any(map(str.strip, record.cells[most:])) else record

    return table._replace(first=list(map(checked, table.first)), rest=map(checked, table.rest))


def _opening(text: TextIO, delimiter: str) -> Table | None:
    try:
        return split_table(Records(text, delimiter))
    except InputError:
        return None


def _fit(table: Table | None) -> tuple[int, int]:
    """The header tells the delimiter. Counting marks would not, since prose is full of commas."""
    if not table:
        return -1, 0
    header, first = table.header, table.first
    widths = Counter(len(cells) for cells in (header, *(record.cells for record in first)) if len(cells) > 1)
    return known_names(header), widths[len(header)] if header else max(widths.values(), default=0)


def _width(table: Table | None) -> int:
    if not table:
        return 1
    widths = Counter(len(record.cells) for record in table.first if record.cells)
    return len(table.header) or max(widths, key=widths.__getitem__, default=1)
