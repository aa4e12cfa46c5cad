"""CSV and TSV."""

import csv
from collections import Counter, deque
from collections.abc import Iterator
from itertools import chain, count
from typing import TextIO

from summarizer.engine.messages import InputError, Message
from summarizer.formats.collections.columns import Columns, known_names
from summarizer.formats.collections.rows import BadRow, Counted, Row, count_within_limit
from summarizer.formats.collections.tables import Record, read_table, split_table
from summarizer.formats.exports.tables import unmarked
from summarizer.formats.limits import MAX_COLLECTION_BYTES

_MOST_COLUMNS = 16_384  # a spreadsheet's
_MOST_REREADS = 10
_FREE_REREADING = 1_000_000  # characters


def read_delimited(
    text: TextIO, columns: Columns | None, counted: Counted, font: str | None, usual: str = ","
) -> Iterator[Row | BadRow]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_COLLECTION_BYTES))
    delimiter = max(dict.fromkeys(usual + ",;\t"), key=lambda delimiter: _fit(text, delimiter))
    table = split_table(_records(text, delimiter))
    counted(count_within_limit(chain(table.first, table.rest)))
    return read_table(split_table(_records(text, delimiter)), columns, font, is_delimited=True)


def _fit(text: TextIO, delimiter: str) -> tuple[int, int]:
    """The header tells the delimiter. Counting marks would not, since prose is full of commas."""
    try:
        header, _, first, _ = split_table(_records(text, delimiter))
    except InputError:
        return -1, 0
    widths = Counter(len(cells) for cells in (header, *(record.cells for record in first)) if len(cells) > 1)
    return known_names(header), widths[len(header)] if header else max(widths.values(), default=0)


def _records(text: TextIO, delimiter: str) -> Iterator[Record]:
    """A record with a stray quotation mark is given up at its first line, so that it cannot swallow the next."""
    text.seek(0)
    taken: list[str] = []  # the lines of the record in hand
    returned: deque[str] = deque()
    read = reread = 0

    def lines() -> Iterator[str]:
        nonlocal read
        while True:
            if returned:
                taken.append(returned.popleft())
            elif line := text.readline():
                read += len(line)
                taken.append(line)
            else:
                return
            yield taken[-1]

    def open_reader() -> Iterator[list[str]]:
        return csv.reader(lines(), delimiter=delimiter, strict=True, skipinitialspace=delimiter != "\t")

    reader = open_reader()
    for number in count(1):
        taken.clear()
        try:
            record = Record(number, list(map(unmarked, next(reader))))
        except StopIteration:
            return
        except csv.Error:
            returned.extendleft(reversed(taken[1:]))
            reread += sum(map(len, taken[1:]))
            reader = open_reader()
            if delimiter == "\t":  # many programs write these with no quoting at all
                record = Record(number, taken[0].rstrip("\r\n").split("\t"))
            else:
                fault = Message('A quotation mark in the row is not closed or not doubled. Write "" inside a cell.')
                record = Record(number, [], fault)
        if len(record.cells) > _MOST_COLUMNS or reread > _MOST_REREADS * read + _FREE_REREADING:
            raise InputError("The file is not a readable table. Save it again as CSV or XLSX.")
        yield record
