"""Choose the reader for a file or a web address. Content decides before the name does, since names are often wrong."""

import re
from dataclasses import replace
from pathlib import PurePath

from summarizer import turns
from summarizer.engine.messages import InputError
from summarizer.formats.copy import Copy
from summarizer.formats.decoding import decode
from summarizer.formats.limits import refuse_if_document_too_large
from summarizer.formats.origins import web_address
from summarizer.formats.refusals import locked_file, not_one_article
from summarizer.formats.text import make_copy

_MARKDOWN_SUFFIXES, _HTML_SUFFIXES = (".md", ".markdown"), (".html", ".htm", ".mhtml", ".mht")
DOCUMENT_SUFFIXES = (".txt", *_MARKDOWN_SUFFIXES, ".docx", *_HTML_SUFFIXES, ".pdf")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp")

_SUFFIX_OF_MEDIA_TYPE = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "text/markdown": ".md",
    "application/pdf": ".pdf",
}
TABLE_SUFFIXES = (".csv", ".tsv", ".xls", ".xlsx", ".xlsm", ".ods", ".jsonl", ".ndjson")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|.{4}ftyp(?:hei|mif|avif)", re.DOTALL)
_HTML = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)*<(?:!doctype html|html|head|body)\b", re.IGNORECASE)
_SINGLE_FILE_PAGE = re.compile(rb"(?:[\w\t -][^\n]{1,2000}\n){1,40}?Content-Type: multipart/related", re.IGNORECASE)
# How much of a file is, roughly, as much work as one character of an article.
_WORD_BYTES_A_CHARACTER, _HTML_A_CHARACTER = 2, 10
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")


def read_file(name: str, data: bytes, font: str | None, for_correction: bool) -> Copy:
    refuse_if_document_too_large(len(data))
    copy = _read(PurePath(name).suffix.lower(), data, font, for_correction)
    if not copy.text.strip():
        raise InputError("The document holds no text. If the article is a picture, type or paste its words.")
    return copy


def read_link(url: str, font: str | None, for_correction: bool) -> Copy:
    from summarizer.formats.fetching import fetch

    page = fetch(url)
    media_type = page.content_type.partition(";")[0].strip()
    copy = read_file("page" + _SUFFIX_OF_MEDIA_TYPE.get(media_type, ""), page.data, font, for_correction)
    return replace(copy, origin=replace(copy.origin, url=copy.origin.url or web_address(page.url)))


def _read(suffix: str, data: bytes, font: str | None, for_correction: bool) -> Copy:
    _refuse_other_formats(suffix, data)
    if data.startswith(b"PK\x03\x04"):
        from summarizer.formats.word import read_docx

        turns.for_text(len(data) // _WORD_BYTES_A_CHARACTER)
        return read_docx(data, font)
    if data.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        from summarizer.formats.pdf import read_pdf

        with turns.for_document():
            return read_pdf(data, font, for_correction)
    if _PICTURE.match(data):
        from summarizer.formats.pictures import read_picture

        with turns.for_document():
            return read_picture(data, for_correction)
    if data and suffix in (".pdf", ".docx"):
        raise InputError("The file is not a real %(suffix)s file. Save or download it again.", suffix=suffix)

    if _SINGLE_FILE_PAGE.match(data):
        from summarizer.formats.webpage.single_file import page_in

        suffix, data = ".html", page_in(data)

    # Sites cut their descriptions in mid-letter, and browsers read on. A letter lost from the article shows as damage.
    text = decode(data, errors="replace" if suffix in _HTML_SUFFIXES else "strict")
    if len(_CONTROL.findall(text[:2000])) > max(3, len(text[:2000]) // 10):
        raise InputError("The file is not readable text. Save it as UTF-8 text, DOCX, HTML or PDF.")
    if suffix in _HTML_SUFFIXES or _HTML.match(text):
        from summarizer.formats.webpage import read_html

        turns.for_text(len(text) // _HTML_A_CHARACTER)
        return read_html(text, font)
    turns.for_text(len(text))
    return make_copy(text, original=text, font=font, is_markdown=suffix in _MARKDOWN_SUFFIXES)


def _refuse_other_formats(suffix: str, data: bytes) -> None:
    if suffix in TABLE_SUFFIXES:
        raise not_one_article()
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise locked_file()
    if data.startswith((_OLD_OFFICE, b"{\\rtf")):
        raise InputError("This is an old .doc or .rtf file. In Word, choose Save As, then Word Document (.docx).")
