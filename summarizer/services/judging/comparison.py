"""An article's references, set beside what each method would choose."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from summarizer.engine import Document, Sentence
from summarizer.engine.evaluation import (
    PAPER_RATIOS,
    Agreement,
    Alignment,
    Comparison,
    Gold,
    Question,
    Reference,
    Scorer,
    TaskScore,
    agreement,
    align,
    gold_summary,
    keyword_task,
    question_task,
)
from summarizer.engine.methods import DEFAULT_METHOD, METHODS
from summarizer.engine.ranking import Ranking
from summarizer.engine.selection import Length, Selector
from summarizer.models import Article, Profile
from summarizer.services.drafts.workspace import open_workspace
from summarizer.services.judging.profiles import ranker_for
from summarizer.services.judging.references import current_reference

CURVE_RATIOS = [percent / 100 for percent in range(10, 101, 10)]
Entrant = str | Profile  # a method's name, or a desk's profile


class TaskScores(NamedTuple):
    keywords: TaskScore
    questions: TaskScore


class ArticleComparison:
    """The methods' own choices are compared: the editor's pins and focus words play no part.

    What does not depend on the length is worked out `once`, and not at every move of the slider.
    """

    def __init__(self, article: Article, stemmed: bool = False, profile: Profile | None = None) -> None:
        analysed = open_workspace(article).analysed
        self.article, self.stemmed, self.document, self._once = article, stemmed, analysed.document, analysed.once
        self.entrants: list[Entrant] = [*METHODS, profile] if profile else [*METHODS]
        self.stored = list(article.references.all())
        self.references = tuple(current_reference(stored, article.revision.pk, self.document) for stored in self.stored)

    @cached_property
    def scorer(self) -> Scorer:
        return self.scorer_for(self.references)

    @property
    def golds(self) -> dict[float, Gold]:
        """With one voter, the gold summary would only repeat that reference."""
        golds = {ratio: gold_summary(self.document, self.references, ratio) for ratio in PAPER_RATIOS}
        return {ratio: gold for ratio, gold in golds.items() if gold and gold.voters > 1}

    @property
    def agreement(self) -> Agreement | None:
        return self._once(agreement, self.references, self.stemmed)

    def alignment(self, reference: Reference) -> Alignment:
        return self._once(align, reference.text)

    def scorer_for(self, references: Sequence[Reference]) -> Scorer:
        return Scorer(self.document, references, self.stemmed)

    def extract(self, entrant: Entrant, length: Length) -> list[Sentence]:
        return Selector(self._ranking(entrant)).select(length)[0]

    def by_method(self, length: Length) -> dict[Entrant, Comparison]:
        return {entrant: self.scorer.score(self.extract(entrant, length)) for entrant in self.entrants}

    def rouge1_curves(self) -> dict[Entrant, list[float]]:
        curves = self._once(_rouge1_curves, tuple(map(self._ranking, self.entrants)), self.references, self.stemmed)
        return dict(zip(self.entrants, curves, strict=True))

    def tasks(self, entrant: Entrant, lengths: list[Length]) -> list[TaskScores]:
        questions = [Question(question.text, question.passage) for question in self.article.questions.all()]
        tasks = keyword_task(self.document, self.article.keywords), question_task(self.document, questions)
        extracts = (self.extract(entrant, length) for length in lengths)
        return [TaskScores(*(task.score(extract) for task in tasks)) for extract in extracts]

    def _ranking(self, entrant: Entrant) -> Ranking:
        chosen = (entrant, None) if isinstance(entrant, str) else (DEFAULT_METHOD, entrant)
        return self._once(Ranking, ranker_for(*chosen), "")


def _rouge1_curves(
    document: Document, rankings: Sequence[Ranking], references: Sequence[Reference], stemmed: bool
) -> list[list[float]]:
    scorer, lengths = Scorer(document, references, stemmed), [Length("ratio", ratio) for ratio in CURVE_RATIOS]
    return [scorer.rouge1_curve(ranking, lengths) for ranking in rankings]
