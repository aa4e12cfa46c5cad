"""One brief from several reports: the first one's own extract, and then whatever adds most to it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np

from summarizer.engine.document import Document
from summarizer.engine.lengths import Pins
from summarizer.engine.merging.growing import GrowingBrief
from summarizer.engine.merging.reading import Reading
from summarizer.engine.messages import Message
from summarizer.engine.methods import Ranker
from summarizer.engine.methods.choosing import FOCUS, Chooser, Step
from summarizer.engine.methods.learned import judge_of
from summarizer.engine.words import Floats, Integers
from summarizer.engine.words.tokens import count_words

_OWN_RANK = Message("Ranks high in its own report")
_FIGURE = Message("Gives a figure on which the reports differ")
_RANK_WORTH = 0.1  # for a report's best sentence
_FIGURE_WORTH = 0.5  # such as a toll that has risen
_FOCUS_WORTH = 20  # more than any likely fault costs
_CORE_WORDS, _CORE_SHARE = 60, 0.6  # the first report's own extract may take this many words, or this share of a cap
_FULL_ENOUGH = 0.6  # of a cap; after that, a sentence is not taken merely because it fits
_SLIGHT = 0.01  # too little to give as a reason


class MergedChooser:
    """A `Chooser`. The method ranks each report apart, and the rules here hold for every method."""

    def __init__(self, reading: Reading, choosers: Sequence[Chooser], lift: Floats | None = None) -> None:
        self.reading, self.document, self._choosers = reading, reading.document, choosers
        self._ranks = np.full(len(reading.sources), np.inf)
        for first, chooser in zip(reading.firsts, choosers, strict=True):
            order = [first + index for step in chooser.steps(Pins()) for index in step.sentences]
            self._ranks[order] = np.arange(len(order))
        self._worth = {
            _OWN_RANK: _RANK_WORTH * (1 + self._ranks) ** -0.5,
            _FIGURE: _FIGURE_WORTH * reading.rivals.any(axis=1),
        }
        if lift is not None:
            self._worth[FOCUS] = _FOCUS_WORTH * lift
        self._prose = set(np.flatnonzero(self.document.is_prose).tolist())
        self._words = np.array([count_words(sentence.published()) for sentence in self.document.sentences])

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
                self._ranks[index],
            )

        return filter(is_sought, sorted(self._prose, key=order))

    def steps(self, pins: Pins) -> list[Step]:
        return self._steps(pins) if pins.kept or pins.dropped else self._unpinned_steps

    def fill(self, leads: Collection[int], pins: Pins, costs: Integers, spare: float, *, fills: bool) -> list[int]:
        room = spare + costs[list(leads)].sum()
        core_room = max(_CORE_WORDS * costs.sum() / self._words.sum(), _CORE_SHARE * room)
        groups = self._groups(pins, costs, room, core_room, fills)
        return [index for group in groups for index in group] or list(leads)

    @cached_property
    def totals(self) -> Floats:
        return sum(self.explain().values(), np.zeros(len(self._ranks)))

    def explain(self) -> Mapping[Message, Floats]:
        return self._reasons

    @cached_property
    def _reasons(self) -> dict[Message, Floats]:
        """A sentence scores what it adds to those that rank above it."""
        order = [index for step in self._unpinned_steps for index in step.sentences]
        brief, never_taken = GrowingBrief(self.reading, self._worth, Pins()), self._prose.difference(order)
        reasons: dict[Message, Floats] = defaultdict(lambda: np.zeros(len(self._ranks)))
        for index in [*order, *never_taken]:
            for reason, gain in brief.gains([index]).items():
                reasons[reason][index] = gain if abs(gain) >= _SLIGHT else 0
            if index not in never_taken:
                brief.add([index])
        return dict(reasons)

    @cached_property
    def _unpinned_steps(self) -> list[Step]:
        return self._steps(Pins())

    def _steps(self, pins: Pins) -> list[Step]:
        """Likely junk, and what would only repeat, is in no step, so even the longest brief lacks it."""
        groups = list(self._groups(pins, self._words, np.inf, _CORE_WORDS, fills=True))
        if not groups and self._prose.isdisjoint(pins.kept):
            groups = [[index] for index in self.leads(lambda index: index not in pins.dropped)][:1]
        return [Step(sorted(group)) for group in groups]

    def _groups(self, pins: Pins, costs: Integers, room: float, core_room: float, fills: bool) -> Iterator[list[int]]:
        """What the kept sentences need, then the core, and then again and again the best that still fits."""
        brief = GrowingBrief(self.reading, self._worth, pins)
        least_spare = 0 if fills else (1 - _FULL_ENOUGH) * (room + costs[list(brief.chosen)].sum())

        def take(group: list[int]) -> Iterator[list[int]]:
            nonlocal room
            if costs[group].sum() > room:
                brief.pass_over(group[0])
            else:
                room -= costs[group].sum()
                brief.add(group)
                yield group

        for index in sorted(brief.chosen):
            if needs := (brief.with_needs(index) or [])[1:]:
                yield from take(needs)
        core = self._core(brief, costs, min(room, core_room))
        for index in filter(brief.may_take, core):
            # The method has weighed the core's needs already, so the stricter rules here must not push any of it out.
            group = brief.with_needs(index) or [index]
            yield from take(group if costs[list({*group, *core} - brief.chosen)].sum() <= room else [index])
        while True:
            group, gain = brief.best()
            if not group or (gain < 0 and room < least_spare):
                return
            yield from take(group)

    def _core(self, brief: GrowingBrief, costs: Integers, room: float) -> list[int]:
        """The first report's own extract, which is what bears out the headline. Focus words ask for something else."""
        first, own = self._choosers[0], range(len(self.document.reports[0].sentences))
        pins = Pins(brief.chosen.intersection(own), {n for n in own if not brief.may_take(n)} - brief.chosen)
        lead = next(first.leads(lambda index: pins.is_free(index) and costs[index] <= room), None)
        if lead is None or FOCUS in self._worth:
            return []
        core = first.fill([lead], pins, costs[own], room - costs[lead], fills=False)
        return sorted(core, key=self._ranks.__getitem__)
