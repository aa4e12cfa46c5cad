"""Word documents, read as they would be with every tracked change accepted.

The XML is walked here because python-docx drops tracked insertions and docx2python does not give a run's font.
"""

import zipfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO

from lxml import etree

from summarizer.engine.checks import refuse_if_too_long
from summarizer.engine.messages import InputError, Message
from summarizer.formats import limits
from summarizer.formats.copy import Copy
from summarizer.formats.text import make_copy
from summarizer.formats.word.markup import OFF, Element, tag_of, value_of
from summarizer.formats.word.runs import Run, convert_runs, find_legacy_devanagari
from summarizer.formats.word.styles import Styles

# Deleted or moved-away text, a text box's second copy for old versions of Word, and the formatting before a change.
_LEFT_OUT = ("{*}moveFrom", "{*}del", "{*}Fallback", "{*}pPrChange", "{*}rPrChange")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read_docx(data: bytes) -> Copy:
    limits.refuse_if_unpacks_too_large(data, limits.MAX_DOCUMENT_UNPACKED_BYTES)
    with zipfile.ZipFile(BytesIO(data)) as archive:
        body = _parse(archive, _main_part(archive))
        styles = Styles(_parse(archive, "word/styles.xml") if "word/styles.xml" in archive.namelist() else None)
    has_changes = next(body.iter("{*}ins", "{*}del", "{*}moveTo"), None) is not None
    _accept_changes(body)

    blocks = [runs for runs in _blocks(body, styles) if any(run.text.strip() for run in runs)]
    original = "\n\n".join("".join(run.text for run in runs).strip() for runs in blocks)
    refuse_if_too_long(original)
    paragraphs = [list(convert_runs(runs)) for runs in blocks]
    text = "\n\n".join("".join(stretch.text for stretch in paragraph).strip() for paragraph in paragraphs)
    fonts = Counter(stretch.font for paragraph in paragraphs for stretch in paragraph if stretch.font)
    copy = make_copy(text, original=original, converted_from=fonts.most_common(1)[0][0] if fonts else None)
    if unread := find_legacy_devanagari(run for runs in blocks for run in runs):
        copy = replace(copy, notices=(*copy.notices, unread), damaged=True)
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
        if holder is not None and tag_of(holder) == "trPr" and (row := holder.getparent()) is not None:
            row.clear()
        elif holder is not None and tag_of(holder) == "rPr":
            mark.tag = "joined"  # the paragraph's own end was deleted, so the next one continues it
    etree.strip_elements(body, *_LEFT_OUT)


def _blocks(parent: Element, styles: Styles) -> Iterator[list[Run]]:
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
                yield from _blocks(box, styles)
        elif tag_of(child) == "tr":
            yield from _row(child, styles)
        elif tag_of(child) == "altChunk":
            raise InputError("The document has another file embedded in it. Open it in Word and save it again.")
        elif len(child):
            yield from _blocks(child, styles)
    yield runs


def _row(row: Element, styles: Styles) -> Iterator[list[Run]]:
    cells = [[runs for runs in _blocks(cell, styles) if runs] for cell in row]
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
        properties = child.find("{*}rPr")
        if properties is not None and _is_hidden(properties):
            continue
        typeface = styles.typeface(properties, paragraph_style)
        for part in child:
            if tag_of(part) == "t":
                yield Run(part.text or "", typeface)
            elif tag_of(part) in _CHARACTERS:
                yield Run(_CHARACTERS[tag_of(part)])
            elif part is not properties:
                boxes += _outermost_boxes(part)


def _outermost_boxes(drawing: Element) -> Iterator[Element]:
    for child in drawing:
        yield from [child] if tag_of(child) == "txbxContent" else _outermost_boxes(child)


def _is_hidden(properties: Element) -> bool:
    vanish = properties.find("{*}vanish")
    return vanish is not None and value_of(vanish) not in OFF
