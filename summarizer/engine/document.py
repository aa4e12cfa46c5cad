"""An analysed article. Sentences and tokens are spans of its text, which is never rewritten."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from summarizer.engine.languages import Kind
from summarizer.engine.messages import Message
from summarizer.engine.screening.characters import CharacterCounts
from summarizer.engine.words import Flags, Words
from summarizer.engine.words.tokens import WORD, find_words

LINE_BREAKS = "\n\r\v\f\x85\u2028\u2029"
_LINE_BREAK = re.compile(f"[{LINE_BREAKS}]")

NEWS, STORY = KINDS = ("news", "story")


class Role(StrEnum):
    HEADLINE = "headline"
    NEXT_LINE = "next_line"
    BODY = "body"
    DUPLICATE = "duplicate"
    SUBHEADING = "subheading"
    DATELINE = "dateline"
    BYLINE = "byline"
    CAPTION = "caption"
    ALSO_READ = "also_read"
    # Only markup can tell these.
    EMBED = "embed"
    TABLE = "table"
    ASIDE = "aside"


# The story itself. The other roles, headlines and duplicates aside, are the page's furniture.
PROSE = frozenset({Role.NEXT_LINE, Role.BODY})


class Span(NamedTuple):
    start: int
    end: int

    def overlap(self, other: "Span") -> int:
        return max(0, min(self.end, other.end) - max(self.start, other.start))

    def means(self, other: "Span") -> bool:
        """Whether one holds most of the other: a stored span still means its words when the cuts have moved."""
        return 2 * self.overlap(other) > min(self.end - self.start, other.end - other.start)


class Strike(NamedTuple):
    """Web copy within a sentence. Deleting the span, which takes the space beside it, leaves the text to publish."""

    span: Span
    sentence: int
    unless: int | None = None  # a filler stays if this sentence, which it follows, is in the extract
    is_restored: bool = False

    def applies(self, chosen: Container[int] | None) -> bool:
        """In an extract of the `chosen` sentences, or with None in every extract."""
        is_needed = self.unless is not None and (chosen is None or self.unless in chosen)
        return not self.is_restored and not is_needed


Roles = tuple[tuple[Span, Role], ...]


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    start: int
    end: int
    stem: str
    is_name: bool
    is_stop: bool
    is_number: bool


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    start: int
    end: int
    role: Role
    index: int
    paragraph: int
    story: int
    strikes: tuple[Strike, ...]
    _words: Words = field(repr=False, compare=False)
    source: int = 0  # which of a merged document's reports it is from

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    @property
    def unwrapped(self) -> str:
        """The text on one line."""
        return _on_one_line(self.text)

    @property
    def forms(self) -> tuple[str, ...]:
        """Each way that an editor may have met it: struck out, with its filler, and whole."""
        if not self.strikes:
            return (self.unwrapped,)
        return tuple(dict.fromkeys([self.published(()), self.published(), self.unwrapped]))

    def kept_spans(self, chosen: Container[int] | None = None) -> tuple[Span, ...]:
        edges = [self.start, *(edge for s in self.strikes if s.applies(chosen) for edge in s.span), self.end]
        return tuple(Span(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if start < end)

    def published(self, chosen: Container[int] | None = None) -> str:
        """As it stands in an extract of the `chosen` sentences. With None, at its longest, as a cap counts it."""
        if not self.strikes:
            return self.unwrapped
        kept = (self.text[start - self.start : end - self.start] for start, end in self.kept_spans(chosen))
        return _on_one_line("".join(kept))

    @property
    def keys(self) -> tuple[str, ...]:
        return self._words.keys[self._words.of_sentence(self.index)]

    @property
    def tokens(self) -> tuple[Token, ...]:
        words = self._words
        return tuple(
            Token(
                text=match[0],
                start=self.start + match.start(),
                end=self.start + match.end(),
                stem=words.stems[position],
                is_name=bool(words.is_name[position]),
                is_stop=bool(words.kinds[position] & Kind.STOP),
                is_number=bool(words.kinds[position] & Kind.NUMBER),
            )
            for position, match in enumerate(WORD.finditer(self.text), words.bounds[self.index])
        )


def _on_one_line(text: str) -> str:
    return " ".join(filter(None, map(str.strip, _LINE_BREAK.split(text))))


@dataclass(frozen=True)
class Document:
    text: str
    language: str
    title: str | None
    sentences: tuple[Sentence, ...]
    counts: CharacterCounts
    notices: tuple[Message, ...]
    words: Words = field(repr=False, compare=False)
    set_aside: frozenset[int] = frozenset()  # known to be outside the story, so only an editor can choose them
    reports: tuple["Document", ...] = field(default=(), repr=False, compare=False)  # if merged, each on its own
    kind: str = NEWS
    outline: frozenset[int] = frozenset()  # the subheadings of a report, each of whose sections counts as a story

    def is_heading(self, sentence: Sentence) -> bool:
        """Whether it enters an extract with the prose under it, and on top of a percentage."""
        return sentence.role == Role.HEADLINE or sentence.index in self.outline

    def has_role(self, *roles: Role) -> Flags:
        return np.array([sentence.role in roles for sentence in self.sentences])

    def sentences_touching(self, span: Span) -> tuple[Sentence, ...]:
        first = bisect_right(self.sentences, span.start, key=attrgetter("end"))
        return self.sentences[first : bisect_left(self.sentences, span.end, key=attrgetter("start"))]

    def sentences_at(self, spans: Iterable[Span]) -> set[int]:
        """The sentences that stored spans mean today: those that hold most of a span, or lie mostly within one."""
        return {
            sentence.index for span in spans for sentence in self.sentences_touching(span) if span.means(sentence.span)
        }

    @cached_property
    def strikes(self) -> tuple[Strike, ...]:
        """In order, and apart."""
        return tuple(strike for sentence in self.sentences for strike in sentence.strikes)

    @cached_property
    def countable(self) -> int:
        """How many sentences a ratio is a share of: all but headlines, duplicates and those set aside."""
        return self.counted(sentence for sentence in self.sentences if sentence.role != Role.DUPLICATE)

    def counted(self, extract: Iterable[Sentence]) -> int:
        return sum(not self.is_heading(sentence) and sentence.index not in self.set_aside for sentence in extract)

    def share_of(self, extract: Iterable[Sentence]) -> float:
        kept = self.counted(extract)
        return kept / self.countable if self.countable else 1.0

    @cached_property
    def is_prose(self) -> Flags:
        return self.has_role(*PROSE)

    @cached_property
    def is_headline_word(self) -> Flags:
        """For each word, whether it is a content word of the title or of its own story's headline."""
        words = self.words
        stories = np.array([sentence.story for sentence in self.sentences])[words.sentence_ids]
        story_stems = stories * len(words.stem_numbers) + words.stem_ids
        in_headline = story_stems[np.array(list(map(self.is_heading, self.sentences)))[words.sentence_ids]]
        title_stems = {words.language.word(word).stem for word in find_words(self.title or "")}
        in_title = np.array([stem in title_stems for stem in words.stem_numbers])
        return (in_title[words.stem_ids] | np.isin(story_stems, in_headline)) & words.is_content
