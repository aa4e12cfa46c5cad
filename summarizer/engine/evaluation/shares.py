"""A share of yes-or-no judgements, and how far chance may have moved it."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    value: float
    low: float
    high: float
    articles: int


def share_of(votes_by_article: Sequence[Sequence[bool]]) -> Share | None:
    """With Wilson's 95% interval. An article counts once, however many judged it: their votes are not independent."""
    means = [fmean(votes) for votes in votes_by_article if votes]
    if not means:
        return None
    value, pull = fmean(means), _Z**2 / len(means)
    centre = (value + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Share(value, max(0.0, centre - reach), min(1.0, centre + reach), len(means))
