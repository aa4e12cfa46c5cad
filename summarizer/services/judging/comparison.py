"""An article's references, set beside the editor's brief and what each method would choose."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from summarizer.engine import Brief, Document, InputError, Sentence
from summarizer.engine.document import Roles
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
from summarizer.engine.evaluation.articles import hide_giveaway
from summarizer.engine.methods import DEFAULT_METHOD, METHODS, Ranker
from summarizer.engine.ranking import Ranking
from summarizer.engine.selection import Length, Selector
from summarizer.engine.words.tokens import count_words
from summarizer.models import Profile
from summarizer.services.articles.recent import Analysed
from summarizer.services.articles.revisions import roles_of, stated_kind
from summarizer.services.drafts.workspace import Workspace
from summarizer.services.judging.profiles import ranker_for
from summarizer.services.judging.references import current_reference

CURVE_RATIOS = [percent / 100 for percent in range(10, 101, 10)]
Entrant = str | Profile  # a method's name, or a desk's profile
Extracts = Iterable[Iterable[Sentence]]
# ROUGE-L costs the article's words times the references'. Beyond this, the slider would lag.
_MOST_WORD_PAIRS = 5_000_000


class TaskScores(NamedTuple):
    keywords: TaskScore
    questions: TaskScore


class Bench:
    """A text and its references. What does not depend on the length is worked out `once`, and not at every move."""

    def __init__(self, analysed: Analysed, references: tuple[Reference, ...], stemmed: bool, in_order: bool) -> None:
        self.document, self._once = analysed.document, analysed.once
        self.references, self._options = references, (stemmed, in_order)

    @cached_property
    def scorer(self) -> Scorer:
        return self.scorer_for(self.references)

    @property
    def golds(self) -> dict[float, Gold]:
        return self._once(_golds, self.references)

    @property
    def agreement(self) -> Agreement | None:
        return self._once(agreement, self.references, *self._options)

    def alignment(self, reference: Reference) -> Alignment:
        return self._once(align, reference.text)

    def scorer_for(self, references: tuple[Reference, ...]) -> Scorer:
        return self._once(Scorer, references, *self._options)

    def extract(self, entrant: Entrant, length: Length) -> list[Sentence]:
        return self._selector(entrant).select(length)[0]

    def count_words(self, indexes: Iterable[int]) -> int:
        return sum(map(self._once(_published_words).__getitem__, indexes))

    def rouge1_curves(self, entrants: Sequence[Entrant]) -> dict[Entrant, list[float]]:
        curves = self._once(_rouge1_curves, tuple(map(self._selector, entrants)), self.scorer)
        return dict(zip(entrants, curves, strict=True))

    def tasks(self, keywords: str, questions: tuple[Question, ...], extracts: Extracts) -> list[TaskScores]:
        tasks = self._once(keyword_task, keywords), self._once(question_task, questions)
        read = (list(extract) if any(task.items for task in tasks) else [] for extract in extracts)
        return [TaskScores(*(task.score(extract) for task in tasks)) for extract in read]

    def _selector(self, entrant: Entrant) -> Selector:
        chosen = (entrant, None) if isinstance(entrant, str) else (DEFAULT_METHOD, entrant)
        return self._once(_selector, ranker_for(*chosen))


class ArticleComparison:
    """The methods choose alone, without the editor's pins and focus words, from the text that a report gives them.

    `own` has the article as the editor has it. So has `methods`, unless its headline gives a reference away.
    """

    def __init__(self, workspace: Workspace, stemmed: bool = False, is_hurried: bool = False) -> None:
        self.workspace, analysed, article = workspace, workspace.analysed, workspace.article
        self.stored = list(article.references.all())

        def find(text: str) -> Alignment:
            return analysed.once(align, text)

        references = tuple(current_reference(stored, article.revision.pk, find) for stored in self.stored)
        words = analysed.once(_count_words, references)
        self.has_order = not is_hurried or words * len(analysed.document.words.keys) <= _MOST_WORD_PAIRS
        self.own = self.methods = Bench(analysed, references, stemmed, self.has_order)
        if hidden := analysed.once(_hidden, references, stated_kind(self.stored), roles_of(article.revision)):
            self.methods = Bench(*hidden, stemmed, self.has_order)

    @cached_property
    def brief(self) -> Brief:
        """The editor's, with their pins and edits."""
        return self.workspace.brief

    def own_scores(self) -> Comparison:
        return self.own.scorer.score_brief(self.brief)

    def entrants(self, asked_for: Profile | None) -> list[Entrant]:
        return [*METHODS, *dict.fromkeys(filter(None, (self.workspace.settings.profile, asked_for)))]

    def at_paper_ratios(self, entrant: Entrant) -> Extracts:
        """Each is chosen only if it is read, which it is not for an article with no keywords or questions."""

        def sentences(ratio: float) -> Iterator[Sentence]:
            yield from self.methods.extract(entrant, Length("ratio", ratio))

        return map(sentences, PAPER_RATIOS)

    def by_method(self, entrants: Sequence[Entrant], length: Length) -> dict[Entrant, Comparison]:
        return {entrant: self.methods.scorer.score(self.methods.extract(entrant, length)) for entrant in entrants}

    def tasks(self, bench: Bench, extracts: Extracts) -> list[TaskScores]:
        article = self.workspace.article
        questions = tuple(Question(question.text, question.passage) for question in article.questions.all())
        return bench.tasks(article.keywords, questions, extracts)


def _hidden(
    document: Document, references: tuple[Reference, ...], kind: str | None, roles: Roles
) -> tuple[Analysed, tuple[Reference, ...]] | None:
    try:
        seen, moved = hide_giveaway(document, references, kind, roles)
    except InputError:  # nothing would be left
        return None
    return None if seen is document else (Analysed(seen), tuple(moved))


def _count_words(document: Document, references: Sequence[Reference]) -> int:
    return sum(count_words(reference.text) for reference in references)


def _published_words(document: Document) -> list[int]:
    return [count_words(sentence.published()) for sentence in document.sentences]


def _selector(document: Document, ranker: Ranker) -> Selector:
    return Selector(Ranking(document, ranker))


def _golds(document: Document, references: Sequence[Reference]) -> dict[float, Gold]:
    """With one voter, the gold summary would only repeat that reference."""
    if sum(reference.is_extractive for reference in references) < 2:
        return {}
    return {ratio: gold for ratio in PAPER_RATIOS if (gold := gold_summary(document, references, ratio))}


def _rouge1_curves(document: Document, selectors: Sequence[Selector], scorer: Scorer) -> list[list[float]]:
    lengths = [Length("ratio", ratio) for ratio in CURVE_RATIOS]
    return [scorer.rouge1_curve(selector, lengths) for selector in selectors]
