"""From the pieces that a page draws to rows of text. Rows stay in the order of drawing, which is that of reading."""

import math
import unicodedata
from bisect import bisect_left
from dataclasses import dataclass, replace
from statistics import median_high
from typing import Any

# Distances, as shares of the type size.
_SAME_LINE = 0.6
_WORD_GAP = 0.17
_WORD_GAP_AMONG_SPACES = 0.5  # a page that draws its spaces needs few guessed
_CELL_GAP = 0.9
_OVERPRINT = 0.08

_LEAST_RISE, _LEAST_DROP = 0.2, 0.06
_TINY, _SMALL = 0.5, 0.85  # the size of a line beside a drop cap, and of a superscript

GAP = "\0"  # as in `formats.figures`
_VIRAMA = 9  # its combining class
_REPH = "\ufdd1"


@dataclass(slots=True)
class Piece:
    """A syllable, or a stretch of a line."""

    text: str
    left: float
    right: float
    y: float
    size: float
    bold: bool
    typeface: str
    is_struck: bool = False


def add_piece(pieces: list[Piece], piece: Piece) -> None:
    """A sign joins the letter that it is drawn on."""
    if pieces and (not piece.text or _rides_on(piece, pieces[-1])):
        last = pieces[-1]
        last.text = piece.text if piece.text and _is_only_a_seat(last, piece) else last.text + piece.text
        last.right = max(last.right, piece.right)
    else:
        pieces.append(piece)


def rows_of(pieces: list[Piece]) -> list[list[list[Any]]]:
    rows: list[list[Piece]] = []
    for piece in pieces:
        last = rows[-1][-1] if rows else None
        if last and abs(piece.y - last.y) < _SAME_LINE * max(piece.size, last.size):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    word_gap = _WORD_GAP_AMONG_SPACES if any(piece.text == " " for piece in pieces) else _WORD_GAP
    return [cells for row in rows if (cells := _cells(row, word_gap))]


def _rides_on(piece: Piece, last: Piece) -> bool:
    is_sign = piece.right == piece.left or unicodedata.category(piece.text[0]) in ("Mn", "Mc", "Cf")
    is_sign = is_sign or piece.text[0] == _REPH
    is_near = last.left - piece.size < piece.left < last.right + piece.size and abs(piece.y - last.y) < piece.size
    return is_sign and is_near


def _is_only_a_seat(seat: Piece, sign: Piece) -> bool:
    """A sign that is typed after a vowel, as in अॅप (app), is drawn on a dotted circle or on a joiner's blank."""
    return seat.text == "◌" or (seat.text == " " and sign.left - seat.left < _OVERPRINT * sign.size)


def _cells(row: list[Piece], word_gap: float) -> list[list[Any]]:
    """A row's stretches of text, left to right. LibreOffice draws a line's spaces first and its letters after.

    Each is its runs, as the fields of a `fonts.runs.Run`, and then the other fields of a `lines.Line`.
    """
    cells: list[tuple[Piece, list[list[Any]]]] = []
    first = last = space = None
    row = sorted(row, key=lambda piece: piece.left)
    for piece in row:
        if not piece.text.strip():
            space = piece
            continue
        gap = (piece.left - cells[-1][0].right) / (piece.size or 1) if cells else math.inf
        if piece.is_struck:
            if gap <= _CELL_GAP:
                cells[-1][0].right = piece.right
                cells[-1][1][-1][0] += "" if piece.text.isdecimal() else GAP
                space = space or (piece if gap > word_gap else None)
            continue
        if gap > _CELL_GAP:
            cells.append((replace(piece), [[piece.text, piece.typeface, 0]]))
            first = piece
        elif not (last and piece.text == last.text and piece.left - last.left < _OVERPRINT * piece.size):
            cell, runs = cells[-1]
            shift = _shift(piece, cell)
            # Word draws a joiner as a space that takes no room.
            after_virama = unicodedata.combining(runs[-1][0][-1]) == _VIRAMA
            spaced = space and not (after_virama and piece.left - space.left < _OVERPRINT * piece.size)
            runs[-1][0] += " " if spaced or gap > word_gap else ""
            if piece.typeface != runs[-1][1] or shift != runs[-1][2]:
                runs.append(["", piece.typeface, shift])
            runs[-1][0] += piece.text
            cell.right, cell.bold = max(cell.right, piece.right), cell.bold and piece.bold
            is_second = last is first and not shift
            if piece.size > cell.size or is_second:  # a superscript or a dropped capital is not the line's
                cell.y, cell.size = piece.y, piece.size
        last, space = piece, None
    return [[runs, cell.left, cell.right, cell.y, _usual_size(row, cell), cell.bold] for cell, runs in cells]


def _usual_size(row: list[Piece], cell: Piece) -> float:
    """Digits and English words are often set a little larger than the Indic letters around them."""
    start, end = (bisect_left(row, edge, key=lambda piece: piece.left) for edge in (cell.left, cell.right))
    return median_high([piece.size for piece in row[start:end] if piece.size > _SMALL * cell.size] or [cell.size])


def _shift(piece: Piece, cell: Piece) -> int:
    height = (piece.y - cell.y) / cell.size if _TINY < piece.size / (cell.size or 1) < _SMALL else 0
    return (_LEAST_RISE < height < _SAME_LINE) - (_LEAST_DROP < -height < _SAME_LINE)
