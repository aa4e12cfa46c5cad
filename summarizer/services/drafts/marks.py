"""An editor's pins, splits and joins. They are offsets into one revision, never sentence numbers."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from itertools import accumulate
from typing import Any, Self

from rapidfuzz.distance import Levenshtein

from summarizer.engine import Document
from summarizer.engine.document import Span
from summarizer.engine.segmenting.segments import Corrections
from summarizer.engine.selection import Pins

_WORD_AND_SPACE = re.compile(r"\S+\s*|\s+")


@dataclass(frozen=True)
class Marks:
    kept: tuple[Span, ...] = ()
    dropped: tuple[Span, ...] = ()
    splits: tuple[int, ...] = ()
    joins: tuple[int, ...] = ()

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        kept, dropped = (tuple(Span(*span) for span in stored.get(name, ())) for name in ("kept", "dropped"))
        return cls(kept, dropped, tuple(stored.get("splits", ())), tuple(stored.get("joins", ())))

    def to_json(self) -> dict[str, Any]:
        return {name: list(values) for name, values in asdict(self).items() if values}

    @property
    def corrections(self) -> Corrections | None:
        return Corrections(self.splits, self.joins) if self.splits or self.joins else None

    def pins(self, document: Document) -> Pins:
        return Pins(document.sentences_at(self.kept), document.sentences_at(self.dropped))

    def release(self, span: Span) -> Self:
        return replace(self, kept=_without(self.kept, span), dropped=_without(self.dropped, span))

    def keep(self, span: Span) -> Self:
        released = self.release(span)
        return replace(released, kept=(*released.kept, span))

    def drop(self, span: Span) -> Self:
        released = self.release(span)
        return replace(released, dropped=(*released.dropped, span))

    def split(self, offset: int) -> Self:
        return replace(self, splits=(*self.splits, offset), joins=tuple(at for at in self.joins if at != offset))

    def join(self, offset: int) -> Self:
        return replace(self, joins=(*self.joins, offset), splits=tuple(at for at in self.splits if at != offset))

    def moved(self, old_text: str, new_text: str) -> Self:
        """The same marks on an edited text. A mark whose words are gone is left out."""
        if not self.to_json():
            return self
        unchanged = _unchanged_words(old_text, new_text)

        def spans(old: Iterable[Span]) -> tuple[Span, ...]:
            return tuple(span for span in (_move(span, unchanged) for span in old) if span)

        def offsets(old: Iterable[int]) -> tuple[int, ...]:
            return tuple(span.start for span in spans(Span(offset, offset + 1) for offset in old))

        return type(self)(spans(self.kept), spans(self.dropped), offsets(self.splits), offsets(self.joins))


def _without(spans: Iterable[Span], removed: Span) -> tuple[Span, ...]:
    """A pin that a split has cut in two keeps its other half."""
    parts = (
        part
        for start, end in spans
        for part in (Span(start, min(end, removed.start)), Span(max(start, removed.end), end))
    )
    return tuple(part for part in parts if part.end - part.start > 1)


def _unchanged_words(old_text: str, new_text: str) -> list[tuple[Span, int]]:
    """The words that both texts have: where each was, and how far it has moved."""
    old, new = (_WORD_AND_SPACE.findall(text) for text in (old_text, new_text))
    old_starts, new_starts = ([0, *accumulate(map(len, words))] for words in (old, new))
    blocks = Levenshtein.opcodes([word.strip() for word in old], [word.strip() for word in new])
    return [
        (Span(old_starts[n], old_starts[n + 1]), new_starts[block.dest_start + n - block.src_start] - old_starts[n])
        for block in blocks
        if block.tag == "equal"
        for n in range(block.src_start, block.src_end)
    ]


def _move(span: Span, unchanged: list[tuple[Span, int]]) -> Span | None:
    first = bisect_right(unchanged, span.start, key=lambda word: word[0].end)
    last = bisect_right(unchanged, span.end - 1, key=lambda word: word[0].start)
    words = unchanged[first:last]
    if 2 * sum(span.overlap(word) for word, _ in words) <= span.end - span.start:
        return None
    return Span(max(span.start, words[0][0].start) + words[0][1], min(span.end, words[-1][0].end) + words[-1][1])
