"""Word documents, read as they would be with every tracked change accepted.

The XML is walked here because python-docx drops tracked insertions and docx2python does not give a run's font.
"""

import zipfile
from collections import Counter
from dataclasses import replace
from io import BytesIO

from lxml import etree

from summarizer.engine.document import Role
from summarizer.engine.messages import InputError, Message
from summarizer.engine.screening.checks import refuse_if_too_long
from summarizer.formats import limits
from summarizer.formats.archives import open_archive, refuse_if_corrupt
from summarizer.formats.copy import Copy
from summarizer.formats.fonts.runs import convert_runs, find_unconvertible
from summarizer.formats.refusals import damaged_file, not_one_article
from summarizer.formats.roles import with_roles
from summarizer.formats.text import make_copy
from summarizer.formats.word.body import Body, accept_changes
from summarizer.formats.word.fields import remove_prompts, write_out_fields
from summarizer.formats.word.ground import Ground
from summarizer.formats.word.markup import Element
from summarizer.formats.word.styles import Styles

_LONGEST_HEADING = 28  # words; a longer one is a paragraph that was given the style for its looks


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

    remove_prompts(body)
    write_out_fields(body)

    reader = Body(styles, Ground(body, styles))
    styled = [block for block in reader.blocks_of(body) if any(run.text.strip() for run in block.runs)]
    blocks = [block.runs for block in styled]
    original = "\n\n".join("".join(run.text for run in runs).strip() for runs in blocks)
    paragraphs = [list(convert_runs(runs, font)) for runs in blocks]
    texts = ["".join(stretch.text for stretch in paragraph).strip() for paragraph in paragraphs]
    fonts = Counter(stretch.font for paragraph in paragraphs for stretch in paragraph if stretch.font)
    named = fonts.most_common(1)[0][0] if fonts else None
    copy = make_copy("\n\n".join(texts), original=original, font=None if named else font, converted_from=named)
    copy = with_roles(copy, [(text, _role(text, styled[n].role, is_first=n == 0)) for n, text in enumerate(texts)])
    if not font and (unread := find_unconvertible(run for runs in blocks for run in runs)):
        copy = replace(copy, notices=(unread, *copy.notices), damaged=True)
    notices = [*copy.notices, *reader.notices]
    if has_changes:
        notices.append(Message("The document has tracked changes. It was read with all of them accepted."))
    return replace(copy, notices=tuple(notices))


def _role(text: str, styled_as: Role | None, is_first: bool) -> Role | None:
    """The engine tells headlines from subheadings by their stories, but takes one with a full stop for a sentence."""
    if styled_as != Role.SUBHEADING:
        return styled_as
    if not text.endswith((".", "।")) or len(text.split()) > _LONGEST_HEADING:
        return None
    return Role.HEADLINE if is_first else Role.SUBHEADING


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
