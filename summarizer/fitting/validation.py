"""Fitting on part of the corpora and scoring on the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from summarizer.engine.document import Document
from summarizer.engine.evaluation import Interval
from summarizer.engine.evaluation.bootstrap import RESAMPLES
from summarizer.engine.messages import InputError
from summarizer.engine.methods import Ranker, weighted
from summarizer.engine.methods.choosing import ByScore
from summarizer.engine.methods.learned.model import Model
from summarizer.engine.methods.learned.tastes import TASTES
from summarizer.engine.ranking import Ranking
from summarizer.engine.training.examples import Lesson, prepare
from summarizer.engine.training.regression import Moments, fit_weights, moments_of
from summarizer.engine.words import Floats
from summarizer.fitting.corpora import Row
from summarizer.fitting.merit import Case, cases_of, fit_merit
from summarizer.fitting.reader import fit_reader
from summarizer.fitting.readings import Reading

_WORDS_ONLY_WEIGHT = 0.3
_SEVERAL_SENTENCES = 2.5  # in a corpus's average reference
_PAPERS_LANGUAGES = ("pa", "mr")


@dataclass(frozen=True)
class Article:
    row: Row
    lesson: Lesson
    cases: list[Case]
    moments: Moments | None  # None for an article that only teaches words; it is never scored


@dataclass(frozen=True)
class Fitted:
    model: bytes
    weights: dict[str, float]

    def ranking(self, document: Document, method: str) -> Ranking:
        """With nothing from the shipped files, which may have been fitted on the document."""
        ranking = Ranking(document, Ranker(method, self.model))
        if method == "weighted":
            ranking.chooser = ByScore(document, weighted.score(document, self.weights))
        return ranking


def study(rows: Sequence[Row], words_only: Sequence[Row] = ()) -> Iterator[Article | None]:
    """One item a row: None if it is of no use. A corpus counts by the root of its size, so small ones have a say."""
    sizes = Counter(row.corpus for row in (*rows, *words_only))
    for n, row in enumerate((*rows, *words_only)):
        lesson, weight = prepare(row.example), sizes[row.corpus] ** -0.5
        if lesson is None:
            yield None
        elif n < len(rows):
            moments = moments_of(lesson, weighted.features(lesson.document), weight)
            yield Article(row, lesson, list(cases_of(lesson, n, weight)), moments)
        else:
            cases = cases_of(lesson, n, weight * _WORDS_ONLY_WEIGHT, has_boundaries=False)
            yield Article(row, lesson, list(cases), None)


def fit(articles: Sequence[Article], readings: Sequence[Reading], seed: int) -> Fitted:
    if not any(article.moments and len(article.cases[0].gains) > 1 for article in articles):
        raise InputError("There is nothing to fit on. Give articles of several sentences, each with a summary.")
    if not readings:
        raise InputError("There are no labelled articles. Give the corpora that the labels name, or --readings.")
    merit = fit_merit([case for article in articles for case in article.cases], seed)
    model = Model(merit, fit_reader(readings, merit.lexicon, seed), np.zeros(len(TASTES)))
    return Fitted(model.to_bytes(), fit_weights([article.moments for article in articles if article.moments]))


def score(article: Article, fitted: Fitted) -> Floats:
    """ROUGE-1 and ROUGE-2 of `lead`, `learned` and `weighted`, a row each."""
    lesson = article.lesson
    rankings = (fitted.ranking(lesson.document, method) for method in ("lead", "learned", "weighted"))
    return 100 * np.array([lesson.rouge(ranking) for ranking in rankings])


def report(results: Sequence[tuple[Article, Floats]], seed: int) -> Iterator[str]:
    """A line for each corpus, then lines for groups in which each corpus weighs alike."""
    corpora: dict[str, list[tuple[Article, Floats]]] = defaultdict(list)
    for article, scores in sorted(results, key=lambda result: result[0].row.corpus):
        corpora[article.row.corpus].append((article, scores))
    languages = {name: corpus[0][0].lesson.document.language for name, corpus in corpora.items()}
    lengths = {name: np.mean([article.lesson.length for article, _ in corpus]) for name, corpus in corpora.items()}
    groups = {name: [name] for name in corpora} | {
        "Punjabi and Marathi": [name for name in corpora if languages[name] in _PAPERS_LANGUAGES],
        "several sentences": [name for name in corpora if lengths[name] >= _SEVERAL_SENTENCES],
        "all": list(corpora),
    }
    yield f"{'':20}{'articles':>9}{'lead':>12}{'learned':>12}{'weighted':>12}{'ROUGE-1 gain':>24}{'ROUGE-2 gain':>24}"
    for label, names in groups.items():
        if tables := [np.array([scores for _, scores in corpora[name]]) for name in names]:
            means = np.mean([table.mean(axis=0) for table in tables], axis=0)
            gains = [mean_of_corpora([table[:, 1, n] - table[:, 0, n] for table in tables], seed) for n in range(2)]
            yield "".join(
                [
                    f"{label:20}{sum(map(len, tables)):9}",
                    *(f"{f'{one:.1f}/{two:.1f}':>12}" for one, two in means),
                    *(f"{f'{gain.difference:+.1f} ({gain.low:+.1f} to {gain.high:+.1f})':>24}" for gain in gains),
                ]
            )


def mean_of_corpora(differences: Sequence[Floats], seed: int) -> Interval:
    """The paired bootstrap, with articles resampled within each corpus so that corpora keep their equal weights."""
    generator = np.random.default_rng(seed)
    means = [generator.choice(corpus, (RESAMPLES, len(corpus))).mean(axis=1) for corpus in differences]
    low, high = np.percentile(np.mean(means, axis=0), [2.5, 97.5]).tolist()
    return Interval(float(np.mean([corpus.mean() for corpus in differences])), low, high)
