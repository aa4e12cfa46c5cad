"""A script: a PDF on standard input, the lines of its pages as JSON on standard output. It imports nothing of ours.

A PDF draws shapes, and for Indic scripts the shapes are neither the letters nor in their order. Chromium and
LibreOffice write the true letters beside them as /ActualText, which ordinary extractors ignore.
"""

import json
import logging
import math
import re
import sys
import unicodedata
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from itertools import islice
from typing import Any

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import LITERALS_FLATE_DECODE, PDFStream, resolve1, stream_value
from pdfminer.psparser import LIT, PSLiteral, literal_name
from pdfminer.utils import Matrix, choplist, decode_text

# Distances, as shares of the type size.
_SAME_LINE = 0.6
_WORD_GAP = 0.17
_WORD_GAP_AMONG_SPACES = 0.5  # a page that draws its spaces needs few guessed
_CELL_GAP = 0.9
_OVERPRINT = 0.08

_TOKEN = re.compile(rb"<<|>>|<[^<>]*>|\([^()]*\)|/?[^\s\0/<>\[\]()]+|[\[\]]")
_NOT_PLAIN = re.compile(rb"""[\\%#'"]|\([^()]*\(|BI[\s/]""")  # escapes, comments, nested strings, inline pictures
# The operators that bear on text, by their number of operands. Colours and paths are passed over.
_TEXT_OPERATORS = {
    name: count
    for count, names in {
        0: b"q Q BT ET T* EMC",
        1: b"Tc Tw Tz TL Ts Tj TJ BMC Do",
        2: b"Tf Td TD BDC",
        6: b"cm Tm",
    }.items()
    for name in names.split()
}


class _RefusedError(Exception):
    pass


@dataclass(slots=True)
class _Piece:
    """A syllable, or a stretch of a line. `layout.Line` has the same fields."""

    text: str
    left: float
    right: float
    y: float
    size: float
    bold: bool


class _Collector(PDFTextDevice):
    """Gathers syllables into rows. Rows stay in the order that they are drawn, which is the order of reading."""

    def __init__(self, resources: PDFResourceManager) -> None:
        super().__init__(resources)
        self.rows: list[list[_Piece]] = []
        self.has_picture = False
        self._depth = 0  # of marked content
        self._span_depth = self._furniture_depth = 0  # where the open /ActualText or page header began, if any
        self._span_text: str | None = None  # until the span's first shape is drawn

    def begin_tag(self, tag: PSLiteral, props: Any = None) -> None:
        self._depth += 1
        props = props if isinstance(props, dict) else {}
        if props.get("Type") is LIT("Pagination") and not self._furniture_depth:
            self._furniture_depth = self._depth
        if isinstance(props.get("ActualText"), bytes) and not self._span_depth:
            self._span_depth, self._span_text = self._depth, decode_text(props["ActualText"])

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
        advance = font.char_width(cid) * fontsize * scaling
        a, b, c, d, x, y = matrix
        stretch = math.hypot(a, b)
        if self._furniture_depth or not stretch:
            return advance
        text = (self._span_text or "") if self._span_depth else _letters(font, cid)
        self._span_text = None
        # Measured along the text's own direction, so that a turned page reads like any other.
        left, baseline = (x * a + y * b) / stretch, (y * a - x * b) / stretch
        size = abs(fontsize) * math.hypot(c, d)
        self._add(_Piece(text, left, left + advance * stretch, baseline, size, "Bold" in str(font.fontname)))
        return advance

    def _add(self, piece: _Piece) -> None:
        last = self.rows[-1][-1] if self.rows else None
        if last and (not piece.text or _rides_on(piece, last)):
            last.text += piece.text
            last.right = max(last.right, piece.right)
        elif last and abs(piece.y - last.y) < _SAME_LINE * max(piece.size, last.size):
            self.rows[-1].append(piece)
        else:
            self.rows.append([piece])


class _Interpreter(PDFPageInterpreter):
    """Indic pages have several operators a syllable, and pdfminer spends most of its time splitting them up.

    Plain content, which is what Chromium and LibreOffice write, is split by one pattern instead.
    """

    def execute(self, streams: Sequence[object]) -> None:
        content = b"\n".join(stream_value(stream).get_data() for stream in streams)
        if _NOT_PLAIN.search(content):
            return super().execute(streams)
        stacks: list[list[Any]] = [[]]  # the operands, then each array or dictionary that is open
        for token in _TOKEN.findall(content):
            if token in (b"[", b"<<"):
                stacks.append([])
            elif token in (b"]", b">>") and len(stacks) > 1:
                items = stacks.pop()
                stacks[-1].append(items if token == b"]" else {literal_name(key): v for key, v in choplist(2, items)})
            elif len(stacks) == 1 and token[:1].isalpha():
                if (count := _TEXT_OPERATORS.get(token)) is not None and len(stacks[0]) >= count:
                    getattr(self, "do_" + token.decode().replace("*", "_a"))(*stacks[0][len(stacks[0]) - count :])
                stacks = [[]]
            else:
                stacks[-1].append(_operand(token))
        return None


@lru_cache(50_000)
def _operand(token: bytes) -> object:
    match token[:1]:
        case b"/":
            return LIT(token[1:].decode("latin-1"))
        case b"(":
            return token[1:-1]
        case b"<":
            digits = b"".join(token[1:-1].split()).decode()
            return bytes.fromhex(digits + "0" * (len(digits) % 2))
    try:
        return float(token)
    except ValueError:
        return None


def _letters(font: PDFFont, cid: int) -> str:
    try:
        return font.to_unichr(cid).replace("\0", "\ufffd") or "\ufffd"
    except PDFUnicodeNotDefined:
        return "\ufffd"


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


def _unpacked_size(content: Any, limit: int) -> int:
    """Also the check that a page is whole, since pdfminer reads a corrupt or missing one as blank."""
    stream = resolve1(content)
    if not isinstance(stream, PDFStream):
        raise _RefusedError("damaged")
    filters = [name for name, _ in stream.get_filters()]
    if not stream.rawdata or stream.decipher or not filters or filters[0] not in LITERALS_FLATE_DECODE:
        return len(stream.get_data())
    # Without zlib's header and checksum, which some sound files get wrong.
    return len(zlib.decompressobj(-zlib.MAX_WBITS).decompress(stream.rawdata[2:], limit + 1))


def _extract(data: bytes, max_pages: int, max_characters: int, max_unpacked: int) -> dict[str, Any]:
    pages = list(islice(PDFPage.get_pages(BytesIO(data)), max_pages + 1))
    if not 0 < len(pages) <= max_pages:
        raise _RefusedError("pages" if pages else "damaged")
    unpacked = 0
    for content in (content for page in pages for content in page.contents):
        if (unpacked := unpacked + _unpacked_size(content, max_unpacked)) > max_unpacked:
            raise _RefusedError("heavy")

    resources = PDFResourceManager()
    result: dict[str, Any] = {"pages": [], "scanned": []}
    characters = 0
    for number, page in enumerate(pages, 1):
        collector = _Collector(resources)
        _Interpreter(resources, collector).process_page(page)
        has_spaces = any(piece.text == " " for row in collector.rows for piece in row)
        word_gap = _WORD_GAP_AMONG_SPACES if has_spaces else _WORD_GAP
        rows = [cells for row in collector.rows if (cells := _cells(row, word_gap))]
        on_page = sum(len(cell[0]) for cells in rows for cell in cells)
        if (characters := characters + on_page) > max_characters:
            raise _RefusedError("characters")
        result["pages"].append(rows)
        if collector.has_picture and on_page < 40:  # a scanner's app stamps its name on the page
            result["scanned"].append(number)
    return result


def _main(max_pages: int, max_characters: int, max_unpacked: int, max_memory: int) -> None:
    logging.disable()
    with suppress(ImportError, ValueError, OSError):  # Windows has no such cap, and a lower one may be set already
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (max_memory, max_memory))
    try:
        result = _extract(sys.stdin.buffer.read(), max_pages, max_characters, max_unpacked)
    except _RefusedError as refusal:
        result = {"refused": str(refusal)}
    except PDFEncryptionError:
        result = {"refused": "locked"}
    except MemoryError:
        result = {"refused": "heavy"}
    json.dump(result, sys.stdout)


if __name__ == "__main__":
    _main(*map(int, sys.argv[1:]))
