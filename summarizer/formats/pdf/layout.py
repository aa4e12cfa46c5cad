"""Put a PDF's lines in the order of reading, without the page headers, footers and numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import median

from summarizer.formats.pdf.frames import frames_in_order
from summarizer.formats.pdf.lines import Line, Page, Row

_PAGE_NUMBER = re.compile(
    r"[-–\s]*(?:(?:page|ਪੰਨਾ|ਸਫ਼ਾ|पान|पृष्ठ) )?\d{1,4}(?: ?(?:/|of|पैकी) ?\d{1,4})?[-–\s]*", re.IGNORECASE
)
_PAGE_OF_PAGES = re.compile(r"(?:page|पृष्ठ) \d{1,4} (?:of|पैकी) \d{1,4}", re.IGNORECASE)  # wherever it stands
_COLUMN_ROWS, _COLUMN_WORDS = 3, 3.5  # fewer rows, or fewer words a line, make a table
_MARGIN = 60  # points. Word sets its header 36 from the edge, and its body 72.
_HEADER_GAP = 2.6  # type sizes: more than lies between paragraphs


def lines_in_order(pages: list[Page]) -> tuple[list[list[Line]], list[Line]]:
    """Each page's lines, and those that were left out as a header or footer on the evidence of one page alone."""
    page_lines = [list(_untangle_columns(page.rows)) for page in pages]
    edges = [_edge_lines(lines) for lines in page_lines]
    repeats = Counter(key for lines in edges for key in set(map(_furniture_key, lines)))

    def is_furniture(line: Line) -> bool:
        runs_through = repeats[_furniture_key(line)] >= max(2, len(pages) / 3)
        return bool(_PAGE_NUMBER.fullmatch(line.text)) or (runs_through and not line.ends_with_stop)

    kept, guessed = [], []
    for page, lines, edge in zip(pages, page_lines, edges, strict=True):
        sure = {*filter(is_furniture, edge), *(line for line in lines if _PAGE_OF_PAGES.fullmatch(line.text))}
        likely = [line for line in edge if line not in sure and _is_in_margin(line, edge[line], page)]
        kept.append(frames_in_order([line for line in lines if line not in sure and line not in likely]))
        guessed += likely
    return kept, guessed


def _furniture_key(line: Line) -> tuple[str, int]:
    return re.sub(r"\d+", "0", line.text), round(line.y)


def _edge_lines(lines: list[Line]) -> dict[Line, Line]:
    """The top and bottom lines, each with its neighbour, if they stand apart and are not in a headline's large type."""
    by_height = sorted(lines, key=lambda line: line.y)
    usual_size = median(line.size for line in lines for _ in line.text) if lines else 0
    found: dict[Line, Line] = {}
    for inwards in (by_height, by_height[::-1]):
        edge = [line for line in inwards if abs(line.y - inwards[0].y) < line.size / 2]
        if inner := next((line for line in inwards if line not in edge), None):
            found |= {x: inner for x in edge if abs(x.y - inner.y) > 2 * x.size and x.size < 1.1 * usual_size}
    return found


def _is_in_margin(line: Line, inner: Line, page: Page) -> bool:
    is_header = line.y > inner.y
    from_edge = page.top - line.y if is_header else line.y - page.foot
    is_set_off = line.size < 0.9 * inner.size or abs(line.y - inner.y) > _HEADER_GAP * line.size
    is_headline = is_header and line.bold and not inner.bold and line.size >= inner.size
    return 0 <= from_edge < _MARGIN and is_set_off and not is_headline and not line.ends_with_stop


def _untangle_columns(rows: list[Row]) -> Iterator[Line]:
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
