"""From the cells of a CSV file or a worksheet to articles."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from summarizer.engine.messages import Message
from summarizer.formats.collections.columns import Cells, Columns, Outline, find_header, find_layout, is_label
from summarizer.formats.collections.rows import BadRow, Row, Written, refuse_if_too_many, row_of_cells
from summarizer.formats.exports.tables import CELL_LIMIT, CONTINUED
from summarizer.formats.field_names import author_named, field_named, plain_name

_HEAD_ROWS = 40  # searched for the header
_LONGEST_NOTE = 200  # characters, above a header


class Record(NamedTuple):
    number: int
    cells: Cells
    fault: Message | None = None


class Table(NamedTuple):
    """Without its empty rows."""

    header: Cells  # empty if there is none
    header_end: int  # the number of its last row
    above: list[Record]  # rows of data that stand above it, as after a sort that took the header along
    first: list[Record]  # under the header
    rest: Iterator[Record]


class Survey(NamedTuple):
    """What a first pass over all the rows has found."""

    rows: int
    longest: Cells  # each column's longest cell


def split_table(records: Iterable[Record]) -> Table:
    rest = (record for record in records if record.fault or any(map(str.strip, record.cells)))
    head = list(islice(rest, _HEAD_ROWS))
    if (place := find_header([record.cells for record in head])) is None:
        return Table([], 0, [], head, rest)
    header, above = head[place].cells, [record for record in head[:place] if _is_data(record)]
    if head[place + 1 :] and (joined := _with_second_line(header, head[place + 1].cells)):
        header, place = joined, place + 1
    return Table(header, head[place].number, above, head[place + 1 :], rest)


def survey(table: Table, records: Iterable[Record]) -> Survey:
    rows = len(table.above)
    longest: list[str] = []
    for record in records:
        if record.number > table.header_end:
            refuse_if_too_many(rows := rows + 1)
            if not record.fault and not _is_header(record.cells, table.header):
                longest += [""] * (len(record.cells) - len(longest))
                for place, cell in enumerate(record.cells):
                    longest[place] = max(longest[place], cell.strip(), key=len)
    return Survey(rows, longest)


def read_table(
    table: Table,
    longest: Cells,
    columns: Columns | None,
    font: str | None,
    outline: Outline,
    *,
    is_delimited: bool,
    notices: Sequence[Message] = (),
) -> Iterator[Row | BadRow]:
    """`notices` are about the whole file, and go with its first good row."""
    width = len(table.header) if is_delimited and table.header else max(len(table.header), len(longest))
    headers = [" ".join(cell.split()) for cell in _padded(table.header, width)]
    continued = _continued_columns(headers)

    def whole(cells: Cells) -> list[str]:
        joined = _padded(cells, width)
        for place, first in continued.items():
            joined[first], joined[place] = joined[first] + joined[place], ""
        return joined

    names = ["" if place in continued else name for place, name in enumerate(headers)]
    if longest:  # or there is no sound row to ask about
        samples = [whole(record.cells) for record in table.first if not record.fault]
        find_layout(names, samples, whole(longest), columns, outline)
    authors = {place: author_named(headers[place]) for place in outline.references}
    unread = (
        Message("Column %(number)s (“%(name)s”) was not read.", number=n + 1, name=names[n]) for n in outline.unread
    )
    notices = [*notices, *outline.passed_over, *unread]
    for number, cells, fault in _body(table):
        if fault:
            yield BadRow(number, fault)
            continue
        joined = whole(cells)
        fields = {field: joined[place] for field, place in outline.fields.items()}
        references = [Written(headers[n] or str(n + 1), author, joined[n]) for n, author in authors.items()]
        own = list(notices)
        if is_delimited and len(cells) < width and len(cells) <= max([*outline.fields.values(), *authors], default=0):
            own.append(Message("The row has fewer cells than the header. Check that its text is whole."))
        if not continued and CELL_LIMIT in map(len, cells):
            own.append(Message("A cell is exactly as long as Excel allows, so its end may have been cut off."))
        row = row_of_cells(number, fields, references, font, own)
        notices = () if isinstance(row, Row) else notices
        yield row


def _is_data(record: Record) -> bool:
    """And not a title or a note."""
    prose = [cell for cell in record.cells if not is_label(cell)]
    return bool(record.fault) or len(prose) > 1 or any(len(cell) > _LONGEST_NOTE for cell in prose)


def _with_second_line(header: Cells, under: Cells) -> Cells | None:
    """A header of two lines, such as "Summaries" in one merged cell over the names of their authors."""
    width = max(len(header), len(under))
    pairs = list(zip(map(str.strip, _padded(header, width)), map(str.strip, _padded(under, width)), strict=True))
    fills_a_gap = any(name and not top for top, name in pairs)
    lacks_text = any(field_named(top) == "text" and not name for top, name in pairs)
    if not (fills_a_gap and lacks_text and all(map(is_label, under))):
        return None
    joined, group = [], ""
    for top, name in pairs:
        group = top or (group if name else "")
        joined.append(f"{group} {name}".strip())
    return joined


def _body(table: Table) -> Iterator[Record]:
    """A header may come again, on each page or where files were joined. Another header begins another table."""
    above = Message("The row stands above the header. Move the header to the top.")
    yield from (record._replace(fault=record.fault or above) for record in table.above)
    fault = None
    for record in chain(table.first, table.rest):
        if not _is_header(record.cells, table.header):
            yield record._replace(fault=record.fault or fault)
        elif _meanings(record.cells) == _meanings(table.header):
            fault = None
        else:
            fault = Message("Row %(row)s begins a table with other columns. Upload it by itself.", row=record.number)
            yield record._replace(fault=fault)


def _is_header(cells: Cells, header: Cells) -> bool:
    if not all(map(is_label, cells)):
        return False
    ours, theirs = (set(map(plain_name, row)) - {""} for row in (header, cells))
    fields = {field_named(cell) for cell in cells if not any(map(str.isdecimal, cell))}
    return bool(ours) and (len(ours & theirs) >= min(2, len(ours)) or fields >= {"text", "reference"})


def _meanings(header: Cells) -> dict[int, str]:
    """Summaries are told apart by their authors."""
    named = ((place, field_named(cell), cell) for place, cell in enumerate(header) if cell.strip())
    return {n: field if field and field != "reference" else author_named(cell).casefold() for n, field, cell in named}


def _continued_columns(headers: Cells) -> dict[int, int]:
    """For each column in which an exported table went on with long cells, the column that it continues."""
    pattern = re.compile(re.escape(CONTINUED).replace("NAME", "(.*)").replace("PART", r"\d+"))
    matches = {place: pattern.fullmatch(header) for place, header in enumerate(headers)}
    return {place: headers.index(match[1]) for place, match in matches.items() if match and match[1] in headers}


def _padded(cells: Cells, width: int) -> list[str]:
    return [*cells[:width], *[""] * (width - len(cells))]
