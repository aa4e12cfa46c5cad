"""A Word document's paragraphs, as they would be with every tracked change accepted."""

from collections.abc import Iterator
from contextlib import suppress

from lxml import etree

from summarizer.engine.messages import InputError
from summarizer.formats.fonts import font_of_typeface
from summarizer.formats.word.markup import Element, child_of, tag_of, value_of
from summarizer.formats.word.runs import Run
from summarizer.formats.word.styles import Styles

# Deleted or moved-away text, a text box's second copy for old versions of Word, and the formatting before a change.
_LEFT_OUT = ("{*}moveFrom", "{*}del", "{*}Fallback", "{*}pPrChange", "{*}rPrChange")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SYMBOL_KEYS = 0xF000


def accept_changes(body: Element) -> None:
    for mark in list(body.iter("{*}del", "{*}moveFrom")):
        holder = mark.getparent()
        if holder is not None and tag_of(holder) == "trPr" and (row := holder.getparent()) is not None:
            row.clear()
        elif holder is not None and tag_of(holder) == "rPr":
            mark.tag = "joined"  # the paragraph's own end was deleted, so the next one continues it
    etree.strip_elements(body, *_LEFT_OUT)


def blocks_of(parent: Element, styles: Styles) -> Iterator[list[Run]]:
    """The runs of each paragraph, and of each table row, in reading order."""
    runs: list[Run] = []
    for child in parent:
        if tag_of(child) == "p":
            boxes: list[Element] = []
            runs += _runs(child, styles, value_of(child.find("{*}pPr/{*}pStyle")), boxes)
            if child.find("{*}pPr/{*}rPr/joined") is None:
                yield runs
                runs = []
            for box in boxes:
                yield from blocks_of(box, styles)
        elif tag_of(child) == "tr":
            yield from _row(child, styles)
        elif tag_of(child) == "altChunk":
            raise InputError("The document has another file embedded in it. Open it in Word and save it again.")
        elif len(child):
            yield from blocks_of(child, styles)
    yield runs


def _row(row: Element, styles: Styles) -> Iterator[list[Run]]:
    cells = [[runs for runs in blocks_of(cell, styles) if runs] for cell in row]
    if any(len(cell) > 1 for cell in cells):  # a table used for layout, with whole stories in its cells
        yield from (runs for cell in cells for runs in cell)
    else:
        yield [run for cell in cells for runs in cell for run in (*runs, Run("\t"))]


def _runs(parent: Element, styles: Styles, paragraph_style: str, boxes: list[Element]) -> Iterator[Run]:
    for child in parent:
        if tag_of(child) != "r":
            if tag_of(child) != "pPr":
                yield from _runs(child, styles, paragraph_style, boxes)
            continue
        properties = child_of(child, "rPr")
        if (typeface := styles.typeface(properties, paragraph_style)) is None:
            continue
        for part in child:
            if (tag := tag_of(part)) == "t":
                yield Run(part.text or "", typeface)
            elif tag in _CHARACTERS:
                yield Run(_CHARACTERS[tag])
            elif tag == "sym":
                yield from _symbol(part)
            elif part is not properties:
                boxes += _outermost_boxes(part)


def _outermost_boxes(drawing: Element) -> Iterator[Element]:
    for child in drawing:
        yield from [child] if tag_of(child) == "txbxContent" else _outermost_boxes(child)


def _symbol(symbol: Element) -> Iterator[Run]:
    """A character from Insert Symbol. Word adds F000 to the key of a font that is not Unicode."""
    with suppress(ValueError, OverflowError):
        code, typeface = int(value_of(symbol, "char"), 16), value_of(symbol, "font")
        if code < _SYMBOL_KEYS:
            yield Run(chr(code), typeface)
        elif font_of_typeface(typeface):
            yield Run(bytes([code - _SYMBOL_KEYS]).decode("cp1252"), typeface)
