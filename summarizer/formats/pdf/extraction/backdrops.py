"""What is painted under a page's text. White text with nothing under it cannot be seen."""

from collections.abc import Sequence
from typing import Any

from pdfminer.utils import Matrix, Rect, apply_matrix_pt, get_bound

_WHITES = (1, (1, 1, 1), (0, 0, 0, 0))  # in grey, RGB and CMYK
_MOST = 200  # more make a drawing, which may be anywhere


def is_white(graphicstate: Any) -> bool:
    return graphicstate.ncolor in _WHITES


class Backdrops:
    def __init__(self) -> None:
        self._boxes: list[Rect] = []

    def add(self, box: Rect) -> None:
        self._boxes.append(box)

    def add_path(self, path: Sequence[Any], matrix: Matrix) -> None:
        points = (point for step in path for point in zip(step[1::2], step[2::2], strict=True))
        self.add(get_bound(apply_matrix_pt(matrix, point) for point in points))

    def lie_under(self, x: float, y: float) -> bool:
        return len(self._boxes) > _MOST or any(box[0] <= x <= box[2] and box[1] <= y <= box[3] for box in self._boxes)
