"""Pasted text, and the last steps that every other reader shares."""

from summarizer.engine.messages import Message
from summarizer.engine.screening.checks import refuse_if_too_long
from summarizer.engine.screening.damage import find_damage
from summarizer.formats.chat import remove_chat_stamps
from summarizer.formats.cleaning import excerpt, remove_invisibles, unify_line_ends
from summarizer.formats.copy import Copy
from summarizer.formats.field_names import looks_like_collection
from summarizer.formats.fonts import INDIC_LETTER, convert_lines, convert_recognised
from summarizer.formats.markdown import remove_markdown, remove_marks
from summarizer.formats.refusals import not_one_article


def read_text(text: str, font: str | None = None) -> Copy:
    """Clean pasted text. `font` forces one of `LEGACY_FONTS`; without it, a pre-Unicode font is recognised."""
    return make_copy(text, original=text, font=font)


def read_beside(text: str, font: str | None) -> Copy:
    """A title or reference is too short for its pre-Unicode font to be recognised, so it takes its article's."""
    return read_text(text, None if INDIC_LETTER.search(text) else font)


def title_beside(copy: Copy, title: str | None) -> str | None:
    return read_beside(title, copy.font).text if title and copy.font else title


def make_copy(
    text: str,
    *,
    original: str,
    font: str | None = None,
    converted_from: str | None = None,
    strict: bool = False,
    is_markdown: bool = False,
) -> Copy:
    """`converted_from` names a font that the reader has converted already; `strict` is as for `find_damage`."""
    text = unify_line_ends(text)
    refuse_if_too_long(text)
    text = remove_invisibles(text)
    if looks_like_collection(text):
        raise not_one_article()
    notices = []

    if (unstamped := remove_chat_stamps(text)) != text:
        notices.append(Message("WhatsApp’s times and sender names were left out."))

    # Fonts come before Markdown, because its marks are letters in some of them.
    text, font, unread = (convert_lines(unstamped, font), font, None) if font else convert_recognised(unstamped)
    if unread:
        notices.append(
            Message(
                "“%(start)s…” may be typed in a legacy font that could not be converted.",
                start=excerpt(unread),
            )
        )
    if font := converted_from or font:
        notices.append(Message("Converted from the legacy font %(font)s. Check that it reads right.", font=font))

    text = remove_markdown(text) if is_markdown else remove_marks(text)
    if damage := find_damage(text, strict=strict):
        notices.append(damage.notice)
    return Copy(text, original, tuple(notices), font, damaged=bool(damage and damage.needs_correction))
