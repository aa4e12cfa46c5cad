"""What an editor asks of an extract: its length, and the sentences that it must and must not hold."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from numbers import Real

from summarizer.engine.document import Document
from summarizer.engine.messages import InputError

DEFAULT_RATIO = 0.3


@dataclass(frozen=True)
class Length:
    unit: str = "ratio"  # or sentences, words, characters
    amount: float = DEFAULT_RATIO

    def __post_init__(self) -> None:
        is_number = isinstance(self.amount, Real) and math.isfinite(self.amount)
        if self.unit == "ratio":
            if not (is_number and 0 < self.amount <= 1):
                raise InputError("The ratio must be above 0 and at most 1: 0.3 keeps three sentences in ten.")
        elif not (is_number and self.amount >= 1 and self.amount % 1 == 0):
            raise InputError("A number of sentences, words or characters must be a whole number, 1 or more.")


@dataclass(frozen=True)
class Pins:
    """The editor's own choices, by sentence index."""

    kept: Collection[int] = ()
    dropped: Collection[int] = ()

    def is_free(self, index: int) -> bool:
        return index not in self.kept and index not in self.dropped


def sentences_in(ratio: float, document: Document) -> int:
    # Half rounds up; the 1e-9 is for halves that floats put just under, such as 0.29 × 50.
    return math.floor(ratio * document.countable + 0.5 + 1e-9)
