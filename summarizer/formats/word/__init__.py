"""Word documents, read as they would be with every tracked change accepted.

The XML is walked here because python-docx drops tracked insertions and docx2python does not give a run's font.
"""

import zipfile
from collections import Counter
from dataclasses import replace
from io import BytesIO

from lxml import etree

from summarizer.engine.messages import InputError, Message
from summarizer.engine.screening.checks import refuse_if_too_long
from summarizer.formats import limits
from summarizer.formats.archives import open_archive, refuse_if_corrupt
from summarizer.formats.copy import Copy
from summarizer.formats.refusals import damaged_file, not_one_article
from summarizer.formats.text import make_copy
from summarizer.formats.word.body import accept_changes, blocks_of
from summarizer.formats.word.markup import Element
from summarizer.formats.word.runs import convert_runs, find_legacy_devanagari
from summarizer.formats.word.styles import Styles


def read_docx(data: bytes, font: str | None = None) -> Copy:
    with open_archive(BytesIO(data), limits.MAX_DOCUMENT_UNPACKED_BYTES) as archive:
        refuse_if_corrupt(archive)
        body = _parse(archive, _main_part(archive))
        styles = Styles(
            _parse(archive, "word/styles.xml") if "word/styles.xml" in archive.namelist() else etree.Element("styles")
        )
    has_changes = next(body.iter("{*}ins", "{*}del", "{*}moveTo"), None) is not None
    accept_changes(body)
    refuse_if_too_long("".join(text.text or "" for text in body.iter("{*}t")))  # before the slow walk through the runs

    blocks = [runs for runs in blocks_of(body, styles) if any(run.text.strip() for run in runs)]
    original = "\n\n".join("".join(run.text for run in runs).strip() for runs in blocks)
    paragraphs = [list(convert_runs(runs, font)) for runs in blocks]
    text = "\n\n".join("".join(stretch.text for stretch in paragraph).strip() for paragraph in paragraphs)
    fonts = Counter(stretch.font for paragraph in paragraphs for stretch in paragraph if stretch.font)
    named = fonts.most_common(1)[0][0] if fonts else None
    copy = make_copy(text, original=original, font=None if named else font, converted_from=named)
    if not font and (unread := find_legacy_devanagari(run for runs in blocks for run in runs)):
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
        raise not_one_article()
    raise InputError("This is not a Word document. Save the article as DOCX, or import a ZIP file as a collection.")


def _parse(archive: zipfile.ZipFile, name: str) -> Element:
    xml = archive.read(name)
    if xml.count(b"<") + xml.count(b"=") // 4 > limits.MAX_WORD_TAGS:
        raise InputError("The document has too much formatting to read. Split it, or paste the text.")
    try:
        root = etree.fromstring(xml, etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True))
    except etree.XMLSyntaxError as error:
        raise damaged_file() from error
    if root.getroottree().docinfo.internalDTD is not None:  # Word writes none, and its entities would go unread
        raise damaged_file()
    return root
