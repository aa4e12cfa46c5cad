"""What a cell holds: text, HTML from a publishing system, or only a sign that it is empty."""

import re
from collections.abc import Callable
from dataclasses import replace
from html import unescape

from summarizer.engine.messages import InputError, Message
from summarizer.formats.article import read_beside
from summarizer.formats.copy import Copy
from summarizer.formats.field_names import NOTHING, plain_name

UNCOMPUTED = "#FORMULA!"  # stands for a formula that a program wrote, and no spreadsheet has worked out
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NAME\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|SPILL!|ERROR!)")
_TAG = re.compile(
    r"</(?:p|div|span|a|b|i|u|em|strong|li|h[1-6]|su[bp]|td|font|blockquote|figure)>|<(?:p|br ?/?|img [^<>]*)>", re.I
)
_ENTITY = re.compile(r"&(?:nbsp|amp|quot|apos|lt|gt|[lr][sd]quo|[mn]dash|hellip|zwn?j|#\d{2,6}|#x[0-9a-f]{2,5});", re.I)
_BLOCK = re.compile(r"<(?:p|div|br|li|h[1-6])\b", re.I)
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_LONGEST_PLACEHOLDER = 20  # characters


def is_placeholder(text: str) -> bool:
    """Such as "-" and "N/A"."""
    text = text.strip()
    return 0 < len(text) <= _LONGEST_PLACEHOLDER and plain_name(text) in NOTHING


def read_cell(cell: str, font: str | None, read: Callable[..., Copy] = read_beside) -> Copy:
    if cell == UNCOMPUTED:
        raise InputError("A cell holds a formula with no result. Open the workbook in a spreadsheet, and save it.")
    if _SPREADSHEET_ERROR.fullmatch(cell.strip()):
        raise InputError("A cell holds the spreadsheet error %(error)s. Put the text in its place.", error=cell.strip())
    text = _without_tags(cell) if _TAG.search(cell) else _ENTITY.sub(lambda entity: unescape(entity[0]), cell)
    if not text.strip():
        return Copy("", cell)
    copy = read(text, font=font)
    if text == cell:
        return copy
    return replace(copy, original=cell, notices=(Message("A cell held HTML, and its text was taken."), *copy.notices))


def _without_tags(cell: str) -> str:
    """A cell is all story, so nothing is judged to be a page's furniture."""
    from summarizer.formats.webpage.parsing import parse
    from summarizer.formats.webpage.walking import read_blocks
    from summarizer.formats.webpage.wording import Wording

    # Publishing systems often keep paragraphs as blank lines, and tag only what is within them.
    source = _BLANK_LINE.sub("<br><br>", cell) if _BLOCK.search(cell) else cell.replace("\n", "<br>")
    blocks = read_blocks(parse(source), Wording(""))
    return "".join(("\n" if block.continues_paragraph else "\n\n") + block.text for block in blocks).lstrip()
