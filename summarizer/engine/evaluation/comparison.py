"""One extract against an article's references."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import chain, count
from statistics import fmean
from typing import NamedTuple

import numpy as np

from summarizer.engine.brief import Brief
from summarizer.engine.document import Document, Sentence
from summarizer.engine.evaluation.measures import MEASURES, Values
from summarizer.engine.evaluation.references import Reference, chosen_sentences, split_lines
from summarizer.engine.evaluation.rouge_scores import Lines, Score, rouge_l, rouge_n, terms_by_line
from summarizer.engine.evaluation.vectors import compare_counts, shared_pairs, shared_words
from summarizer.engine.messages import InputError
from summarizer.engine.ranking import Ranking
from summarizer.engine.selection import Length, Selector
from summarizer.engine.words import Flags, Integers, Words

_KEPT_SCORES = 32


class Verdict(StrEnum):
    BOTH = "both"
    MISSED = "missed"  # only the person chose it
    EXTRA = "extra"  # only the extract has it
    NEITHER = "neither"


@dataclass(frozen=True, slots=True)
class Comparison:
    references: tuple[Values, ...]  # in the order given
    mean: Values
    best: Values  # each measure's own best, so they may come from different references


class Side(NamedTuple):
    """A reference or an extract, as the measures see it."""

    lines: Lines | None  # for ROUGE-L, if it is wanted
    line_count: int
    terms: Integers
    stems: Integers  # without stop words, which would make any two texts look alike
    chosen: frozenset[int] | None


class Scorer:
    """Reads the references once, and then scores any number of extracts of the document.

    Without `in_order` it leaves out ROUGE-L and ROUGE-Lsum, the only measures whose cost outgrows the length.
    """

    def __init__(
        self, document: Document, references: Sequence[Reference], stemmed: bool = False, in_order: bool = True
    ) -> None:
        if not references:
            raise InputError("There is no reference to compare with. Add a person’s summary.")
        self.document, self.stemmed, self._in_order = document, stemmed, in_order
        words, language = document.words, document.words.language
        read = [Words(split_lines(reference.text, language), language) for reference in references]
        self._numbers = _numbered({}, words, *read)
        self._stems = _ids(self._numbers, words.stems)
        self._terms = self._stems if stemmed else _ids(self._numbers, words.keys)
        self._lines = terms_by_line(words, stemmed) if in_order else None
        self.sides = [
            self._side(theirs, self._numbers, chosen_sentences(document, reference.spans) or None)
            for theirs, reference in zip(read, references, strict=True)
        ]
        self._score_chosen = lru_cache(_KEPT_SCORES)(lambda chosen: self._against_all(self._side_of(chosen)))
        self.score_brief = lru_cache(1)(self._score_brief)

    def score(self, extract: Iterable[Sentence]) -> Comparison:
        return self._score_chosen(frozenset([sentence.index for sentence in extract]))

    def curve(self, ranking: Ranking, lengths: Iterable[Length]) -> list[Comparison]:
        """The scores of one method at each length."""
        selector = Selector(ranking)
        return [self.score(selector.select(length)[0]) for length in lengths]

    def rouge1_curve(self, selector: Selector, lengths: Iterable[Length]) -> list[float]:
        """Mean ROUGE-1 alone, for a chart."""
        extracts = ([sentence.index for sentence in selector.select(length)[0]] for length in lengths)
        return [
            fmean(Score.of(shared_words(ours, side.terms), len(ours), len(side.terms)).f1 for side in self.sides)
            for ours in (self._terms[self._words_of(chosen)] for chosen in extracts)
        ]

    def verdicts(self, extract: Iterable[Sentence], reference: int = 0) -> list[Verdict] | None:
        """A verdict for each sentence of the article, or None for a reference in the writer's own words."""
        theirs, ours = self.sides[reference].chosen, {sentence.index for sentence in extract}
        if theirs is None:
            return None
        table = [[Verdict.NEITHER, Verdict.EXTRA], [Verdict.MISSED, Verdict.BOTH]]
        return [table[index in theirs][index in ours] for index in range(len(self.document.sentences))]

    def matching_length(self, reference: int | None = None) -> Length:
        """As many sentences as that reference has, or as they all have on average."""
        sides = self.sides if reference is None else [self.sides[reference]]
        sizes = (len(side.chosen) if side.chosen else side.line_count for side in sides)
        return Length("sentences", max(1, int(fmean(sizes) + 0.5)))

    def _score_brief(self, brief: Brief) -> Comparison:
        """An editor's text. A sentence of their own is one that no reference chose.

        One that is left as it was is read as in `score`, so that an untouched extract scores as its method does.
        """
        lines, chosen = [], set[int]()
        for n, excerpt in enumerate(brief.excerpts, 1):
            quoted = chosen_sentences(self.document, () if excerpt.source else excerpt.spans)
            sentence = self.document.sentences[min(quoted)] if quoted else None
            lines.append(sentence.text if sentence and excerpt.text in sentence.forms else excerpt.text)
            chosen |= quoted or {-n}
        words = Words(lines, self.document.words.language)
        return self._against_all(self._side(words, _numbered(self._numbers, words), frozenset(chosen)))

    def _against_all(self, candidate: Side) -> Comparison:
        return combine([measure(candidate, side) for side in self.sides])

    def _words_of(self, chosen: Iterable[int]) -> Flags:
        is_chosen = np.zeros(len(self.document.sentences), bool)
        is_chosen[list(chosen)] = True
        return is_chosen.repeat(self.document.words.sentence_lengths)

    def _side_of(self, chosen: frozenset[int]) -> Side:
        places = self._words_of(chosen)
        lines = None if self._lines is None else [self._lines[index] for index in sorted(chosen)]
        stems = _content(self._stems[places], self.document.words.is_content[places])
        return Side(lines, len(chosen), self._terms[places], stems, chosen)

    def _side(self, words: Words, numbers: dict[str, int], chosen: frozenset[int] | None) -> Side:
        stems, lines = _ids(numbers, words.stems), terms_by_line(words, self.stemmed)
        terms = stems if self.stemmed else _ids(numbers, words.keys)
        return Side(lines if self._in_order else None, len(lines), terms, _content(stems, words.is_content), chosen)


def _numbered(known: dict[str, int], *texts: Words) -> dict[str, int]:
    """The known words keep their numbers."""
    words = chain(known, *(chain(text.keys, text.stems) for text in texts))
    return dict(zip(dict.fromkeys(words), count()))


def _ids(numbers: dict[str, int], words: Sequence[str]) -> Integers:
    return np.fromiter(map(numbers.__getitem__, words), np.int64, len(words))


def _content(stems: Integers, is_content: Flags) -> Integers:
    """Stop words count only in a text that has nothing else."""
    return stems[is_content] if is_content.any() else stems


def measure(candidate: Side, reference: Side) -> Values:
    values: Values = dict.fromkeys(MEASURES)
    if candidate.chosen is not None and reference.chosen is not None:
        score = Score.of(len(candidate.chosen & reference.chosen), len(candidate.chosen), len(reference.chosen))
        values.update(precision=score.precision, recall=score.recall, f1=score.f1)
    values.update(compare_counts(candidate.stems, reference.stems))
    ours, theirs = candidate.terms, reference.terms
    rouge = rouge_n(shared_words(ours, theirs), shared_pairs(ours, theirs), len(ours), len(theirs))
    if candidate.lines is not None and reference.lines is not None:
        rouge |= rouge_l(candidate.lines, reference.lines)
    values.update({key: score.f1 for key, score in rouge.items()})
    return values


def combine(scores: Sequence[Values]) -> Comparison:
    mean: Values = dict.fromkeys(MEASURES)
    best: Values = dict.fromkeys(MEASURES)
    for key, kind in MEASURES.items():
        if known := [value for values in scores if (value := values[key]) is not None]:
            mean[key], best[key] = fmean(known), min(known) if kind.lower_is_better else max(known)
    return Comparison(tuple(scores), mean, best)
