"""Whether one method really beats another, or only did on these articles."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

RESAMPLES = 2000
_DRAWS_AT_ONCE = 1_000_000


@dataclass(frozen=True, slots=True)
class Interval:
    """A mean difference, and the range that holds it in 95% of the resamples."""

    difference: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        return self.low > 0 or self.high < 0


def paired_bootstrap(scores: ArrayLike, baseline: ArrayLike, resamples: int = RESAMPLES, seed: int = 0) -> Interval:
    """The percentile interval of mean(scores - baseline). Each holds one score an article, in the same order."""
    first, second = np.asarray(scores, np.float64), np.asarray(baseline, np.float64)
    if first.ndim != 1 or first.shape != second.shape or not first.size:
        raise ValueError("A paired bootstrap needs two equally long lists of scores, neither empty.")
    return bootstrap_columns((first - second)[:, None], resamples, seed)[0]


def bootstrap_columns(differences: ArrayLike, resamples: int = RESAMPLES, seed: int = 0) -> list[Interval]:
    """An interval for each column of a table with a row an article. The columns share their resamples."""
    table = np.asarray(differences, np.float64)
    count = len(table)
    generator = np.random.default_rng(seed)
    step = max(1, _DRAWS_AT_ONCE // count)
    means = []
    for done in range(0, resamples, step):
        draws = generator.integers(count, size=(min(step, resamples - done), count))
        times_drawn = np.array([np.bincount(draw, minlength=count) for draw in draws], np.float64)
        means.append(times_drawn @ table / count)
    lows, highs = np.percentile(np.concatenate(means), [2.5, 97.5], axis=0).tolist()
    return list(map(Interval, table.mean(axis=0).tolist(), lows, highs))
