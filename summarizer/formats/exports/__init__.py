"""Files out: tables of results, and briefs for publishing."""

from summarizer.formats.exports.brief_formats import BRIEF_FORMATS, BriefFormat, render_brief
from summarizer.formats.exports.briefs import Export
from summarizer.formats.exports.tables import TABLE_FORMATS, TableFormat, write_table

__all__ = [
    "BRIEF_FORMATS",
    "TABLE_FORMATS",
    "BriefFormat",
    "Export",
    "TableFormat",
    "render_brief",
    "write_table",
]
