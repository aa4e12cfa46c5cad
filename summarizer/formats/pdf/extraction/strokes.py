"""Thin level lines that change what a figure says: one that strikes it out, and the bar of a fraction."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pdfminer.utils import Matrix, apply_matrix_pt

from .rows import GAP, Piece

_THICKEST, _REACH = 2.5, 24  # points
_MOST_STROKES = 1000  # more make a table or a drawing
# Shares of the type size.
_THROUGH = (0.15, 0.55)  # above the baseline
_OVERHANG, _STACKED = 0.3, 1.2


class Stroke(NamedTuple):
    left: float
    right: float
    y: float


def stroke_of(path: Sequence[Any], matrix: Matrix) -> Stroke | None:
    """A line, or a box as thin as one."""
    if not 1 < len(path) <= 6 or any(step[0] not in "mlh" for step in path):
        return None
    points = [apply_matrix_pt(matrix, step[1:]) for step in path if step[0] != "h"]
    xs, ys = [x for x, _ in points], [y for _, y in points]
    is_level = points and max(ys) - min(ys) < min(_THICKEST, max(xs) - min(xs))
    return Stroke(min(xs), max(xs), (min(ys) + max(ys)) / 2) if is_level else None


def with_strokes(pieces: list[Piece], strokes: list[Stroke]) -> list[Piece]:
    """The pieces, with those that are struck out marked, and each fraction as one."""
    if not 0 < len(strokes) <= _MOST_STROKES:
        return pieces
    by_height = sorted(range(len(pieces)), key=lambda place: pieces[place].y)
    heights = [pieces[place].y for place in by_height]
    fractions: dict[int, Piece | None] = {}
    for stroke in strokes:
        near = by_height[bisect(heights, stroke.y - _REACH) : bisect(heights, stroke.y + _REACH)]
        places = sorted(place for place in near if _is_along(pieces[place], stroke))
        along = [pieces[place] for place in places]
        crossed = [piece for piece in along if _THROUGH[0] * piece.size < stroke.y - piece.y < _THROUGH[1] * piece.size]
        if _spans(stroke, crossed):
            for piece in crossed:
                piece.is_struck = True
        elif _spans(stroke, along) and places[-1] - places[0] < len(places):
            before = pieces[places[0] - 1] if places[0] else along[0]
            if fraction := _fraction(along, stroke, before):
                fractions |= dict.fromkeys(places) | {places[0]: fraction}
    return [kept for place, piece in enumerate(pieces) if (kept := fractions.get(place, piece))]


def _is_along(piece: Piece, stroke: Stroke) -> bool:
    is_level = abs(piece.y - stroke.y) < _STACKED * piece.size
    return is_level and stroke.left < (piece.left + piece.right) / 2 < stroke.right


def _spans(stroke: Stroke, pieces: list[Piece]) -> bool:
    """Whether it ends where they do, as a table's border or a design's line does not."""
    if not pieces:
        return False
    left, right = min(piece.left for piece in pieces), max(piece.right for piece in pieces)
    return max(abs(stroke.left - left), abs(stroke.right - right)) < _OVERHANG * pieces[0].size


def _fraction(pieces: list[Piece], bar: Stroke, before: Piece) -> Piece | None:
    above = "".join(piece.text for piece in pieces if piece.y > bar.y)
    below = "".join(piece.text for piece in pieces if piece.y < bar.y)
    # A sum's last line is ruled off too, but stands in no sentence.
    is_in_line = _THROUGH[0] * before.size < bar.y - before.y < _THROUGH[1] * before.size
    if not (is_in_line and above.isalnum() and below.isalnum()):
        return None
    return replace(before, text=f"{GAP}{above}/{below}{GAP}", left=bar.left, right=bar.right)
