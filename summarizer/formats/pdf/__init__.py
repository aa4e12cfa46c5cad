"""PDF files. `extraction` finds the lines, `layout` puts them in order, and `paragraphs` joins them."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from summarizer.engine.messages import InputError, Message
from summarizer.engine.screening.checks import MAX_CHARACTERS
from summarizer.formats import limits
from summarizer.formats.copy import Copy
from summarizer.formats.pdf.layout import Line, Page, lines_in_order
from summarizer.formats.pdf.paragraphs import join_lines
from summarizer.formats.refusals import damaged_file
from summarizer.formats.text import make_copy


def read_pdf(data: bytes, font: str | None = None) -> Copy:
    pages, scanned = _extract(data)
    if len(scanned) == len(pages) or (scanned and not any(pages)):
        raise InputError("The PDF is a scan: it holds pictures, not text. Run OCR on it, or ask for the Word file.")
    if not any(pages):
        raise InputError("The PDF holds no text: it is blank, or its letters are drawings. Ask for the Word file.")
    text = join_lines(lines_in_order(pages))
    copy = make_copy(text, original=text, font=font, strict=True)
    if scanned:
        notice = Message("Scanned pages could not be read: %(pages)s.", pages=", ".join(map(str, scanned[:20])))
        return replace(copy, notices=(*copy.notices, notice))
    return copy


def _extract(data: bytes) -> tuple[list[Page], list[int]]:
    """A few bytes of PDF can ask for any amount of memory or time, so a process of its own does the reading."""
    caps = (limits.MAX_PAGES, MAX_CHARACTERS, limits.MAX_DOCUMENT_UNPACKED_BYTES, limits.MAX_PDF_MEMORY)
    script = f"import sys; sys.path.insert(0, sys.argv[1]); from extraction.process import main; main(*{caps})"
    command = [sys.executable, "-P", "-c", script, str(Path(__file__).parent)]
    result: dict[str, Any]
    try:
        process = subprocess.run(command, input=data, capture_output=True, timeout=limits.MAX_PDF_SECONDS, check=False)
        result = json.loads(process.stdout) if process.returncode == 0 else {"refused": "damaged"}
    except subprocess.TimeoutExpired:
        result = {"refused": "heavy"}

    match result.get("refused"):
        case None:
            return [[[Line(*cell) for cell in row] for row in page] for page in result["pages"]], result["scanned"]
        case "locked":
            raise InputError("The PDF is locked with a password. Save a copy without the password.")
        case "pages":
            raise InputError("The PDF has more than %(limit)s pages. Split it.", limit=f"{limits.MAX_PAGES:,}")
        case "characters":
            raise InputError("The PDF has more than %(limit)s characters. Split it.", limit=f"{MAX_CHARACTERS:,}")
        case "heavy":
            raise InputError("The PDF takes too much time or memory to read. Split it, or paste the text.")
        case _:
            raise damaged_file()
