"""Cutting a text into sentences, each with its paragraph and that paragraph's role."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from summarizer.engine.document import Role
from summarizer.engine.languages import Language
from summarizer.engine.messages import InputError
from summarizer.engine.segmenting.headings import paragraph_roles
from summarizer.engine.segmenting.paragraphs import find_paragraphs
from summarizer.engine.segmenting.sentences import split_sentences
from summarizer.engine.words.tokens import has_word

Segment = tuple[int, int, int, Role]  # start, end, paragraph, role


@dataclass(frozen=True)
class Corrections:
    """An editor's word on where sentences end, as offsets into the text."""

    splits: Collection[int] = ()  # a sentence starts here
    joins: Collection[int] = ()  # the sentence that would start here goes on from the one before


def find_segments(text: str, language: Language) -> list[Segment]:
    spans = find_paragraphs(text, language)
    if not spans:
        raise InputError("The text has no words. Paste running text.")
    paragraphs = [text[start:end] for start, end in spans]
    segments = []
    for n, role in enumerate(paragraph_roles(paragraphs, language)):
        offset, paragraph = spans[n].start, paragraphs[n]
        for start, end in split_sentences(paragraph, language) if role == Role.BODY else [(0, len(paragraph))]:
            segments.append((offset + start, offset + end, n, role))
    return segments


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
