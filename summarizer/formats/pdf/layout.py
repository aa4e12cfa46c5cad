"""Join a PDF's lines into paragraphs."""

from typing import NamedTuple


class Line(NamedTuple):
    text: str
    left: float
    right: float
    y: float  # of the baseline, from the foot of the page
    size: float


def join_pages(pages: list[list[Line]]) -> str:
    pieces = []
    previous = None
    for line in (line for page in pages for line in page):
        if previous:
            apart = abs(line.size - previous.size) > 0.5 or previous.y - line.y > 2 * line.size
            pieces.append("\n\n" if apart else " ")
        pieces.append(line.text.strip())
        previous = line
    return "".join(pieces)
