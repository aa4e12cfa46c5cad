"""What every method returns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np

from summarizer.engine.messages import Message
from summarizer.engine.words import Floats


@dataclass(frozen=True)
class Scores:
    """A score for each sentence of a document. Higher is better, and a tie goes to the earlier sentence."""

    totals: Floats
    explain: Callable[[], Mapping[Message, Floats]]  # what each feature contributed; called only on demand

    @classmethod
    def sum_of(cls, contributions: Mapping[Message, Floats]) -> Self:
        return cls(np.sum(list(contributions.values()), axis=0), lambda: contributions)


def scaled(values: Floats) -> Floats:
    """Non-negative values as shares of the largest."""
    largest = values[values.argmax()] if len(values) else 0  # on a short array, max() is slower
    return values / largest if largest else values
