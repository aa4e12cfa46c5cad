"""What a page is made of."""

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


class Page(NamedTuple):
    rows: list[Row]
    foot: float
    top: float
