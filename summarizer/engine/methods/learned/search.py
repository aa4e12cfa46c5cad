"""Searching one passage for the set of sentences that is worth most, less the cost of its likely faults."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from summarizer.engine.methods.choosing import Step
from summarizer.engine.methods.learned.judgement import Judgement
from summarizer.engine.methods.learned.network import Singles
from summarizer.engine.words import Flags, Floats, Integers

BEAM = 16
_LEAST_SHARE = 0.55  # of its room that an extract should fill
_MOST_UNUSED = 3  # sentences' worth of room
_SHORTFALL_COST = 1.5  # for each sentence's worth of room below that
_MENDS = 0.25  # a sentence that saves the ones before it this much cost enters with them
_LARGEST_GROUP = 4
_SHORTER, _LONGER = (0.5,), (1.5, 2)  # times the usual size


@dataclass(frozen=True)
class Search:
    judgement: Judgement
    worth: Floats
    kept: Flags
    free: Flags  # neither kept nor dropped

    def values(self, sets: Singles) -> Floats:
        return sets @ self.worth - self.judgement.cost(sets)

    def best(self, costs: Integers, room: float, *, fills: bool = False) -> Flags:
        """By beam search. Unless it `fills` the room, it stops short rather than pad. Kept sentences take no room."""
        mean, pinned, costs = float(costs.mean()), float(costs @ self.kept), costs * self.free
        usable = min(room, float(costs @ np.exp(-self.judgement.junk)))
        least = max(_LEAST_SHARE * (usable + pinned) - pinned, usable - _MOST_UNUSED * mean)
        shortfall_cost = _SHORTFALL_COST / mean
        beam = self.kept[None].astype(np.float32)
        best, best_value = beam[0], -np.inf
        if self.kept.any():
            best_value = self.values(beam)[0] - shortfall_cost * max(0, least)
        while True:
            rows, added = np.nonzero((beam == 0) & self.free & ((beam @ costs)[:, None] + costs <= room))
            if not len(rows):
                return best > 0
            sets = beam[rows]
            sets[np.arange(len(rows)), added] = 1
            values = self.values(sets)
            beam = sets[_best_distinct(values, sets)]
            values -= shortfall_cost * np.maximum(0, least - sets @ costs)
            if fills or values.max() > best_value:
                best, best_value = sets[values.argmax()], values.max()

    def steps(self, usual: int) -> Iterator[Step]:
        """Every free sentence, by its place, in nested extracts that pass through the best one of `usual` sentences.

        At a few other sizes they pass through the best set that nests with that one.
        """
        anchors = [(usual, self._grown(self.kept, self.free, usual))]
        for size in (round(usual * times) for times in _SHORTER):
            anchors.insert(0, (size, self._grown(self.kept, anchors[0][1], max(1, size))))
        for size in (round(usual * times) for times in _LONGER):
            anchors.append((size, self._grown(anchors[-1][1], self.free, size)))
        chosen, held, last_size = self.kept, int(self.kept.sum()), 0
        for size, anchor in [*anchors, (0, self.kept | self.free)]:
            for group in self._groups(chosen, anchor & ~chosen):
                held += len(group)
                yield Step(group, max(0, last_size + 1 - held))
            chosen, last_size = anchor, size

    def _grown(self, chosen: Flags, allowed: Flags, size: int) -> Flags:
        search = replace(self, kept=chosen, free=allowed & ~chosen)
        return search.best(np.ones(len(chosen), np.int64), size - int(chosen.sum()))

    def _groups(self, chosen: Flags, allowed: Flags) -> list[list[int]]:
        """The best next sentence, again and again. The very first stands alone, for the shortest extract."""
        now, left = chosen.astype(np.float32), allowed.nonzero()[0].tolist()
        groups: list[list[int]] = []
        hanging, each_alone = np.zeros(len(now), np.float32), np.eye(len(now), dtype=np.float32)
        while left:
            sets = now + each_alone[left]
            best = int(self.values(sets).argmax()) if len(left) > 1 else 0
            before, hanging = hanging, self.judgement.hanging(sets[best : best + 1])[0]
            may_join = groups and len(groups[-1]) < _LARGEST_GROUP and now.sum() > 1
            if not (may_join and (before - hanging)[groups[-1]].sum() > _MENDS):
                groups.append([])
            groups[-1].append(left.pop(best))
            now = sets[best]
        return groups


def _best_distinct(values: Floats, sets: Singles) -> list[int]:
    """The beam: one set can be reached from several smaller ones."""
    found: dict[bytes, int] = {}
    for n in (-values).argsort(kind="stable").tolist():
        found.setdefault(sets[n].tobytes(), n)
        if len(found) == BEAM:
            break
    return list(found.values())
