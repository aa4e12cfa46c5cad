"""The process itself: a PDF on standard input, and its pages or the cause of a refusal as JSON on standard output."""

import gc
import json
import logging
import sys
import zlib
from io import BytesIO
from itertools import islice
from typing import Any

from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import LITERALS_FLATE_DECODE, PDFStream, resolve1

from .content import Interpreter
from .counting import count_characters
from .fonts import Fonts
from .layers import Layers
from .shapes import Collector


class _RefusedError(Exception):
    pass


def main(max_pages: int, max_characters: int, max_unpacked: int) -> None:
    logging.disable()
    gc.disable()  # the process is short, and its memory is capped
    try:
        result = _read(_open(sys.stdin.buffer.read(), max_pages, max_characters, max_unpacked), max_characters)
    except _RefusedError as refusal:
        result = {"refused": str(refusal)}
    except PDFEncryptionError:
        result = {"refused": "locked"}
    except MemoryError:
        result = {"refused": "heavy"}
    json.dump(result, sys.stdout)


def _open(data: bytes, max_pages: int, max_characters: int, max_unpacked: int) -> list[PDFPage]:
    pages = list(islice(PDFPage.get_pages(BytesIO(data)), max_pages + 1))
    if not 0 < len(pages) <= max_pages:
        raise _RefusedError("pages" if pages else "damaged")
    unpacked = characters = 0
    forms: dict[PDFStream, int] = {}
    for page in pages:
        for content in page.contents:
            if (unpacked := unpacked + _unpacked_size(content, max_unpacked)) > max_unpacked:
                raise _RefusedError("heavy")
        if (characters := characters + count_characters(page.contents, page.resources, forms)) > max_characters:
            raise _RefusedError("characters")
    return pages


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


def _read(pages: list[PDFPage], max_characters: int) -> dict[str, Any]:
    fonts, layers = Fonts(), Layers(pages[0].doc.catalog)
    read, characters = [], 0
    for page in pages:
        collector = Collector(fonts, layers)
        Interpreter(fonts, collector).process_page(page)
        read.append(collector.page())
        characters += sum(len(run[0]) for row in read[-1]["rows"] for cell in row for run in cell[0])
        if characters > max_characters:
            raise _RefusedError("characters")
    return {"pages": read, "is_in_drawn_order": any(page["is_in_drawn_order"] for page in read)}
