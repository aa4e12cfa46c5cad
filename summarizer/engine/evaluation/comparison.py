"""One extract against an article's references."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from summarizer.engine.document import Document, Sentence
from summarizer.engine.evaluation.measures import MEASURES, Values
from summarizer.engine.evaluation.references import Reference, chosen_sentences, split_lines
from summarizer.engine.evaluation.rouge_scores import Lines, Score, rouge1, rouge_of_lines, terms_by_line
from summarizer.engine.evaluation.vectors import compare_counts, count_stems
from summarizer.engine.messages import InputError
from summarizer.engine.ranking import Ranking
from summarizer.engine.selection import Length, Selector
from summarizer.engine.words import Words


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

    lines: Lines
    counts: Counter[str]
    chosen: frozenset[int] | None


class Scorer:
    """Reads the references once, and then scores any number of extracts of the document."""

    def __init__(self, document: Document, references: Sequence[Reference], stemmed: bool = False) -> None:
        if not references:
            raise InputError("There is no reference to compare with. Add a person’s summary.")
        self.document, self.stemmed = document, stemmed
        self.sides = [
            self._side(
                split_lines(reference.text, document.words.language),
                chosen_sentences(document, reference.spans) or None,
            )
            for reference in references
        ]
        self._scored: dict[frozenset[int], Comparison] = {}

    def score(self, extract: Iterable[Sentence]) -> Comparison:
        chosen = frozenset(sentence.index for sentence in extract)
        if chosen not in self._scored:
            candidate = self._side([self.document.sentences[index].text for index in sorted(chosen)], chosen)
            self._scored[chosen] = combine([measure(candidate, side) for side in self.sides])
        return self._scored[chosen]

    def curve(self, ranking: Ranking, lengths: Iterable[Length]) -> list[Comparison]:
        """The scores of one method at each length."""
        selector = Selector(ranking)
        return [self.score(selector.select(length)[0]) for length in lengths]

    def rouge1_curve(self, ranking: Ranking, lengths: Iterable[Length]) -> list[float]:
        """Mean ROUGE-1 alone, for a chart: on a long text the other measures cost a hundred times as much."""
        lines, selector = terms_by_line(self.document.words, self.stemmed), Selector(ranking)
        references = [Counter(chain.from_iterable(side.lines)) for side in self.sides]
        curve = []
        for length in lengths:
            chosen = Counter(chain.from_iterable(lines[sentence.index] for sentence in selector.select(length)[0]))
            curve.append(fmean(rouge1(chosen, reference).f1 for reference in references))
        return curve

    def verdicts(self, extract: Iterable[Sentence], reference: int = 0) -> list[Verdict] | None:
        """A verdict for each sentence of the article, or None for a reference in the writer's own words."""
        theirs, ours = self.sides[reference].chosen, {sentence.index for sentence in extract}
        if theirs is None:
            return None
        table = [[Verdict.NEITHER, Verdict.EXTRA], [Verdict.MISSED, Verdict.BOTH]]
        return [table[index in theirs][index in ours] for index in range(len(self.document.sentences))]

    def matching_length(self) -> Length:
        """As many sentences as the references have on average."""
        return Length("sentences", max(1, int(fmean(len(side.chosen or side.lines) for side in self.sides) + 0.5)))

    def _side(self, lines: Sequence[str], chosen: frozenset[int] | None) -> Side:
        words = Words(lines, self.document.words.language)
        return Side(terms_by_line(words, self.stemmed), count_stems(words), chosen)


def measure(candidate: Side, reference: Side) -> Values:
    values: Values = dict.fromkeys(MEASURES)
    if candidate.chosen is not None and reference.chosen is not None:
        score = Score.of(len(candidate.chosen & reference.chosen), len(candidate.chosen), len(reference.chosen))
        values.update(precision=score.precision, recall=score.recall, f1=score.f1)
    values.update(compare_counts(candidate.counts, reference.counts))
    values.update({key: score.f1 for key, score in rouge_of_lines(candidate.lines, reference.lines).items()})
    return values


def combine(scores: Sequence[Values]) -> Comparison:
    mean: Values = dict.fromkeys(MEASURES)
    best: Values = dict.fromkeys(MEASURES)
    for key, kind in MEASURES.items():
        if known := [value for values in scores if (value := values[key]) is not None]:
            mean[key], best[key] = fmean(known), min(known) if kind.lower_is_better else max(known)
    return Comparison(tuple(scores), mean, best)
