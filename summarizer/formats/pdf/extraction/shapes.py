"""Gather the shapes that a page draws into rows of text.

For Indic scripts the shapes are neither the letters nor in their order. Chromium and LibreOffice write the true
letters beside them as /ActualText, which ordinary extractors ignore.
"""

import math
import unicodedata
from dataclasses import dataclass, replace
from typing import Any

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdffont import PDFFont
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import resolve1
from pdfminer.psparser import LIT, PSLiteral
from pdfminer.utils import Matrix, Rect, apply_matrix_rect, mult_matrix

from .content import text_of
from .fonts import Fonts
from .layers import Layers

# Distances, as shares of the type size.
_SAME_LINE = 0.6
_WORD_GAP = 0.17
_WORD_GAP_AMONG_SPACES = 0.5  # a page that draws its spaces needs few guessed
_CELL_GAP = 0.9
_OVERPRINT = 0.08

_PAGINATION, _LAYER = LIT("Pagination"), LIT("OC")
_INVISIBLE = (3, 7)  # ways of drawing text that leave no ink
_VIRAMA = 9  # its combining class
_REPH = "\ufdd1"
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")


@dataclass(slots=True)
class _Piece:
    """A syllable, or a stretch of a line."""

    text: str
    left: float
    right: float
    y: float
    size: float
    bold: bool
    typeface: str


class Collector(PDFTextDevice):
    """Gathers syllables into rows. Rows stay in the order that they are drawn, which is the order of reading."""

    def __init__(self, fonts: Fonts, layers: Layers) -> None:
        super().__init__(fonts)
        self._shape, self._layers = fonts.shape, layers
        self._visible: list[list[_Piece]] = []
        self._invisible: list[list[_Piece]] = []
        self._rows = self._visible
        self._boxes: list[Rect] = []  # what can be seen of the page, and of each form that is being drawn
        self._is_in_drawn_order = self._has_ligature = self._has_span = False
        self._pictured = 0.0  # square points
        self._depth = 0  # of marked content
        # Where the open /ActualText began, if any, and the page header or hidden layer.
        self._span_depth = self._unread_depth = 0
        self._span_text: str | None = None  # until the span's first shape is drawn

    def page(self) -> dict[str, Any]:
        """Invisible text is read only where it is the page's own, as when OCR has laid it over a scan."""
        visible, invisible = (sum(map(len, rows)) for rows in (self._visible, self._invisible))
        is_invisible = invisible > visible and bool(self._pictured or not visible)
        rows = self._invisible if is_invisible else self._visible
        has_spaces = any(piece.text == " " for row in rows for piece in row)
        word_gap = _WORD_GAP_AMONG_SPACES if has_spaces else _WORD_GAP
        _, foot, _, top = self._boxes[0]
        return {
            "rows": [cells for row in rows if (cells := _cells(row, word_gap))],
            "is_in_drawn_order": self._is_in_drawn_order,
            "has_ligature": self._has_ligature and not is_invisible,
            "has_span": self._has_span,
            "extent": (foot, top),
            "pictured": 0 if is_invisible else self._pictured / (_area(self._boxes[0]) or 1),
            "is_invisible": is_invisible and bool(self._pictured),
        }

    def begin_page(self, page: PDFPage, ctm: Matrix) -> None:
        media, crop = (apply_matrix_rect(ctm, box) for box in (page.mediabox, page.cropbox))
        self._boxes = [seen if _area(seen := _overlap(media, crop)) else media]

    def begin_figure(self, name: str, bbox: Rect, matrix: Matrix) -> None:
        left, foot, right, top = map(resolve1, bbox)
        box = apply_matrix_rect(mult_matrix(matrix, self.ctm or matrix), (left, foot, right, top))
        self._boxes.append(_overlap(self._boxes[-1], box))

    def end_figure(self, name: str) -> None:
        self._boxes.pop()

    def begin_tag(self, tag: PSLiteral, props: Any = None) -> None:
        self._depth += 1
        is_hidden = tag is _LAYER and self._layers.hides(props)
        props = props if isinstance(props, dict) else {}
        if (is_hidden or props.get("Type") is _PAGINATION) and not self._unread_depth:
            self._unread_depth = self._depth
        if isinstance(actual := resolve1(props.get("ActualText")), bytes) and not self._span_depth:
            self._span_depth, self._span_text = self._depth, text_of(actual)

    def end_tag(self) -> None:
        if self._span_depth == self._depth:
            self._span_depth, self._span_text = 0, None
        if self._unread_depth == self._depth:
            self._unread_depth = 0
        self._depth = max(0, self._depth - 1)

    def render_image(self, *_: Any) -> None:
        self._pictured += 0 if self._unread_depth else _area(self._boxes[-1])

    def render_string(self, textstate: Any, *others: Any) -> None:
        self._rows = self._invisible if textstate.render in _INVISIBLE else self._visible
        super().render_string(textstate, *others)

    def render_char(
        self, matrix: Matrix, font: PDFFont, fontsize: float, scaling: float, rise: float, cid: int, *_: Any
    ) -> float:
        letters, width, bold, typeface, is_from_font, is_ligature = self._shape(font, cid)
        advance = width * fontsize * scaling
        a, b, c, d, x, y = matrix
        stretch = math.hypot(a, b)
        # A point in the middle of the shape, so that one that only touches the edge is judged by where most of it lies.
        middle_x, middle_y = x + (a * advance + c * fontsize / 2) / 2, y + (b * advance + d * fontsize / 2) / 2
        box = self._boxes[-1]
        if self._unread_depth or not stretch or not (box[0] <= middle_x <= box[2] and box[1] <= middle_y <= box[3]):
            return advance
        text = (self._span_text or "") if self._span_depth else letters
        if self._span_text == "" and letters == "\ufffd":  # cairo gives a shape whose letters are lost an empty span
            text = letters
        self._has_span |= bool(self._span_text)
        self._span_text = None
        self._is_in_drawn_order |= is_from_font and not self._span_depth
        self._has_ligature |= is_ligature
        # Measured along the text's own direction, so that a turned page reads like any other.
        left, baseline = (x * a + y * b) / stretch, (y * a - x * b) / stretch
        size = abs(fontsize) * math.hypot(c, d)
        self._add(
            _Piece(text, left, left + advance * stretch, baseline + rise * math.hypot(c, d), size, bold, typeface)
        )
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


def _overlap(box: Rect, other: Rect) -> Rect:
    return max(box[0], other[0]), max(box[1], other[1]), min(box[2], other[2]), min(box[3], other[3])


def _area(box: Rect) -> float:
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1])


def _rides_on(piece: _Piece, last: _Piece) -> bool:
    is_sign = piece.right == piece.left or unicodedata.category(piece.text[0]) in ("Mn", "Mc", "Cf")
    is_sign = is_sign or piece.text[0] == _REPH
    is_near = last.left - piece.size < piece.left < last.right + piece.size and abs(piece.y - last.y) < piece.size
    return is_sign and is_near


def _cells(row: list[_Piece], word_gap: float) -> list[list[Any]]:
    """A row's stretches of text, left to right. LibreOffice draws a line's spaces first and its letters after.

    Each is its runs, as pairs of text and typeface, and then the other fields of a `lines.Line`.
    """
    cells: list[tuple[_Piece, list[list[str]]]] = []
    last = space = None
    for piece in sorted(row, key=lambda piece: piece.left):
        if not piece.text.strip():
            space = piece
            continue
        gap = (piece.left - cells[-1][0].right) / (piece.size or 1) if cells else math.inf
        if gap > _CELL_GAP:
            cells.append((replace(piece), [[piece.text, piece.typeface]]))
        elif not (last and piece.text == last.text and piece.left - last.left < _OVERPRINT * piece.size):
            cell, runs = cells[-1]
            is_raised = piece.size < 0.85 * cell.size and 0.2 < (piece.y - cell.y) / cell.size < _SAME_LINE
            # Word draws a joiner as a space that takes no room.
            after_virama = unicodedata.combining(runs[-1][0][-1]) == _VIRAMA
            spaced = space and not (after_virama and piece.left - space.left < _OVERPRINT * piece.size)
            runs[-1][0] += " " if spaced or gap > word_gap else ""
            if piece.typeface != runs[-1][1]:
                runs.append(["", piece.typeface])
            runs[-1][0] += piece.text.translate(_RAISED) if is_raised else piece.text
            cell.right, cell.bold = max(cell.right, piece.right), cell.bold and piece.bold
            is_second = len(runs) <= 2 and sum(len(text) for text, _ in runs) <= 2 and not is_raised
            if piece.size > cell.size or is_second:  # a superscript or a dropped capital is not the line's
                cell.y, cell.size = piece.y, piece.size
        last, space = piece, None
    return [[runs, cell.left, cell.right, cell.y, cell.size, cell.bold] for cell, runs in cells]
