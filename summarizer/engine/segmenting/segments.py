"""Cutting a text into sentences, each with its paragraph and that paragraph's role."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import get_args

from summarizer.engine.document import Role, Span
from summarizer.engine.languages import Language
from summarizer.engine.messages import InputError
from summarizer.engine.segmenting.headings import paragraph_roles
from summarizer.engine.segmenting.paragraphs import find_paragraphs
from summarizer.engine.segmenting.sentences import split_sentences
from summarizer.engine.segmenting.stories import Stories
from summarizer.engine.words.tokens import has_word

Segment = tuple[int, int, int, Role]  # start, end, paragraph, role
_MARKABLE = frozenset(Role) - {Role.NEXT_LINE, Role.DUPLICATE}
_NEVER_SENTENCES = (Role.HEADLINE, Role.SUBHEADING, Role.DATELINE, Role.TABLE)


@dataclass(frozen=True)
class Corrections:
    """Where an editor, or a file's markup, overrules the analysis. Offsets and spans point into the text."""

    splits: Collection[int] = ()  # a sentence starts here
    joins: Collection[int] = ()  # the sentence that would start here goes on from the one before
    stories: Stories = ""
    roles: tuple[tuple[Span, Role], ...] = ()  # of two for one sentence, the later
    restored: tuple[Span, ...] = ()  # strikes that are to be published after all
    keeps_datelines: bool = True  # or they are struck out of each story's first sentence

    def __post_init__(self) -> None:
        if self.stories not in get_args(Stories):
            raise InputError("The number of stories must be “one” or “several”.")
        if any(role not in _MARKABLE for _, role in self.roles):
            raise InputError("A sentence can be marked as a headline, a subheading, body text or furniture.")
        # Plain lists, as JSON gives them, would not hash.
        object.__setattr__(self, "splits", tuple(self.splits))
        object.__setattr__(self, "joins", tuple(self.joins))
        object.__setattr__(self, "roles", tuple((Span(*span), Role(role)) for span, role in self.roles))
        object.__setattr__(self, "restored", tuple(Span(*span) for span in self.restored))


def find_segments(text: str, language: Language, roles: Sequence[tuple[Span, Role]] = ()) -> list[Segment]:
    """A line that `roles` marks as a whole, as markup does, is a paragraph of its own and needs no guess."""
    known = {span: role for span, role in reversed(roles) if role != Role.BODY}
    spans = find_paragraphs(text, language, known)
    if not spans:
        raise InputError("The text has no words. Paste running text.")
    paragraphs = [text[start:end] for start, end in spans]
    segments = []
    for n, role in enumerate(paragraph_roles(paragraphs, language, list(map(known.get, spans)))):
        offset, paragraph = spans[n].start, paragraphs[n]
        is_split = known[spans[n]] not in _NEVER_SENTENCES if spans[n] in known else role == Role.BODY
        for start, end in split_sentences(paragraph, language) if is_split else [(0, len(paragraph))]:
            segments.append((offset + start, offset + end, n, role))
    return segments


def marked_roles(segments: Sequence[Segment], corrections: Corrections) -> dict[int, Role]:
    """The roles that were given, by the sentences that their spans mean today."""
    starts, ends = [start for start, *_ in segments], [end for _, end, *_ in segments]
    return {
        n: role
        for span, role in corrections.roles
        for n in range(bisect_right(ends, span.start), bisect_left(starts, span.end))
        if span.means(Span(starts[n], ends[n]))
    }


def correct_segments(text: str, segments: Sequence[Segment], corrections: Corrections) -> list[Segment]:
    joins, splits = set(corrections.joins), sorted(corrections.splits)
    joined: list[Segment] = []
    for start, end, paragraph, role in segments:
        if joined and start in joins:
            start, _, paragraph, _ = joined.pop()
            role = Role.BODY
        joined.append((start, end, paragraph, role))
    corrected = []
    for first, last, paragraph, role in joined:
        cuts = [first]
        for cut in splits[bisect_left(splits, first) : bisect_left(splits, last)]:
            if has_word(text, cuts[-1], cut) and has_word(text, cut, last):
                cuts.append(cut)
        for start, end in pairwise([*cuts, last]):
            trimmed = start + len(text[start:end].rstrip())
            corrected.append((start, trimmed, paragraph, role if start == first else Role.BODY))
    return corrected
