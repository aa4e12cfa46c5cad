"""A finished text. The page shows it, the database stores it and every export renders it, and none cuts it again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, Self

from summarizer.engine.document import Document, Role, Sentence, Span


@dataclass(frozen=True, slots=True)
class Excerpt:
    """One sentence or headline of a brief."""

    role: Role
    text: str
    spans: tuple[Span, ...] = ()  # what it quotes or rewrites; none if the words are the editor's own
    source: int = 0  # which of a merged brief's reports the spans fall in


@dataclass(frozen=True)
class Brief:
    language: str
    title: str | None  # names it in a file's properties; only the paragraphs are its text
    paragraphs: tuple[tuple[Excerpt, ...], ...]  # a headline has one to itself, and an empty one is a typed blank line

    @classmethod
    def of_sentences(cls, document: Document, sentences: Sequence[Sentence]) -> Self:
        """An extract as it is published, without what is struck out."""
        lines = groupby(sentences, lambda sentence: (sentence.paragraph, sentence.role == Role.HEADLINE))
        chosen = {sentence.index for sentence in sentences}
        paragraphs = (
            tuple(Excerpt(s.role, s.published(chosen), s.kept_spans(chosen), s.source) for s in line)
            for _, line in lines
        )
        return cls(document.language, document.title, tuple(paragraphs))

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        paragraphs = (
            tuple(Excerpt(Role(e["role"]), e["text"], tuple(Span(*s) for s in e["spans"]), e["source"]) for e in line)
            for line in stored["paragraphs"]
        )
        return cls(stored["language"], stored["title"], tuple(paragraphs))

    def to_json(self) -> dict[str, Any]:
        paragraphs = [
            [{"role": e.role.value, "text": e.text, "spans": e.spans, "source": e.source} for e in line]
            for line in self.paragraphs
        ]
        return {"language": self.language, "title": self.title, "paragraphs": paragraphs}

    @cached_property
    def text(self) -> str:
        return "\n".join(" ".join(excerpt.text for excerpt in paragraph) for paragraph in self.paragraphs)

    @property
    def excerpts(self) -> list[Excerpt]:
        return [excerpt for paragraph in self.paragraphs for excerpt in paragraph]

    @property
    def placed(self) -> Iterator[tuple[Span, Excerpt]]:
        """Each excerpt with its place in `text`."""
        end = 0
        for excerpt in self.excerpts:
            start = self.text.index(excerpt.text, end)
            end = start + len(excerpt.text)
            yield Span(start, end), excerpt

    @property
    def spans(self) -> list[Span]:
        return sorted({span for excerpt in self.excerpts for span in excerpt.spans})
