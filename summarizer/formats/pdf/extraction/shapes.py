"""Gather the shapes that a page draws as pieces of text.

For Indic scripts the shapes are neither the letters nor in their order. Chromium and LibreOffice write the true
letters beside them as /ActualText, which ordinary extractors ignore.
"""

import math
from typing import Any

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdffont import PDFFont
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import resolve1
from pdfminer.psparser import LIT, PSLiteral
from pdfminer.utils import Matrix, Rect, apply_matrix_rect, mult_matrix

from .backdrops import Backdrops, is_white
from .content import text_of
from .drop_caps import with_drop_caps
from .fonts import Fonts
from .layers import Layers
from .rows import Piece, add_piece, rows_of
from .strokes import Stroke, stroke_of, with_strokes

_PAGINATION, _LAYER = LIT("Pagination"), LIT("OC")
_INVISIBLE = (3, 7)  # ways of drawing text that leave no ink
_ASLANT = 0.3  # the sine of a watermark's angle, which is more than a crooked scan's


class Collector(PDFTextDevice):
    def __init__(self, fonts: Fonts, layers: Layers) -> None:
        super().__init__(fonts)
        self._shape, self._layers = fonts.shape, layers
        self._visible: list[Piece] = []
        self._invisible: list[Piece] = []
        self._is_inkless = self._is_white = False  # the text that is being drawn
        self._backdrops = Backdrops()
        self._strokes: list[Stroke] = []
        self._boxes: list[Rect] = []  # what can be seen of the page, and of each form that is being drawn
        self._is_in_drawn_order = self._has_ligature = self._has_span = False
        self._pictured = 0.0  # square points
        self._depth = 0  # of marked content
        # Where the open /ActualText began, if any, and the page header or hidden layer.
        self._span_depth = self._unread_depth = 0
        self._span_text: str | None = None  # until the span's first shape is drawn

    def page(self) -> dict[str, Any]:
        """Invisible text is read only where it is the page's own, as when OCR has laid it over a scan."""
        visible, invisible = len(self._visible), len(self._invisible)
        is_invisible = invisible > visible and bool(self._pictured or not visible)
        pieces = self._invisible if is_invisible else with_strokes(self._visible, self._strokes)
        _, foot, _, top = self._boxes[0]
        return {
            "rows": rows_of(with_drop_caps(pieces)),
            "is_struck": any(piece.is_struck for piece in pieces),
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
        self._backdrops.add(self._boxes[-1])

    def paint_path(self, graphicstate: Any, stroke: bool, fill: bool, evenodd: bool, path: Any) -> None:
        if self.ctm and not self._unread_depth and (found := stroke_of(path, self.ctm)):
            self._strokes.append(found)
        elif not path:  # a shading
            self._backdrops.add(self._boxes[-1])
        elif self.ctm and fill and not is_white(graphicstate):
            self._backdrops.add_path(path, self.ctm)

    def render_string(self, textstate: Any, seq: Any, ncs: Any, graphicstate: Any) -> None:
        self._is_inkless = textstate.render in _INVISIBLE
        self._is_white = not textstate.render and is_white(graphicstate)  # the other ways draw an outline too
        super().render_string(textstate, seq, ncs, graphicstate)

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
        if min(abs(a), abs(b)) > _ASLANT * stretch:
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
        baseline += rise * math.hypot(c, d)
        is_unseen = self._is_inkless or (self._is_white and not self._backdrops.lie_under(middle_x, middle_y))
        pieces = self._invisible if is_unseen else self._visible
        add_piece(pieces, Piece(text, left, left + advance * stretch, baseline, size, bold, typeface))
        return advance


def _overlap(box: Rect, other: Rect) -> Rect:
    return max(box[0], other[0]), max(box[1], other[1]), min(box[2], other[2]), min(box[3], other[3])


def _area(box: Rect) -> float:
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1])
