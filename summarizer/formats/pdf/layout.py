"""Put a PDF's lines in the order of reading, without the page headers, footers and numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple


class Line(NamedTuple):
    text: str
    left: float
    right: float
    y: float  # of the baseline, from the foot of the page
    size: float
    bold: bool

    @property
    def ends_with_stop(self) -> bool:
        return self.text.rstrip("\"'”’) ").endswith((".", "।", "॥", "|", "?", "!"))


Row = list[Line]  # the stretches of text on one baseline
Page = list[Row]

_PAGE_NUMBER = re.compile(r"[-–\s]*(?:(?:page|ਪੰਨਾ|ਸਫ਼ਾ|पान|पृष्ठ) )?\d{1,4}(?: ?(?:/|of) ?\d{1,4})?[-–\s]*", re.IGNORECASE)
_COLUMN_ROWS, _COLUMN_WORDS = 3, 3.5  # fewer rows, or fewer words a line, make a table


def lines_in_order(pages: list[Page]) -> list[Line]:
    page_lines = [list(_untangle_columns(page)) for page in pages]
    edges = [_edge_lines(lines) for lines in page_lines]
    repeats = Counter(key for lines in edges for key in set(map(_furniture_key, lines)))

    def is_furniture(line: Line) -> bool:
        runs_through = repeats[_furniture_key(line)] >= max(2, len(pages) / 3)
        return bool(_PAGE_NUMBER.fullmatch(line.text)) or (runs_through and not line.ends_with_stop)

    return [
        line
        for lines, edge in zip(page_lines, edges, strict=True)
        for line in lines
        if line not in edge or not is_furniture(line)
    ]


def _furniture_key(line: Line) -> tuple[str, int]:
    return re.sub(r"\d+", "0", line.text), round(line.y)


def _edge_lines(lines: list[Line]) -> set[Line]:
    """The top and bottom lines of a page, if they stand apart from the rest and are not in a headline's large type."""
    by_height = sorted(lines, key=lambda line: line.y)
    if len(by_height) < 2:
        return set()
    usual_size = sorted(line.size for line in lines)[len(lines) // 2]
    return {
        edge
        for edge, inner in ((by_height[0], by_height[1]), (by_height[-1], by_height[-2]))
        if abs(edge.y - inner.y) > 2 * edge.size and edge.size < 1.1 * usual_size
    }


def _untangle_columns(rows: Page) -> Iterator[Line]:
    """Most programs draw one column after another. Some draw straight across them, row by row."""
    start = 0
    while start < len(rows):
        end = start + 1
        while end < len(rows) and len(rows[start]) > 1 and _fits_columns(rows[end], rows[start]):
            end += 1
        block = rows[start:end]
        if _is_prose_in_columns(block):
            cells = [cell for row in block for cell in row]
            yield from sorted(cells, key=lambda cell: _column(cell, block[0]))
        else:
            yield from (line for row in block for line in _read_row(row))
        start = end


def _column(cell: Line, first_row: Row) -> int:
    return sum(cell.left > other.left - cell.size / 2 for other in first_row[1:])


def _fits_columns(row: Row, first_row: Row) -> bool:
    return row[0].y < first_row[0].y and not any(
        cell.left < other.left - cell.size / 2 < cell.right for cell in row for other in first_row[1:]
    )


def _is_prose_in_columns(block: list[Row]) -> bool:
    split_rows = [row for row in block if len(row) > 1]
    cells = [cell for row in split_rows for cell in row]
    return len(split_rows) >= _COLUMN_ROWS and sum(len(cell.text.split()) for cell in cells) >= _COLUMN_WORDS * len(
        cells
    )


def _read_row(row: Row) -> list[Line]:
    """A table's row is one line. The foot of a column and the head of the next, side by side by chance, are two."""
    longest = max(row, key=lambda cell: len(cell.text))
    if len(row) == 1 or all(len(cell.text.split()) > _COLUMN_WORDS for cell in row):
        return row
    return [longest._replace(text=" ".join(cell.text for cell in row), left=row[0].left, right=row[-1].right)]
