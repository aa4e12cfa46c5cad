"""CSV and TSV."""

import csv
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import TextIO

from summarizer.engine.messages import InputError
from summarizer.formats.collections.columns import Columns, Outline, known_names
from summarizer.formats.collections.records import Records
from summarizer.formats.collections.rows import BadRow, Counted, Row, count_within_limit
from summarizer.formats.collections.tables import Table, read_table, split_table
from summarizer.formats.limits import MAX_COLLECTION_BYTES


def read_delimited(
    text: TextIO, columns: Columns | None, counted: Counted, font: str | None, outline: Outline, usual: str = ","
) -> Iterator[Row | BadRow]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_COLLECTION_BYTES))
    openings = {delimiter: _opening(text, delimiter) for delimiter in dict.fromkeys(usual + ",;\t")}
    delimiter = max(openings, key=lambda delimiter: _fit(openings[delimiter]))
    width = _width(openings[delimiter])
    table = split_table(Records(text, delimiter, width))
    counted(count_within_limit(chain(table.first, table.rest)))
    return read_table(split_table(Records(text, delimiter, width)), columns, font, outline, is_delimited=True)


def _opening(text: TextIO, delimiter: str) -> Table | None:
    try:
        return split_table(Records(text, delimiter))
    except InputError:
        return None


def _fit(table: Table | None) -> tuple[int, int]:
    """The header tells the delimiter. Counting marks would not, since prose is full of commas."""
    if not table:
        return -1, 0
    header, _, first, _ = table
    widths = Counter(len(cells) for cells in (header, *(record.cells for record in first)) if len(cells) > 1)
    return known_names(header), widths[len(header)] if header else max(widths.values(), default=0)


def _width(table: Table | None) -> int:
    if not table:
        return 1
    widths = Counter(len(record.cells) for record in table.first if record.cells)
    return len(table.header) or max(widths, key=widths.__getitem__, default=1)
