"""An article's references, set beside what each method would choose."""

from functools import cached_property
from typing import NamedTuple

from summarizer.engine import Document, Sentence
from summarizer.engine.evaluation import (
    PAPER_RATIOS,
    Agreement,
    Comparison,
    Gold,
    Question,
    Reference,
    Scorer,
    TaskScore,
    agreement,
    gold_summary,
    keyword_task,
    question_task,
)
from summarizer.engine.methods import METHODS
from summarizer.engine.ranking import Ranking
from summarizer.engine.selection import Length, Selector
from summarizer.models import Article
from summarizer.services.drafts import document_of
from summarizer.services.references import current_reference

CURVE_RATIOS = [percent / 100 for percent in range(10, 101, 10)]


class TaskScores(NamedTuple):
    keywords: TaskScore
    questions: TaskScore


class ArticleComparison:
    """The methods' own choices are compared: the editor's pins and focus words play no part."""

    def __init__(self, article: Article, stemmed: bool = False) -> None:
        self.article, self.stemmed = article, stemmed
        self.document: Document = document_of(article)
        self.stored = list(article.references.all())
        self.references = [current_reference(stored, article.revision.pk, self.document) for stored in self.stored]

    @cached_property
    def rankings(self) -> dict[str, Ranking]:
        return {method: Ranking(self.document, method) for method in METHODS}

    @cached_property
    def scorer(self) -> Scorer:
        return self.scorer_for(self.references)

    @cached_property
    def golds(self) -> dict[float, Gold]:
        """With one voter, the gold summary would only repeat that reference."""
        golds = {ratio: gold_summary(self.document, self.references, ratio) for ratio in PAPER_RATIOS}
        return {ratio: gold for ratio, gold in golds.items() if gold and gold.voters > 1}

    @cached_property
    def agreement(self) -> Agreement | None:
        return agreement(self.document, self.references, self.stemmed)

    def scorer_for(self, references: list[Reference]) -> Scorer:
        return Scorer(self.document, references, self.stemmed)

    def extract(self, method: str, length: Length) -> list[Sentence]:
        return Selector(self.rankings[method]).select(length)[0]

    def by_method(self, length: Length) -> dict[str, Comparison]:
        return {method: self.scorer.score(self.extract(method, length)) for method in METHODS}

    def rouge1_curves(self) -> dict[str, list[float]]:
        lengths = [Length("ratio", ratio) for ratio in CURVE_RATIOS]
        return {method: self.scorer.rouge1_curve(ranking, lengths) for method, ranking in self.rankings.items()}

    def tasks(self, method: str, lengths: list[Length]) -> list[TaskScores]:
        questions = [Question(question.text, question.passage) for question in self.article.questions.all()]
        tasks = keyword_task(self.document, self.article.keywords), question_task(self.document, questions)
        extracts = (self.extract(method, length) for length in lengths)
        return [TaskScores(*(task.score(extract) for task in tasks)) for extract in extracts]
