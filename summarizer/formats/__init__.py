"""Files in and out, a module a format. Every reader gives a `Copy` or raises `InputError`."""

from summarizer.formats.article import File, read_article, read_document, read_text, read_url
from summarizer.formats.copy import Copy, Origin
from summarizer.formats.documents import DOCUMENT_SUFFIXES
from summarizer.formats.fonts import LEGACY_FONTS

__all__ = [
    "DOCUMENT_SUFFIXES",
    "LEGACY_FONTS",
    "Copy",
    "File",
    "Origin",
    "read_article",
    "read_document",
    "read_text",
    "read_url",
]
