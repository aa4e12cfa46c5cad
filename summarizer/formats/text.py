"""The last steps, which every reader shares."""

from dataclasses import replace

from summarizer.engine.messages import Message
from summarizer.engine.screening.checks import refuse_if_too_long
from summarizer.engine.screening.damage import find_damage
from summarizer.formats.chat import remove_chat_stamps
from summarizer.formats.cleaning import excerpt, one_line, remove_invisibles, unify_line_ends
from summarizer.formats.copy import Copy
from summarizer.formats.field_names import looks_like_collection
from summarizer.formats.fonts import convert_recognised
from summarizer.formats.markdown import remove_markdown, remove_marks
from summarizer.formats.refusals import not_one_article


def with_title(copy: Copy, title: str) -> Copy:
    """A title is often too short for its pre-Unicode font to be recognised, so it takes its article's."""
    converted, font, _ = convert_recognised(one_line(title), copy.font)
    notices = (*copy.notices, _converted_notice(font)) if font and not copy.font else copy.notices
    return replace(copy, title=converted or None, notices=notices)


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
    text, font, unread = convert_recognised(unstamped, font)
    if unread:
        notices.append(
            Message(
                "“%(start)s…” may be typed in a legacy font that could not be converted.",
                start=excerpt(unread),
            )
        )
    if font := converted_from or font:
        notices.append(_converted_notice(font))

    text = remove_markdown(text) if is_markdown else remove_marks(text)
    if damage := find_damage(text, strict=strict):
        notices.append(damage.notice)
    return Copy(text, original, tuple(notices), font, damaged=bool(damage and damage.needs_correction))


def _converted_notice(font: str) -> Message:
    return Message("Converted from the legacy font %(font)s. Check that it reads right.", font=font)
