"""Fitting a desk's profile: the shipped model, with a weight on each of a few plain tastes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from summarizer.engine.evaluation import Interval, paired_bootstrap
from summarizer.engine.messages import InputError, Message
from summarizer.engine.methods.learned.features import read_features
from summarizer.engine.methods.learned.model import Model, load_model
from summarizer.engine.methods.learned.story import stories_of
from summarizer.engine.methods.learned.tastes import TASTES, Tastes
from summarizer.engine.ranking import Ranking
from summarizer.engine.training.descent import softmax_within
from summarizer.engine.training.examples import Example, Lesson, prepare, wanted
from summarizer.engine.words import Floats

FEWEST_EXAMPLES = 10
_FOLDS = 5
_CAUTION = 2.0  # how hard the weights are pulled towards the starting model, in examples
_LEAST_TRUST = 0.25  # in the starting model's scores


@dataclass(frozen=True)
class FittedProfile:
    model_bytes: bytes
    profile_score: float  # mean ROUGE-1 F, each article scored by a profile that was fitted without it
    default_score: float
    interval: Interval  # of the first less the second
    examples: int  # how many were usable
    shifts: dict[Message, float]  # above 0, the desk likes this more than the default does; largest first


class Evidence(NamedTuple):
    table: Floats  # a row a sentence: the starting model's score, then the tastes
    wanted: Floats


def fit_profile(
    examples: Iterable[Example],
    progress: Callable[[int, int], None] | None = None,
    start: bytes | None = None,
) -> FittedProfile:
    """`progress(done, total)` is called as it works. `start` is a model to begin from in place of the shipped one."""
    examples = list(examples)
    model, report, total = load_model(start), progress or (lambda done, total: None), 2 * len(examples)
    # Articles are analysed again for scoring, since ten thousand documents would not fit a small server's memory.
    usable: dict[int, Evidence] = {}
    for n, example in enumerate(examples):
        lesson = prepare(example)
        if lesson and (evidence := gather_evidence(lesson, model)):
            usable[n] = evidence
        report(n + 1, total)
    # Copies of one article share a fold, or each would be scored by a profile that had seen it.
    articles = {text: n for n, text in enumerate(dict.fromkeys(examples[n].text for n in usable))}
    if len(articles) < FEWEST_EXAMPLES:
        raise InputError(
            "A profile needs at least %(fewest)s articles with a reference that shares words with the article, and"
            " there are %(count)s. Add references.",
            fewest=FEWEST_EXAMPLES,
            count=len(articles),
        )
    folds = {n: articles[examples[n].text] % _FOLDS for n in usable}
    held_out = [
        replace(model, tastes=fit_tastes([usable[n] for n in usable if folds[n] != fold])).to_bytes()
        for fold in range(_FOLDS)
    ]
    scores = []
    for n, example in enumerate(examples):
        if n in usable and (lesson := prepare(example)):
            rankings = (Ranking(lesson.document, "learned", profile) for profile in (held_out[folds[n]], start))
            scores.append([lesson.rouge(ranking)[0] for ranking in rankings])
        report(len(examples) + n + 1, total)
    with_profile, by_default = np.array(scores).T
    tastes = fit_tastes(list(usable.values()))
    return FittedProfile(
        model_bytes=replace(model, tastes=tastes).to_bytes(),
        profile_score=float(with_profile.mean()),
        default_score=float(by_default.mean()),
        interval=paired_bootstrap(with_profile, by_default),
        examples=len(usable),
        shifts=dict(sorted(zip(TASTES, tastes.tolist(), strict=True), key=lambda shift: -abs(shift[1]))),
    )


def gather_evidence(lesson: Lesson, model: Model) -> Evidence | None:
    """From the story that the references are most about. None if they prefer no sentence to another."""
    gains = lesson.gains
    story = max(stories_of(lesson.document), key=lambda story: np.ptp(gains[story.indexes]))
    if not np.ptp(gains[story.indexes]):
        return None
    features = read_features(story, model.lexicon)
    merits = model.merits(features, model.chances(features))
    return Evidence(np.column_stack([merits, Tastes(lesson.document).table(story)]), wanted(gains[story.indexes]))


def fit_tastes(evidence: Sequence[Evidence]) -> Floats:
    """The ranking loss of the shipped fit, with a ridge penalty on any departure from the starting model."""
    from scipy.optimize import minimize

    table, targets = np.vstack([each.table for each in evidence]), np.concatenate([each.wanted for each in evidence])
    groups = np.arange(len(evidence)).repeat([len(each.wanted) for each in evidence])
    start = np.array([1.0, *np.zeros(len(TASTES))])

    def loss(weights: Floats) -> tuple[float, Floats]:
        chances, departure = softmax_within(groups, table @ weights), weights - start
        value = _CAUTION / 2 * departure @ departure - targets @ np.log(chances + 1e-300)
        return float(value), _CAUTION * departure + (chances - targets) @ table

    # The starting scores get a weight too, or a desk that is merely less predictable would seem to have tastes.
    bounds = [(_LEAST_TRUST, None)] + [(None, None)] * len(TASTES)
    weights = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds).x
    tastes: Floats = weights[1:] / weights[0]
    return tastes
