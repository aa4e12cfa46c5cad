"""A merged brief as it grows: what it has told, what that rules out, and what any more would add or risk."""

from collections.abc import Mapping

import numpy as np

from summarizer.engine.document import Role
from summarizer.engine.lengths import Pins
from summarizer.engine.merging.reading import Reading
from summarizer.engine.messages import Message
from summarizer.engine.methods.learned.judgement import REPEAT_WEIGHT
from summarizer.engine.review.context import LIKELY_JUNK
from summarizer.engine.words import Floats

_FACT = Message("States the main fact")
_JUNK = Message("May be a teaser, a credit or a stray line")
_DOUBT = Message("May need a sentence that is left out")
_TOLD = Message("Repeats what better sentences say")
_HEADLINE_FACT_WORTH, _OTHER_FACT_WORTH = 2, 1.5  # in the units of the default method's costs
_CONTENDERS = 12


class GrowingBrief:
    def __init__(self, reading: Reading, worth: Mapping[Message, Floats], pins: Pins) -> None:
        """`worth` is what each sentence has whatever else is chosen."""
        self._reading, self._worth, document = reading, worth, reading.document
        self.chosen: set[int] = set()
        self.barred = set(pins.dropped) | reading.clashing(np.flatnonzero(document.has_role(Role.HEADLINE)).tolist())
        self._is_open = document.is_prose & (reading.junk < -np.log(1 - LIKELY_JUNK))
        self._repeats = np.zeros(len(reading.sources))
        fact_worth = reading.main_fact * np.where(reading.sources, _OTHER_FACT_WORTH, _HEADLINE_FACT_WORTH)
        statements = np.flatnonzero(fact_worth)
        self._stands_in, self._untold = reading.stands_in[:, statements], fact_worth[statements]
        self.add([index for index in pins.kept if document.is_prose[index]])

    def add(self, group: list[int]) -> None:
        self.chosen.update(group)
        self.barred |= self._reading.clashing(group)
        self._repeats += self._reading.repeat_costs[group].sum(axis=0)
        self._untold *= self._left_untold(group)

    def pass_over(self, index: int) -> None:
        """It may still come as another's need."""
        self._is_open[index] = False

    def may_take(self, index: int) -> bool:
        return self._is_open[index] and index not in self.chosen and index not in self.barred

    def with_needs(self, index: int) -> list[int] | None:
        return self._reading.with_needs(index, self.chosen, self.barred)

    def best(self) -> tuple[list[int], float]:
        """The group that would add most, and how much. The first report leads if it can: the headline is its."""
        reading, chosen = self._reading, list(self.chosen)
        is_open = self._is_open & ~reading.overlap.is_nothing_new(chosen)
        is_open[[*chosen, *self.barred]] = False
        turns = reading.sources * (0 not in reading.sources[chosen])
        promise = sum(self._worth.values()) + self._stands_in @ self._untold
        order = np.lexsort((reading.junk + REPEAT_WEIGHT * self._repeats - promise, turns))
        groups: list[list[int]] = []
        for index in order[is_open[order]].tolist():
            if len(groups) == _CONTENDERS or (groups and turns[index] > turns[groups[0][0]]):
                break
            if group := self.with_needs(index):
                groups.append(group)
        gains = ((group, sum(self.gains(group).values())) for group in groups)
        return max(gains, key=lambda found: found[1] / len(found[0]) ** 0.5, default=([], 0))

    def gains(self, group: list[int]) -> dict[Message, float]:
        """What sentences of one report would add, by reason."""
        reading = self._reading
        repeats = self._repeats[group].sum() + reading.repeat_costs[np.ix_(group, group)].sum() / 2
        return {reason: values[group].sum() for reason, values in self._worth.items()} | {
            _FACT: float((1 - self._left_untold(group)) @ self._untold),
            _JUNK: -reading.junk[group].sum(),
            _TOLD: -REPEAT_WEIGHT * repeats,
            _DOUBT: -reading.added_doubt(group, self.chosen),
        }

    def _left_untold(self, group: list[int]) -> Floats:
        return np.asarray((1 - self._stands_in[group]).prod(axis=0))
