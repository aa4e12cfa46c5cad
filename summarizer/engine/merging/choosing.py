"""One brief from several reports: the best of each in turn, no fact twice, and each sentence with all that it needs."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np

from summarizer.engine.document import Document, Role
from summarizer.engine.lengths import Pins
from summarizer.engine.merging.reading import Reading
from summarizer.engine.messages import Message
from summarizer.engine.methods import Ranker
from summarizer.engine.methods.choosing import FOCUS, Chooser, Step
from summarizer.engine.methods.learned import judge_of
from summarizer.engine.review.context import LIKELY_JUNK
from summarizer.engine.words import Floats, Integers

_OWN_RANK = Message("Ranks high in its own report")
_FACT = Message("States the main fact")
_ECHOED = Message("Other reports tell it too")
_SECOND = Message("An earlier report tells it too")
_JUNK = Message("May be a teaser, a credit or a stray line")
_DOUBT = Message("May need a sentence that is left out")
_TOLD = Message("Repeats what better sentences say")
_RANK_WORTH, _FACT_WORTH = 0.7, 0.7  # for a report's best sentence, and for one that surely states its main fact
_ECHO_WORTH = 0.1  # if every other report tells it; they share their background too, so this is small
_UNHEARD_WORTH = 0.2  # for the first thing that a report adds
_JUNK_COST, _DOUBT_COST, _TOLD_COST = 1.5, 1.2, 0.7
_SECOND_COST = 0.15  # of two tellings, the earlier report's keeps the brief in one voice
_FOCUS_WORTH = 4
_FULL_ENOUGH = 0.6  # of a cap; after that, a sentence is not taken merely because it fits
_CONTENDERS = 8


class MergedChooser:
    """A `Chooser`. The method ranks each report apart, and the rules here hold for every method."""

    def __init__(self, reading: Reading, choosers: Sequence[Chooser], lift: Floats | None = None) -> None:
        self.reading, self.document, self._choosers = reading, reading.document, choosers
        ranks, sources = np.full(len(reading.sources), np.inf), reading.sources
        for first, chooser in zip(reading.firsts, choosers, strict=True):
            order = [first + index for step in chooser.steps(Pins()) for index in step.sentences]
            ranks[order] = np.arange(len(order))
        echoes = [reading.clashes[:, sources == n].any(axis=1) & (sources != n) for n in range(len(choosers))]
        self._is_first_telling = ~np.tril(reading.clashes & (sources[:, None] != sources)).any(axis=1)
        self._reasons = {
            _OWN_RANK: _RANK_WORTH * (1 + ranks) ** -0.5,
            _FACT: _FACT_WORTH * reading.main_fact,
            _ECHOED: _ECHO_WORTH * np.sum(echoes, axis=0) / max(1, len(choosers) - 1),
            _SECOND: -_SECOND_COST * ~self._is_first_telling,
            _JUNK: -_JUNK_COST * reading.junk,
            FOCUS: _FOCUS_WORTH * (np.zeros(len(ranks)) if lift is None else lift),
        }
        self._prose = set(np.flatnonzero(self.document.is_prose).tolist())
        self._worth: Floats = np.sum(list(self._reasons.values()), axis=0)

    @classmethod
    def of(cls, document: Document, ranker: Ranker) -> "MergedChooser":
        choosers = [ranker.choose(report) for report in document.reports]
        return cls(Reading(document, list(map(judge_of, document.reports, choosers))), choosers)

    def steered(self, lift: Floats) -> "MergedChooser":
        return MergedChooser(self.reading, self._choosers, lift)

    def of_furniture(self, index: int) -> float:
        return 0

    def leads(self, is_sought: Callable[[int], bool]) -> Iterator[int]:
        def order(index: int) -> tuple[bool, bool, float]:
            return (
                self.reading.with_needs(index, (), ()) != [index],
                self.reading.sources[index] > 0,
                -self._worth[index],
            )

        return filter(is_sought, sorted(self._prose, key=order))

    def steps(self, pins: Pins) -> list[Step]:
        return self._steps(pins) if pins.kept or pins.dropped else self._unpinned_steps

    def fill(self, leads: Collection[int], pins: Pins, costs: Integers, spare: float, *, fills: bool) -> list[int]:
        groups = self._groups(pins, costs, spare + costs[list(leads)].sum(), fills)
        return [index for group in groups for index in group] or list(leads)

    @cached_property
    def totals(self) -> Floats:
        return np.sum(list(self.explain().values()), axis=0)

    def explain(self) -> Mapping[Message, Floats]:
        order = [index for step in self._unpinned_steps for index in step.sentences]
        told = np.maximum(self.reading.overlap.told_by(order), self.reading.clashes[order].any(axis=0))
        told[order] = 0
        reasons = self._reasons | {_TOLD: -_TOLD_COST * told, _DOUBT: -_DOUBT_COST * self.reading.doubts(order)}
        return {reason: values * self.document.is_prose for reason, values in reasons.items()}

    @cached_property
    def _unpinned_steps(self) -> list[Step]:
        return self._steps(Pins())

    def _steps(self, pins: Pins) -> list[Step]:
        """Likely junk, and what would only repeat, is in no step, so even the longest brief lacks it."""
        groups = list(self._groups(pins, np.zeros(len(self._worth), np.int64), np.inf, fills=True))
        if not groups and self._prose.isdisjoint(pins.kept):
            groups = [[index] for index in self.leads(lambda index: index not in pins.dropped)][:1]
        return [Step(sorted(group)) for group in groups]

    def _groups(self, pins: Pins, costs: Integers, room: float, fills: bool) -> Iterator[list[int]]:
        """First what the kept sentences need, and then again and again the best that still fits."""
        reading, chosen = self.reading, self._prose.intersection(pins.kept)
        headlines = np.flatnonzero(self.document.has_role(Role.HEADLINE)).tolist()
        barred = self._barred([*pins.kept, *headlines]) | set(pins.dropped)
        least_spare = 0 if fills else (1 - _FULL_ENOUGH) * (room + costs[list(chosen)].sum())
        candidates, unmet, has_passed_over = set(self._prose), sorted(chosen, reverse=True), False
        while True:
            if unmet:
                group = (reading.with_needs(unmet.pop(), chosen, barred) or [])[1:]
            elif not (group := self._best_group(candidates, chosen, barred, is_choosy=room < least_spare)):
                return
            if not group:
                continue
            if costs[group].sum() > room:
                candidates.discard(group[0])
                has_passed_over = True
            elif has_passed_over and room < least_spare:
                return
            else:
                room -= costs[group].sum()
                chosen.update(group)
                barred |= self._barred(group)
                yield group

    def _best_group(self, candidates: set[int], chosen: set[int], barred: set[int], is_choosy: bool) -> list[int]:
        """The first report leads if it can, since the headline is its and the brief keeps the reports' order."""
        reading, body = self.reading, sorted(chosen)
        told = reading.overlap.told_by(body)
        is_unheard = ~np.isin(reading.sources, reading.sources[body]) & self._is_first_telling
        values = self._worth + _UNHEARD_WORTH * is_unheard - _TOLD_COST * told - _DOUBT_COST * reading.doubts(body)
        values -= _TOLD_COST * reading.resembles[body].any(axis=0)
        is_useless = reading.overlap.says_nothing_new(told) | (reading.junk >= LIKELY_JUNK)
        is_useless |= is_choosy & (values < 0)
        turns = reading.sources * (not (reading.sources[body] == 0).any())
        groups: list[list[int]] = []
        for index in np.lexsort((-values, turns)).tolist():
            if len(groups) == _CONTENDERS or (groups and turns[index] > turns[groups[0][0]]):
                break
            is_free = index in candidates and index not in chosen and index not in barred and not is_useless[index]
            if is_free and (group := reading.with_needs(index, chosen, barred)):
                groups.append(group)
        return max(groups, key=lambda group: values[group].mean() + values[group[0]], default=[])

    def _barred(self, chosen: list[int]) -> set[int]:
        return set(np.flatnonzero(self.reading.clashes[chosen].any(axis=0)).tolist())
