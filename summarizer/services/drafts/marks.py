"""An editor's pins, splits, joins and other corrections. They are spans of one revision, never sentence numbers."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, Self, cast

from summarizer.engine import Document, Role
from summarizer.engine.document import Span
from summarizer.engine.segmenting.segments import Corrections
from summarizer.engine.segmenting.stories import Stories
from summarizer.engine.selection import Pins


class Kind(StrEnum):
    KEEP = "keep"
    DROP = "drop"
    RELEASE = "release"
    SPLIT = "split"  # this and a join stand on the first character of the later sentence
    JOIN = "join"
    HEADLINE = "headline"
    SUBHEADING = "subheading"
    BODY = "body"
    RESTORE = "restore"  # words that were struck out as web copy
    STRIKE = "strike"


_ROLES = (Kind.HEADLINE, Kind.SUBHEADING, Kind.BODY)
# A mark takes the place of its rivals.
_GROUPS = [(Kind.KEEP, Kind.DROP, Kind.RELEASE), (Kind.SPLIT, Kind.JOIN), _ROLES, (Kind.RESTORE, Kind.STRIKE)]
_RIVALS = {kind: group for group in _GROUPS for kind in group}
_ERASERS = {Kind.RELEASE, Kind.STRIKE}


class Mark(NamedTuple):
    kind: Kind
    start: int
    end: int

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    def rivals(self, other: "Mark") -> bool:
        return other.kind in _RIVALS[self.kind] and self.span.overlap(other.span) > 0


@dataclass(frozen=True)
class Marks:
    all: frozenset[Mark] = frozenset()

    @classmethod
    def from_json(cls, stored: Iterable[Any]) -> Self:
        return cls(frozenset(Mark(Kind(kind), start, end) for kind, start, end in stored))

    def to_json(self) -> list[list[Any]]:
        return [[mark.kind.value, mark.start, mark.end] for mark in sorted(self.all)]

    def spans(self, kind: Kind) -> tuple[Span, ...]:
        return tuple(sorted(mark.span for mark in self.all if mark.kind == kind))

    def corrections(self, stories: str, keeps_datelines: bool) -> Corrections | None:
        splits, joins = (tuple(span.start for span in self.spans(kind)) for kind in (Kind.SPLIT, Kind.JOIN))
        roles = tuple((span, Role(kind)) for kind in _ROLES for span in self.spans(kind))
        corrections = Corrections(
            splits, joins, cast(Stories, stories), roles, self.spans(Kind.RESTORE), keeps_datelines=keeps_datelines
        )
        return None if corrections == Corrections() else corrections

    def without_pins(self) -> Self:
        return type(self)(frozenset(mark for mark in self.all if mark.kind not in (Kind.KEEP, Kind.DROP)))

    def pins(self, document: Document) -> Pins:
        return Pins(document.sentences_at(self.spans(Kind.KEEP)), document.sentences_at(self.spans(Kind.DROP)))

    def place(self, mark: Mark) -> Self:
        rivals = set(filter(mark.rivals, self.all))
        # A pin that a split has cut in two keeps its other half.
        halves = {half for old in rivals for half in (old._replace(end=mark.start), old._replace(start=mark.end))}
        placed = set() if mark.kind in _ERASERS else {mark}
        return type(self)(self.all - rivals | {half for half in halves if half.end - half.start > 1} | placed)
