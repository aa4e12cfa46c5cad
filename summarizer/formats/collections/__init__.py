"""Many articles at once, with or without their references: a table, JSONL, or a ZIP file or folder of documents."""

from summarizer.formats.collections.columns import AmbiguousColumns, Outline
from summarizer.formats.collections.reading import COLLECTION_SUFFIXES, read_collection
from summarizer.formats.collections.rows import BadRow, Row

__all__ = ["COLLECTION_SUFFIXES", "AmbiguousColumns", "BadRow", "Outline", "Row", "read_collection"]
