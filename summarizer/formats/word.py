"""Word documents, read as they would be with every tracked change accepted.

The XML is walked here because python-docx drops tracked insertions and docx2python does not give a run's font.
"""

import zipfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

from lxml import etree

from summarizer.engine.checks import refuse_if_too_long
from summarizer.engine.messages import InputError, Message
from summarizer.formats import limits
from summarizer.formats.copy import Copy
from summarizer.formats.fonts import convert, font_of_typeface
from summarizer.formats.text import make_copy

Element = etree._Element

# Deleted or moved-away text, a text box's second copy for old versions of Word, and the formatting before a change.
_LEFT_OUT = ("{*}moveFrom", "{*}del", "{*}Fallback", "{*}pPrChange", "{*}rPrChange")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_OFF = ("0", "false", "off")
_DEEPEST_STYLE = 20


class _Run(NamedTuple):
    text: str
    font: str | None  # one of LEGACY_FONTS


def read_docx(data: bytes) -> Copy:
    limits.refuse_if_unpacks_too_large(data, limits.MAX_DOCUMENT_UNPACKED_BYTES)
    with zipfile.ZipFile(BytesIO(data)) as archive:
        body = _parse(archive, _main_part(archive))
        styles = _Styles(_parse(archive, "word/styles.xml") if "word/styles.xml" in archive.namelist() else None)
    has_changes = next(body.iter("{*}ins", "{*}del", "{*}moveTo"), None) is not None
    _accept_changes(body)

    blocks = [runs for runs in _blocks(body, styles) if any(run.text.strip() for run in runs)]
    original = "\n\n".join("".join(run.text for run in runs).strip() for runs in blocks)
    refuse_if_too_long(original)
    text = "\n\n".join(_convert(runs).strip() for runs in blocks)
    fonts = Counter(run.font for runs in blocks for run in runs if run.font and _converts(run))
    copy = make_copy(text, original=original, converted_from=fonts.most_common(1)[0][0] if fonts else None)
    if has_changes:
        notice = Message("The document has tracked changes. It was read with all of them accepted.")
        return replace(copy, notices=(*copy.notices, notice))
    return copy


def _main_part(archive: zipfile.ZipFile) -> str:
    names = archive.namelist()
    for name in ("word/document.xml", "word/document2.xml"):  # Word for the web writes the second
        if name in names:
            return name
    if any(name.startswith("xl/") for name in names):
        raise InputError("This is a table, not one article. Import it as a collection.")
    raise InputError("This is not a Word document. Save the article as DOCX, or import a ZIP file as a collection.")


def _parse(archive: zipfile.ZipFile, name: str) -> Element:
    xml = archive.read(name)
    if xml.count(b"<") + xml.count(b"=") // 4 > limits.MAX_WORD_TAGS:
        raise InputError("The document has too much formatting to read. Split it, or paste the text.")
    try:
        root = etree.fromstring(xml, etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True))
    except etree.XMLSyntaxError as error:
        raise InputError("The file is damaged or incomplete. Save or download it again.") from error
    if root.getroottree().docinfo.internalDTD is not None:  # Word writes none, and its entities would go unread
        raise InputError("The file is damaged or incomplete. Save or download it again.")
    return root


def _accept_changes(body: Element) -> None:
    for mark in list(body.iter("{*}del", "{*}moveFrom")):
        holder = mark.getparent()
        if holder is not None and _name(holder) == "trPr" and (row := holder.getparent()) is not None:
            row.clear()
        elif holder is not None and _name(holder) == "rPr":
            mark.tag = "joined"  # the paragraph's own end was deleted, so the next one continues it
    etree.strip_elements(body, *_LEFT_OUT)


def _blocks(parent: Element, styles: "_Styles") -> Iterator[list[_Run]]:
    """The runs of each paragraph, and of each table row, in reading order."""
    runs: list[_Run] = []
    for child in parent:
        if _name(child) == "p":
            boxes: list[Element] = []
            runs += _runs(child, styles, _value(child.find("{*}pPr/{*}pStyle")), boxes)
            if child.find("{*}pPr/{*}rPr/joined") is None:
                yield runs
                runs = []
            for box in boxes:
                yield from _blocks(box, styles)
        elif _name(child) == "tr":
            yield from _row(child, styles)
        elif _name(child) == "altChunk":
            raise InputError("The document has another file embedded in it. Open it in Word and save it again.")
        elif len(child):
            yield from _blocks(child, styles)
    yield runs


def _row(row: Element, styles: "_Styles") -> Iterator[list[_Run]]:
    cells = [[runs for runs in _blocks(cell, styles) if runs] for cell in row]
    if any(len(cell) > 1 for cell in cells):  # a table used for layout, with whole stories in its cells
        yield from (runs for cell in cells for runs in cell)
    else:
        yield [run for cell in cells for runs in cell for run in (*runs, _Run("\t", None))]


def _runs(parent: Element, styles: "_Styles", paragraph_style: str, boxes: list[Element]) -> Iterator[_Run]:
    for child in parent:
        if _name(child) != "r":
            if _name(child) != "pPr":
                yield from _runs(child, styles, paragraph_style, boxes)
            continue
        properties = child.find("{*}rPr")
        if properties is not None and _is_hidden(properties):
            continue
        font = styles.font(properties, paragraph_style)
        for part in child:
            if _name(part) == "t":
                yield _Run(part.text or "", font)
            elif _name(part) in _CHARACTERS:
                yield _Run(_CHARACTERS[_name(part)], None)
            elif part is not properties:
                boxes += _outermost_boxes(part)


def _outermost_boxes(drawing: Element) -> Iterator[Element]:
    for child in drawing:
        yield from [child] if _name(child) == "txbxContent" else _outermost_boxes(child)


def _is_hidden(properties: Element) -> bool:
    vanish = properties.find("{*}vanish")
    return vanish is not None and _value(vanish) not in _OFF


def _convert(runs: list[_Run]) -> str:
    # Word cuts runs anywhere, even between a vowel sign and its letter, so neighbours are converted together.
    pieces = groupby(runs, key=lambda run: run.font if _converts(run) else None)
    joined = ((font, "".join(run.text for run in same)) for font, same in pieces)
    return "".join(convert(text, font) if font else text for font, text in joined)


def _converts(run: _Run) -> bool:
    """Unicode Gurmukhi can carry a legacy font's name too, and Word then draws it in another font."""
    return bool(run.text.strip()) and not any("\u0a00" <= letter <= "\u0a7f" for letter in run.text)


class _Styles:
    """Which font a run has: its own, else its style's, its paragraph's or the document's."""

    def __init__(self, root: Element | None) -> None:
        self._typefaces: dict[str, str] = {}
        self._parents: dict[str, str] = {}
        self._default_style = self._default_typeface = ""
        if root is None:
            return
        self._default_typeface = _typeface(root.find("{*}docDefaults/{*}rPrDefault/{*}rPr"))
        for style in root.iterfind("{*}style"):
            name = _value(style, "styleId")
            self._typefaces[name] = _typeface(style.find("{*}rPr"))
            self._parents[name] = _value(style.find("{*}basedOn"))
            if _value(style, "type") == "paragraph" and _value(style, "default") not in ("", *_OFF):
                self._default_style = name

    def font(self, properties: Element | None, paragraph_style: str) -> str | None:
        return font_of_typeface(
            _typeface(properties)
            or self._inherited("" if properties is None else _value(properties.find("{*}rStyle")))
            or self._inherited(paragraph_style or self._default_style)
            or self._default_typeface
        )

    def _inherited(self, style: str) -> str:
        for _ in range(_DEEPEST_STYLE):
            if style not in self._typefaces or self._typefaces[style]:
                break
            style = self._parents[style]
        return self._typefaces.get(style, "")


def _typeface(properties: Element | None) -> str:
    fonts = None if properties is None else properties.find("{*}rFonts")
    return _value(fonts, "asciiTheme") or _value(fonts, "ascii") or _value(fonts, "hAnsi")


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _value(element: Element | None, attribute: str = "val") -> str:
    if element is None:
        return ""
    return element.get(str(element.tag).removesuffix(_name(element)) + attribute, "")
