"""Files in and out, a module a format. Every reader gives a `Copy` or raises `InputError`."""

from summarizer.formats.copy import Copy
from summarizer.formats.documents import DOCUMENT_SUFFIXES, read_document, read_url
from summarizer.formats.fonts import LEGACY_FONTS
from summarizer.formats.text import read_beside, read_text

__all__ = ["DOCUMENT_SUFFIXES", "LEGACY_FONTS", "Copy", "read_beside", "read_document", "read_text", "read_url"]
