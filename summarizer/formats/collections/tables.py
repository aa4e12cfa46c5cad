"""From the cells of a CSV file or a worksheet to articles."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from summarizer.engine.messages import Message
from summarizer.formats.collections.columns import Cells, Columns, Outline, find_header, find_layout
from summarizer.formats.collections.rows import BadRow, Row, Written, row_of_cells
from summarizer.formats.exports.tables import CELL_LIMIT, CONTINUED
from summarizer.formats.field_names import author_named

_HEAD_ROWS = 40  # searched for the header


class Record(NamedTuple):
    number: int
    cells: Cells
    fault: Message | None = None


class Table(NamedTuple):
    """Without its empty rows."""

    header: Cells  # empty if there is none
    header_rows: int  # the header, and the titles and notes above it
    first: list[Record]  # under the header
    rest: Iterator[Record]


def split_table(records: Iterable[Record]) -> Table:
    rest = (record for record in records if record.fault or any(map(str.strip, record.cells)))
    head = list(islice(rest, _HEAD_ROWS))
    header = find_header([record.cells for record in head])
    return (
        Table([], 0, head, rest) if header is None else Table(head[header].cells, header + 1, head[header + 1 :], rest)
    )


def read_table(
    table: Table,
    columns: Columns | None,
    font: str | None,
    outline: Outline,
    *,
    is_delimited: bool,
    notices: Sequence[Message] = (),
) -> Iterator[Row | BadRow]:
    """`notices` are about the whole file, and go with its first good row."""
    header_cells, _, body, rest = table
    if not body:
        return
    widest = max(len(record.cells) for record in body)
    width = len(header_cells) if is_delimited and header_cells else max(len(header_cells), widest)
    headers = [" ".join(cell.split()) for cell in _padded(header_cells, width)]
    continued = _continued_columns(headers)

    def whole(cells: Cells) -> list[str]:
        joined = _padded(cells, width)
        for place, first in continued.items():
            joined[first], joined[place] = joined[first] + joined[place], ""
        return joined

    names = ["" if place in continued else name for place, name in enumerate(headers)]
    find_layout(names, [whole(record.cells) for record in body if not record.fault], columns, outline)
    authors = {place: author_named(headers[place]) for place in outline.references}
    unread = (
        Message("Column %(number)s (“%(name)s”) was not read.", number=n + 1, name=names[n]) for n in outline.unread
    )
    notices = [*notices, *unread]
    for number, cells, fault in chain(body, rest):
        if is_delimited and any(map(str.strip, cells[width:])):
            fault = Message("The row has more cells than the header. Put quotation marks around cells with commas.")
        if fault:
            yield BadRow(number, fault)
        elif (joined := whole(cells)) != headers:  # a header may be repeated on each page
            fields = {field: joined[place] for field, place in outline.fields.items()}
            references = [Written(headers[n] or str(n + 1), author, joined[n]) for n, author in authors.items()]
            own = list(notices)
            if is_delimited and len(cells) < width and len(cells) <= max([*outline.fields.values(), *authors]):
                own.append(Message("The row has fewer cells than the header. Check that its text is whole."))
            if not continued and CELL_LIMIT in map(len, cells):
                own.append(Message("A cell is exactly as long as Excel allows, so its end may have been cut off."))
            row = row_of_cells(number, fields, references, font, own)
            notices = () if isinstance(row, Row) else notices
            yield row


def _continued_columns(headers: Cells) -> dict[int, int]:
    """For each column in which an exported table went on with long cells, the column that it continues."""
    pattern = re.compile(re.escape(CONTINUED).replace("NAME", "(.*)").replace("PART", r"\d+"))
    matches = {place: pattern.fullmatch(header) for place, header in enumerate(headers)}
    return {place: headers.index(match[1]) for place, match in matches.items() if match and match[1] in headers}


def _padded(cells: Cells, width: int) -> list[str]:
    return [*cells[:width], *[""] * (width - len(cells))]
