"""Marks follow their words into an edited article, wherever those now stand."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import groupby

from rapidfuzz import fuzz

from summarizer.engine import Document, Message
from summarizer.engine.document import Span
from summarizer.formats.cleaning import excerpt
from summarizer.services.drafts.marks import Kind, Mark, Marks

_AROUND = 120  # characters, on each side, that tell one occurrence from another
_REWORDED = 70  # how alike, of 100, a passage is to the one that it was made from


def follow(marks: Marks, old: Document, new: Document) -> tuple[Marks, list[Message]]:
    """The marks on the new text, and a notice for each whose words are gone."""
    edit, followed, lost = _Edit(old, new), Marks(), []
    for mark in sorted(marks.all):
        spans = edit.seam(mark.start) if mark.kind in (Kind.SPLIT, Kind.JOIN) else edit.passage(mark.span)
        followed = Marks(followed.all | {Mark(mark.kind, *span) for span in spans})
        if not spans:
            lost.append(_lost(mark.kind, excerpt(old.text[mark.start :])))
    return followed, lost


class _Edit:
    def __init__(self, old: Document, new: Document) -> None:
        self.old, self.new = old, new

    def passage(self, span: Span) -> list[Span]:
        words = self.old.text[span.start : span.end]
        if found := self._likeliest(re.finditer(f"({_spaced(words.split())})", self.new.text), span):
            return [found]
        return self._reworded(words)

    def seam(self, offset: int) -> list[Span]:
        """Found by the words on both sides of it."""
        before = self.old.text[max(0, offset - _AROUND) : offset].split()
        after = self.old.text[offset : offset + _AROUND].split()
        for left, right in ((3, 3), (1, 3), (3, 1), (1, 1)):
            pattern = rf"{_spaced(before[-left:])}\s*(?=(.))(?={_spaced(after[:right])})"
            if found := self._likeliest(re.finditer(pattern, self.new.text), Span(offset, offset + 1)):
                return [found]
        return []

    def _likeliest(self, matches: Iterable[re.Match[str]], was: Span) -> Span | None:
        def around(text: str, span: Span) -> str:
            return text[max(0, span.start - _AROUND) : span.end + _AROUND]

        def likeness(span: Span) -> tuple[float, int]:
            return fuzz.ratio(around(self.old.text, was), around(self.new.text, span)), -abs(span.start - was.start)

        return max((Span(*match.span(1)) for match in matches), key=likeness, default=None)

    def _reworded(self, words: str) -> list[Span]:
        def likeness(run: Span) -> tuple[float, Span]:
            text = self.new.text[run.start : run.end]
            part = fuzz.partial_ratio_alignment(words, text) if len(text) > len(words) else None
            as_part = [(part.score, Span(run.start + part.dest_start, run.start + part.dest_end))] if part else []
            return max([(fuzz.ratio(words, text), run), *as_part])

        score, span = max(map(likeness, self._fresh), default=(0, Span(0, 0)))
        return [span] if score >= _REWORDED else []

    @cached_property
    def _fresh(self) -> list[Span]:
        """The sentences that the old text lacks, singly and in runs. A mark must not jump to a mere look-alike."""
        known = {sentence.text for sentence in self.old.sentences}
        groups = groupby(self.new.sentences, lambda sentence: sentence.text in known)
        runs = [list(run) for is_known, run in groups if not is_known]
        return [*{s.span for run in runs for s in run} | {Span(run[0].start, run[-1].end) for run in runs}]


def _spaced(words: Iterable[str]) -> str:
    return r"\s+".join(map(re.escape, words))


def _lost(kind: Kind, start: str) -> Message:
    if kind == Kind.KEEP:
        return Message("You had kept “%(start)s…”, which is gone or rewritten. Check the extract.", start=start)
    if kind == Kind.DROP:
        return Message("You had dropped “%(start)s…”, which is gone or rewritten. Check the extract.", start=start)
    return Message("Your correction at “%(start)s…” could not follow the edit. Check the extract.", start=start)
