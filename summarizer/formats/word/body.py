"""A Word document's paragraphs, as they would be with every tracked change accepted."""

from collections.abc import Iterator
from typing import NamedTuple

from lxml import etree

from summarizer.engine.document import Role
from summarizer.engine.messages import InputError, Message
from summarizer.formats import figures
from summarizer.formats.cleaning import excerpt
from summarizer.formats.figures import GAP, PRIVATE_KEY
from summarizer.formats.fonts.runs import Run, on_one_line
from summarizer.formats.word.equations import equation_text, has_struck_part
from summarizer.formats.word.ground import Ground
from summarizer.formats.word.markup import OFF, Element, child_of, symbol_text, tag_of, value_of
from summarizer.formats.word.styles import Styles

# Deleted or moved-away text, a text box's second copy for old versions of Word, and the formatting before a change.
_LEFT_OUT = ("{*}moveFrom", "{*}del", "{*}Fallback", "{*}pPrChange", "{*}rPrChange")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_LONGEST_DATUM = 4  # words; a cell with more may be a sentence


class Block(NamedTuple):
    runs: list[Run]
    role: Role | None = None  # by its style or its place


def accept_changes(body: Element) -> None:
    for mark in list(body.iter("{*}del", "{*}moveFrom", "{*}cellDel")):
        holder = mark.getparent()
        if holder is not None and tag_of(holder) in ("trPr", "tcPr") and (row := holder.getparent()) is not None:
            row.clear()  # or cell
        elif holder is not None and tag_of(holder) == "rPr":
            mark.tag = "joined"  # the paragraph's own end was deleted, so the next one continues it
    shapes = [mark.find("../..") for mark in body.iter("{*}ctrlPr") if mark.find(".//{*}del") is not None]
    etree.strip_elements(body, *_LEFT_OUT)
    for shape in shapes:  # a deleted fraction's bar, or a root's sign, goes with what it held
        if shape is not None and shape.find(".//{*}t") is None:
            shape.tag = "deleted"


class Body:
    def __init__(self, styles: Styles, ground: Ground) -> None:
        self._styles, self._ground = styles, ground
        self.notices: dict[Message, None] = {}  # of what was left out, once each

    def blocks_of(self, parent: Element) -> Iterator[Block]:
        """Each paragraph, and each table row, in reading order."""
        runs: list[Run] = []
        for child in parent:
            if tag_of(child) == "p":
                boxes: list[Element] = []
                style = value_of(child.find("{*}pPr/{*}pStyle"))
                own = self._runs(child, style, boxes)
                is_drop_cap = value_of(child.find("{*}pPr/{*}framePr"), "dropCap") in ("drop", "margin")
                runs += [run._replace(shift=0) for run in own] if is_drop_cap else own
                if not is_drop_cap and child.find("{*}pPr/{*}rPr/joined") is None:
                    yield Block(on_one_line(runs), self._styles.role_of(style))
                    runs = []
                for box in boxes:
                    yield from self.blocks_of(box)
            elif tag_of(child) == "tr":
                yield from self._row(child)
            elif tag_of(child) == "altChunk":
                raise InputError("The document has another file embedded in it. Open it in Word and save it again.")
            elif len(child):
                yield from self.blocks_of(child)
        yield Block(on_one_line(runs))

    def _row(self, row: Element) -> Iterator[Block]:
        cells = [[block for block in self.blocks_of(cell) if block.runs] for cell in row]
        if any(len(cell) > 1 for cell in cells):  # a table used for layout, with whole stories in its cells
            yield from (block for cell in cells for block in cell)
        else:
            blocks = [block for cell in cells for block in cell]
            longest = max((len("".join(run.text for run in block.runs).split()) for block in blocks), default=0)
            role = Role.TABLE if len(blocks) > 1 and longest <= _LONGEST_DATUM else None
            yield Block([run for block in blocks for run in (*block.runs, Run("\t"))], role)

    def _runs(self, parent: Element, paragraph_style: str, boxes: list[Element]) -> Iterator[Run]:
        for child in parent:
            if (tag := tag_of(child)) == "r":
                yield from self._run(child, paragraph_style, boxes)
            elif tag in ("oMath", "oMathPara"):
                if has_struck_part(child):
                    self.notices[figures.struck_out_notice()] = None
                yield Run(f"{GAP}{equation_text(child)}{GAP}")
            elif tag != "pPr":
                yield from self._runs(child, paragraph_style, boxes)

    def _run(self, run: Element, paragraph_style: str, boxes: list[Element]) -> Iterator[Run]:
        properties = child_of(run, "rPr")
        look = self._styles.format_of(properties, paragraph_style)
        typeface, symbol_typeface, is_hidden, is_white, is_struck, shift = look
        if is_hidden or is_struck:
            left_out = _all_text(run)
            if not is_hidden and left_out.strip():
                self.notices[figures.struck_out_notice()] = None
            yield Run(figures.in_place_of(left_out))
            return
        if is_white and _has_letters(run) and not self._ground.is_painted_behind(run):
            self.notices[Message("Text in white, with nothing behind it, was left out.")] = None
            left_out = _all_text(run)
            yield Run(" " if " " in left_out else figures.in_place_of(left_out))  # white words still take up room
            return
        for part in run:
            if (tag := tag_of(part)) == "t":
                text = part.text or ""
                yield self._typed(text, symbol_typeface if PRIVATE_KEY.search(text) else typeface)._replace(shift=shift)
            elif tag in _CHARACTERS:
                yield Run(_CHARACTERS[tag])
            elif tag == "sym":
                yield self._symbols(symbol_text(part), value_of(part, "font"))._replace(shift=shift)
            elif tag == "oMath":  # written out from a field, or in its place
                yield Run(f"{GAP}{part.text or ''}{GAP}")
            elif tag == "ruby":
                for base in part.iterchildren("{*}rubyBase"):
                    yield from self._runs(base, paragraph_style, boxes)
            elif tag in ("footnoteReference", "endnoteReference"):
                self.notices[Message("The document’s footnotes and endnotes were left out.")] = None
                yield Run(GAP)
                if value_of(part, "customMarkFollows") not in ("", *OFF):
                    return
            elif tag in ("object", "drawing", "pict", "AlternateContent"):
                if tag == "object":
                    self.notices[Message("An embedded object, such as an old-style equation, was left out.")] = None
                if next(part.iter("{*}anchor", "{*}txbxContent"), None) is None:  # else it floats beside the line
                    yield Run(GAP)
            if len(part) and part is not properties:
                boxes += _outermost_boxes(part)

    def _typed(self, text: str, typeface: str) -> Run:
        if figures.is_symbol_font(typeface):
            return self._symbols(figures.from_symbol_font(text, typeface), typeface)
        return Run(text, typeface)

    def _symbols(self, drawn: str, typeface: str) -> Run:
        if GAP in drawn:
            self.notices[Message("A symbol in the font %(font)s was left out.", font=excerpt(typeface))] = None
        return Run(drawn, typeface)


def _all_text(run: Element) -> str:
    signs = (_CHARACTERS.get(tag_of(part), GAP * (tag_of(part) == "sym")) for part in run)
    return "".join(run.itertext()) + "".join(signs)


def _has_letters(run: Element) -> bool:
    return any((text.text or "").strip() for text in run.iterchildren("{*}t"))


def _outermost_boxes(drawing: Element) -> Iterator[Element]:
    for child in drawing:
        yield from [child] if tag_of(child) == "txbxContent" else _outermost_boxes(child)
