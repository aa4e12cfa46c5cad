"""Gather the shapes that a page draws into rows of text.

For Indic scripts the shapes are neither the letters nor in their order. Chromium and LibreOffice write the true
letters beside them as /ActualText, which ordinary extractors ignore.
"""

import math
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFResourceManager
from pdfminer.pdftypes import resolve1
from pdfminer.psparser import LIT, PSLiteral
from pdfminer.utils import Matrix

from .content import text_of

# Distances, as shares of the type size.
_SAME_LINE = 0.6
_WORD_GAP = 0.17
_WORD_GAP_AMONG_SPACES = 0.5  # a page that draws its spaces needs few guessed
_CELL_GAP = 0.9
_OVERPRINT = 0.08

_PAGINATION = LIT("Pagination")


@dataclass(slots=True)
class _Piece:
    """A syllable, or a stretch of a line. `layout.Line` has the same fields."""

    text: str
    left: float
    right: float
    y: float
    size: float
    bold: bool


class Collector(PDFTextDevice):
    """Gathers syllables into rows. Rows stay in the order that they are drawn, which is the order of reading."""

    def __init__(self, resources: PDFResourceManager) -> None:
        super().__init__(resources)
        self._rows: list[list[_Piece]] = []
        self.has_picture = False
        self._depth = 0  # of marked content
        self._span_depth = self._furniture_depth = 0  # where the open /ActualText or page header began, if any
        self._span_text: str | None = None  # until the span's first shape is drawn

    def rows(self) -> list[list[list[Any]]]:
        has_spaces = any(piece.text == " " for row in self._rows for piece in row)
        word_gap = _WORD_GAP_AMONG_SPACES if has_spaces else _WORD_GAP
        return [cells for row in self._rows if (cells := _cells(row, word_gap))]

    def begin_tag(self, tag: PSLiteral, props: Any = None) -> None:
        self._depth += 1
        props = props if isinstance(props, dict) else {}
        if props.get("Type") is _PAGINATION and not self._furniture_depth:
            self._furniture_depth = self._depth
        if isinstance(actual := resolve1(props.get("ActualText")), bytes) and not self._span_depth:
            self._span_depth, self._span_text = self._depth, text_of(actual)

    def end_tag(self) -> None:
        if self._span_depth == self._depth:
            self._span_depth, self._span_text = 0, None
        if self._furniture_depth == self._depth:
            self._furniture_depth = 0
        self._depth = max(0, self._depth - 1)

    def render_image(self, *_: Any) -> None:
        self.has_picture = True

    def render_char(
        self, matrix: Matrix, font: PDFFont, fontsize: float, scaling: float, rise: float, cid: int, *_: Any
    ) -> float:
        letters, width, bold = _shape(font, cid)
        advance = width * fontsize * scaling
        a, b, c, d, x, y = matrix
        stretch = math.hypot(a, b)
        if self._furniture_depth or not stretch:
            return advance
        text = (self._span_text or "") if self._span_depth else letters
        self._span_text = None
        # Measured along the text's own direction, so that a turned page reads like any other.
        left, baseline = (x * a + y * b) / stretch, (y * a - x * b) / stretch
        size = abs(fontsize) * math.hypot(c, d)
        self._add(_Piece(text, left, left + advance * stretch, baseline, size, bold))
        return advance

    def _add(self, piece: _Piece) -> None:
        last = self._rows[-1][-1] if self._rows else None
        if last and (not piece.text or _rides_on(piece, last)):
            last.text += piece.text
            last.right = max(last.right, piece.right)
        elif last and abs(piece.y - last.y) < _SAME_LINE * max(piece.size, last.size):
            self._rows[-1].append(piece)
        else:
            self._rows.append([piece])


@lru_cache(50_000)
def _shape(font: PDFFont, cid: int) -> tuple[str, float, bool]:
    """Its letters, its width, and whether it is bold."""
    try:
        letters = font.to_unichr(cid).replace("\0", "\ufffd")
    except PDFUnicodeNotDefined:
        letters = ""
    return letters or "\ufffd", font.char_width(cid), "Bold" in str(font.fontname)


def _rides_on(piece: _Piece, last: _Piece) -> bool:
    is_sign = piece.right == piece.left or unicodedata.category(piece.text[0]) in ("Mn", "Mc", "Cf")
    is_near = last.left - piece.size < piece.left < last.right + piece.size and abs(piece.y - last.y) < piece.size
    return is_sign and is_near


def _cells(row: list[_Piece], word_gap: float) -> list[list[Any]]:
    """A row's stretches of text, left to right. LibreOffice draws a line's spaces first and its letters after."""
    cells: list[_Piece] = []
    last, spaced = None, False
    for piece in sorted(row, key=lambda piece: piece.left):
        if not piece.text.strip():
            spaced = True
            continue
        gap = (piece.left - cells[-1].right) / (piece.size or 1) if cells else math.inf
        if gap > _CELL_GAP:
            cells.append(_Piece(piece.text, piece.left, piece.right, piece.y, piece.size, piece.bold))
        elif not (last and piece.text == last.text and piece.left - last.left < _OVERPRINT * piece.size):
            cell = cells[-1]
            cell.text += " " + piece.text if spaced or gap > word_gap else piece.text
            cell.right, cell.bold = max(cell.right, piece.right), cell.bold and piece.bold
            if piece.size > cell.size or len(cell.text) <= 2:  # a superscript or a dropped capital is not the line's
                cell.y, cell.size = piece.y, piece.size
        last, spaced = piece, False
    return [[cell.text, cell.left, cell.right, cell.y, cell.size, cell.bold] for cell in cells]
