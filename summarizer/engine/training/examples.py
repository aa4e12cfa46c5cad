"""An article with its human summaries, and what fitting needs to know about it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import fmean

import numpy as np

from summarizer.engine.document import Document, Roles
from summarizer.engine.evaluation import Reference, prepare_article, rouge_of_lines, terms
from summarizer.engine.evaluation.references import split_lines
from summarizer.engine.evaluation.rouge_scores import count_shared
from summarizer.engine.messages import InputError
from summarizer.engine.ranking import Ranking
from summarizer.engine.selection import Length, Selector
from summarizer.engine.words import Floats

_PAIR_WEIGHT = 0.5  # of ROUGE-2 beside ROUGE-1


@dataclass(frozen=True)
class Example:
    text: str
    language: str | None
    title: str | None
    references: tuple[str, ...]
    sentences: int | None = None  # the length of extract to compare; by default, that of the references
    roles: Roles = ()
    kind: str | None = None


class Grams:
    """The words of a text and its pairs of neighbouring words."""

    def __init__(self, keys: Sequence[str]) -> None:
        self.words = Counter(keys)
        self.pairs = Counter(pairwise(keys))
        self.sizes = len(keys), max(0, len(keys) - 1)

    def shared(self, other: "Grams") -> tuple[int, int]:
        return count_shared(self.words, other.words), count_shared(self.pairs, other.pairs)


@dataclass(frozen=True)
class Lesson:
    """An analysed example."""

    document: Document
    references: list[list[str]]  # the words of each
    length: int  # in sentences

    @cached_property
    def gains(self) -> Floats:
        """For each sentence, the ROUGE of an extract that holds it and is otherwise average."""
        sentences = [Grams(sentence.keys) for sentence in self.document.sentences]
        prose = self.document.is_prose
        length = min(self.length, int(prose.sum()))
        sizes = np.array([sentence.sizes for sentence in sentences])
        sizes = sizes + (length - 1) * sizes[prose].mean(axis=0)
        total = np.zeros(sizes.shape)
        for reference in map(Grams, self.references):
            shared = np.array([sentence.shared(reference) for sentence in sentences])
            shared = shared + (length - 1) * shared[prose].mean(axis=0)
            total += 2 * shared / np.maximum(1, sizes + reference.sizes)
        # One sentence moves a long extract's score less, and the root gives long extracts back some of their say.
        gains: Floats = total @ [1, _PAIR_WEIGHT] / len(self.references) * length**0.5
        return gains

    def rouge(self, ranking: Ranking) -> Floats:
        """ROUGE-1 and ROUGE-2 F of the extract that an editor would get, averaged over the references."""
        chosen, _ = Selector(ranking).select(Length("sentences", self.length))
        keys = [key for sentence in chosen for key in sentence.keys]
        scores = [rouge_of_lines([keys], [reference]) for reference in self.references]
        return np.array([fmean(score[name].f1 for score in scores) for name in ("rouge1", "rouge2")])


def prepare(example: Example) -> Lesson | None:
    """None if there is nothing to learn from it: its text is refused, or no reference has a word."""
    given = [Reference(text) for text in example.references]
    try:
        document, _ = prepare_article(
            example.text, given, title=example.title, language=example.language, roles=example.roles, kind=example.kind
        )
    except InputError:
        return None
    language = document.words.language
    references = {text: words for text in example.references if (words := terms(text, language))}
    if not references or not document.is_prose.any():
        return None
    length = example.sentences or round(fmean(len(split_lines(text, language)) for text in references))
    return Lesson(document, list(references.values()), max(1, length))
