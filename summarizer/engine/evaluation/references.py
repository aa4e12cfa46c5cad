"""A person's summary of an article, and the sentences that it stands for."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from summarizer.engine.document import Document, Role, Sentence, Span
from summarizer.engine.languages import Language
from summarizer.engine.segmenting.duplicates import run_together
from summarizer.engine.segmenting.paragraphs import find_paragraphs
from summarizer.engine.segmenting.sentences import split_sentences
from summarizer.engine.words.tokens import has_word


@dataclass(frozen=True, slots=True)
class Reference:
    text: str
    spans: tuple[Span, ...] = ()  # of the article's text; none if the reference is in the writer's own words

    def __post_init__(self) -> None:
        object.__setattr__(self, "spans", tuple(Span(*span) for span in self.spans))  # stored ones come as lists

    @classmethod
    def of_sentences(cls, sentences: Iterable[Sentence]) -> Self:
        ordered = sorted(sentences, key=lambda sentence: sentence.index)
        return cls("\n".join(sentence.unwrapped for sentence in ordered), tuple(sentence.span for sentence in ordered))

    @property
    def is_extractive(self) -> bool:
        return bool(self.spans)


def split_lines(text: str, language: Language) -> list[str]:
    """A reference's sentences. They are called lines, to tell them from the article's."""
    paragraphs = (text[start:end] for start, end in find_paragraphs(text, language))
    lines = (paragraph[start:end] for paragraph in paragraphs for start, end in split_sentences(paragraph, language))
    return [" ".join(line.split()) for line in lines if has_word(line)]


def chosen_sentences(document: Document, spans: Iterable[Span]) -> frozenset[int]:
    """An extract never holds a repeat, so a repeat stands for the sentence that it repeats."""
    sentences, indexes = document.sentences, document.sentences_at(spans)
    repeats = {index for index in indexes if sentences[index].role == Role.DUPLICATE}
    if not repeats:
        return frozenset(indexes)
    letters = [run_together(sentence.keys) for sentence in sentences]
    originals = {letters[sentence.index]: sentence.index for sentence in sentences if sentence.role != Role.DUPLICATE}
    return frozenset((indexes - repeats) | {originals.get(letters[index], index) for index in repeats})
