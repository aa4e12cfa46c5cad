"""What a later report adds to a brief that has gone out."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np

from summarizer.engine.document import PROSE, Sentence
from summarizer.engine.merging.figures import Disagreement
from summarizer.engine.merging.joining import Report, analyze_reports
from summarizer.engine.merging.reading import Reading
from summarizer.engine.methods.learned import judge_of
from summarizer.engine.review.terms import Fact

_LATER, _BRIEF, _EARLIER = range(3)
_NEARLY_A_COPY = 0.75  # of a sentence, in one old one


class News(StrEnum):
    NEW = "new"
    TOLD = "told"  # by the brief
    KNOWN = "known"  # to the earlier report, though its brief left it out


class Developments(NamedTuple):
    """Offsets point into the later report and the brief, joined in that order."""

    sentences: list[tuple[Sentence, News | None]]  # the later report's; None for what is not the story's prose
    changed_figures: list[Disagreement]
    left_out: list[Sentence]  # of an update: old news in the later report, and the brief's outdated figures

    @property
    def additions(self) -> list[Sentence]:
        return [sentence for sentence, news in self.sentences if news is News.NEW]


def find_developments(later: Report, brief: Report, earlier: Report, language: str) -> Developments:
    """`brief` was made from `earlier`."""
    document = analyze_reports([later, brief, earlier], language)
    reading = Reading(document, list(map(judge_of, document.reports)))
    told, known = (np.flatnonzero((reading.sources == n) & document.is_prose).tolist() for n in (_BRIEF, _EARLIER))
    is_told, is_known = (reading.overlap.is_told_by(some) for some in (told, told + known))
    old_figures = {figure for n in np.flatnonzero(reading.sources).tolist() for figure in _figures(reading, n)}
    # A story's turn is told in the words of its background, so the main fact is old only if it is nearly a copy.
    is_known &= ~reading.is_main_fact | (reading.overlap.parts[:, told + known] >= _NEARLY_A_COPY).any(axis=1)
    is_changed = np.count_nonzero(reading.rivals[told], axis=0)

    def news(sentence: Sentence) -> News | None:
        n = sentence.index
        if sentence.role not in PROSE:
            return None
        if is_changed[n] or _figures(reading, n) - old_figures or not is_known[n]:
            return News.NEW
        return News.TOLD if is_told[n] else News.KNOWN

    sentences = [(sentence, news(sentence)) for sentence in document.sentences if sentence.source == _LATER]
    new = [sentence.index for sentence, kind in sentences if kind is News.NEW]
    old = {sentence.index for sentence, kind in sentences if kind in (News.TOLD, News.KNOWN)}
    # Old news stays in only where the first addition cannot be read without it.
    needed = (reading.with_needs(new[0], (), old) or reading.with_needs(new[0], (), ()) or []) if new else []
    outdated = {n for n in told if reading.rivals[n, new].any()}
    left_out = [document.sentences[n] for n in sorted(old.difference(needed) | outdated)]
    figures = (Disagreement(tuple(c for c in d.claims if c.sentence.source != _EARLIER)) for d in reading.disagreements)
    changed = [d for d in figures if len({c.sentence.source for c in d.claims}) > 1 < len({c.value for c in d.claims})]
    return Developments(sentences, changed, left_out)


def _figures(reading: Reading, index: int) -> set[str]:
    return {term.meaning for term in reading.overlap.terms[index] if term.fact is Fact.NUMBER}
