"""Every form that a brief can be copied or downloaded in."""

from collections.abc import Callable
from typing import NamedTuple

from summarizer.engine.messages import InputError, Message
from summarizer.formats.exports import markup
from summarizer.formats.exports.briefs import Export
from summarizer.formats.exports.ninjs import ninjs
from summarizer.formats.exports.word import word_document

_TEXT = "text/plain; charset=utf-8"
_WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"


class BriefFormat(NamedTuple):
    label: Message
    suffix: str
    media_type: str
    write: Callable[[Export], str | bytes]
    for_clipboard: bool = False


BRIEF_FORMATS = {
    "plain": BriefFormat(Message("Plain text"), ".txt", _TEXT, markup.plain_text, for_clipboard=True),
    "bullets": BriefFormat(Message("Bullets"), ".txt", _TEXT, markup.bullets, for_clipboard=True),
    "whatsapp": BriefFormat(Message("WhatsApp text"), ".txt", _TEXT, markup.whatsapp, for_clipboard=True),
    "txt": BriefFormat(Message("Text file"), ".txt", _TEXT, markup.text_file),
    "markdown": BriefFormat(Message("Markdown"), ".md", "text/markdown; charset=utf-8", markup.markdown),
    "html": BriefFormat(Message("Web page"), ".html", "text/html; charset=utf-8", markup.html_page),
    "docx": BriefFormat(Message("Word document"), ".docx", _WORD, word_document),
    "ninjs": BriefFormat(Message("IPTC ninjs"), ".json", "application/json", ninjs),
}


def render_brief(export: Export, format: str) -> bytes:
    """The text formats are UTF-8."""
    if format not in BRIEF_FORMATS:
        raise InputError(
            "There is no format “%(name)s”. Choose from %(names)s.", name=format, names=", ".join(BRIEF_FORMATS)
        )
    if not export.blocks:
        raise InputError("The extract is empty, so there is nothing to export. Keep at least one sentence.")
    content = BRIEF_FORMATS[format].write(export)
    return content.encode() if isinstance(content, str) else content
