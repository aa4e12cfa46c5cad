"""A script: a PDF on standard input, the lines of its pages as JSON on standard output. It imports nothing of ours.

A PDF draws shapes, and for Indic scripts the shapes are neither the letters nor in their order. Chromium and
LibreOffice write the true letters beside them as /ActualText, which ordinary extractors ignore.
"""

import json
import logging
import math
import sys
from contextlib import suppress
from dataclasses import astuple, dataclass
from io import BytesIO
from itertools import islice
from typing import Any

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import stream_value
from pdfminer.psparser import PSLiteral
from pdfminer.utils import Matrix, decode_text

_WORD_GAP = 0.17  # of the type size


class Refusal(Exception):
    pass


@dataclass
class _Line:
    text: str
    left: float
    right: float
    y: float
    size: float


class _LineCollector(PDFTextDevice):
    """Gathers letters into lines in the order that they are drawn, which is the order of reading."""

    def __init__(self, resources: PDFResourceManager) -> None:
        super().__init__(resources)
        self.lines: list[_Line] = []
        self.has_picture = False
        self._depth = 0
        self._span_depth = 0  # of the open /ActualText span, if any
        self._span_text = ""

    def begin_tag(self, tag: PSLiteral, props: Any = None) -> None:
        self._depth += 1
        if not self._span_depth and isinstance(props, dict) and isinstance(props.get("ActualText"), bytes):
            self._span_depth, self._span_text = self._depth, decode_text(props["ActualText"])

    def end_tag(self) -> None:
        if self._span_depth == self._depth:
            self._span_depth = 0
        self._depth = max(0, self._depth - 1)

    def render_image(self, *_: Any) -> None:  # type: ignore[override]
        self.has_picture = True

    def render_char(  # type: ignore[override]
        self, matrix: Matrix, font: PDFFont, fontsize: float, scaling: float, rise: float, cid: int, *_: Any
    ) -> float:
        advance = font.char_width(cid) * fontsize * scaling
        if self._span_depth:
            text, self._span_text = self._span_text, ""
        else:
            try:
                text = font.to_unichr(cid).replace("\0", "\ufffd") or "\ufffd"
            except PDFUnicodeNotDefined:
                text = "\ufffd"
        a, b, c, d, x, y = matrix
        self._add(text, x, x + advance * a, y, abs(fontsize) * math.hypot(c, d))
        return advance

    def _add(self, text: str, left: float, right: float, y: float, size: float) -> None:
        line = self.lines[-1] if self.lines else None
        if line and (not text or abs(y - line.y) < 0.6 * max(size, line.size)):
            if text.strip() and left - line.right > _WORD_GAP * size and not line.text.endswith(" "):
                line.text += " "
            line.text += text
            line.right = max(line.right, right)
        elif text.strip():
            self.lines.append(_Line(text, left, right, y, size))


def _extract(data: bytes, max_pages: int, max_characters: int, max_unpacked: int) -> dict[str, Any]:
    pages = list(islice(PDFPage.get_pages(BytesIO(data)), max_pages + 1))
    if len(pages) > max_pages:
        raise Refusal("pages")
    if not pages:
        raise Refusal("damaged")
    resources = PDFResourceManager()
    result: dict[str, Any] = {"pages": [], "scanned": []}
    characters = unpacked = 0
    for number, page in enumerate(pages, 1):
        unpacked += sum(len(stream_value(content).get_data()) for content in page.contents)
        if unpacked > max_unpacked:
            raise Refusal("heavy")
        collector = _LineCollector(resources)
        PDFPageInterpreter(resources, collector).process_page(page)
        characters += sum(len(line.text) for line in collector.lines)
        if characters > max_characters:
            raise Refusal("characters")
        result["pages"].append([astuple(line) for line in collector.lines])
        if collector.has_picture and not collector.lines:
            result["scanned"].append(number)
    return result


def _main(max_pages: int, max_characters: int, max_unpacked: int, max_memory: int) -> None:
    logging.disable()
    with suppress(ImportError, ValueError, OSError):  # Windows has no such cap, and a lower one may be set already
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (max_memory, max_memory))
    try:
        result = _extract(sys.stdin.buffer.read(), max_pages, max_characters, max_unpacked)
    except Refusal as refusal:
        result = {"refused": str(refusal)}
    except PDFEncryptionError:
        result = {"refused": "locked"}
    except MemoryError:
        result = {"refused": "heavy"}
    json.dump(result, sys.stdout)


if __name__ == "__main__":
    _main(*map(int, sys.argv[1:]))
