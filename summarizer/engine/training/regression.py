"""Feature weights by regression on the ROUGE that each sentence gains (Gupta and Lehal)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from summarizer.engine.document import Role
from summarizer.engine.methods.weighted import LABELS
from summarizer.engine.training.examples import Lesson
from summarizer.engine.words import Floats

_FIXED = {"headline": 1.0, "next_line": 1.0}  # these features are 10 and 9, as in the paper
_FITTED = [name for name in LABELS if name not in _FIXED]
_LEAST_WEIGHT = 0.001  # in ROUGE gained: each of the paper's features counts for something


class Moments(NamedTuple):
    """One article's part in the normal equations."""

    gram: Floats
    cross: Floats

    @classmethod
    def of(cls, table: Floats, gains: Floats, weight: float = 1) -> "Moments":
        """`table` has a row a sentence. Only differences within an article rank them, so each column is centred."""
        rows = max(1, len(table))
        centred = table - table.sum(axis=0) / rows
        return cls(weight / rows * centred.T @ centred, weight / rows * centred.T @ gains)


def add_up(articles: Sequence[Moments]) -> Moments:
    return Moments(*(np.sum(parts, axis=0) for parts in zip(*articles, strict=True)))


def moments_of(lesson: Lesson, features: dict[str, Floats], weight: float) -> Moments:
    """For the `weighted` method's features."""
    body = lesson.document.has_role(Role.BODY)
    return Moments.of(np.column_stack([features[name] for name in _FITTED])[body], lesson.gains[body], weight)


def fit_weights(articles: Sequence[Moments]) -> dict[str, float]:
    """The fitted weights add up to 1. No fitted feature exceeds 1, so headline, next line and body keep that order."""
    from scipy.optimize import lsq_linear

    gram, cross = add_up(articles)
    root = np.linalg.cholesky(gram + 1e-9 * np.eye(len(gram)))
    weights = lsq_linear(root.T, np.linalg.solve(root, cross), (_LEAST_WEIGHT, np.inf), method="bvls").x
    return _FIXED | dict(zip(_FITTED, (weights / weights.sum()).round(3).tolist(), strict=True))
