"""Fitting a desk's profile: the shipped model, with a weight on each of a few plain tastes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from summarizer.engine.evaluation import Interval, paired_bootstrap
from summarizer.engine.messages import InputError, Message
from summarizer.engine.methods import Ranker
from summarizer.engine.methods.learned import TASTE_WORTH, passages_with
from summarizer.engine.methods.learned.model import Model, load_model
from summarizer.engine.methods.learned.tastes import TASTES, Tastes
from summarizer.engine.ranking import Ranking
from summarizer.engine.training.examples import Example, Lesson, prepare
from summarizer.engine.training.regression import Moments, add_up
from summarizer.engine.words import Floats

FEWEST_EXAMPLES = 10
_FOLDS = 5
_CAUTION = 2.5  # the ridge: how hard each taste is pulled towards 0, where the starting model has it
_LEAST_TRUST = 0.01  # ROUGE gained for a point of the starting model's score


@dataclass(frozen=True)
class FittedProfile:
    model_bytes: bytes
    profile_score: float  # mean ROUGE-1 F, each article scored by a profile that was fitted without it
    default_score: float
    interval: Interval  # of the first less the second
    examples: int  # how many were usable
    shifts: dict[Message, float]  # above 0, the desk likes this more than the default does; largest first


def fit_profile(
    examples: Iterable[Example],
    progress: Callable[[int, int], None] | None = None,
) -> FittedProfile:
    """`progress(done, total)` is called as it works."""
    examples = list(examples)
    model, report, total = load_model(), progress or (lambda done, total: None), 2 * len(examples)
    # Articles are analysed again for scoring, since ten thousand documents would not fit a small server's memory.
    usable: dict[int, Moments] = {}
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
            rankings = (Ranking(lesson.document, Ranker("learned", profile)) for profile in (held_out[folds[n]], None))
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


def gather_evidence(lesson: Lesson, model: Model) -> Moments | None:
    """From the passage that the references are most about. None if they prefer no sentence to another."""
    gains = lesson.gains
    passage = max(passages_with(model, lesson.document), key=lambda passage: np.ptp(gains[passage.indexes]))
    if not np.ptp(gains[passage.indexes]):
        return None
    tastes = Tastes(lesson.document).table(passage.judgement.story)
    return Moments.of(
        np.column_stack([(passage.alone() + passage.merit()) / TASTE_WORTH, tastes]), gains[passage.indexes]
    )


def fit_tastes(evidence: Sequence[Moments]) -> Floats:
    """A ridge regression of gains on the starting model's score and the tastes, in units of that score.

    The score has a free weight, or a desk that is merely less predictable than most would seem to have tastes.
    """
    gram, cross = add_up(evidence)
    trust, *weights = np.linalg.solve(gram + np.diag([1e-6] + [_CAUTION] * len(TASTES)), cross).tolist()
    tastes: Floats = np.array(weights) / max(trust, _LEAST_TRUST)
    return tastes
