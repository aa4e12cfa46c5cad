"""The judged passages of a document, and how an extract is shared out among them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain

import numpy as np

from summarizer.engine.lengths import DEFAULT_RATIO, Pins, sentences_in
from summarizer.engine.messages import Message
from summarizer.engine.methods.choosing import FOCUS, Step, stories_told
from summarizer.engine.methods.learned.judge import Judge
from summarizer.engine.methods.learned.judgement import REPEAT_WEIGHT, Judgement
from summarizer.engine.methods.learned.search import Search
from summarizer.engine.methods.learned.story import Story
from summarizer.engine.methods.learned.tales import as_tale
from summarizer.engine.methods.scores import Scores
from summarizer.engine.words import Flags, Floats, Integers

_WANTED = Message("The kind of sentence that editors keep")
_FACT = Message("States the main fact")
_PART = Message("Tells a part of the tale")
_JUNK = Message("May be a teaser, a credit or a stray line")
_HANGS = Message("Needs a sentence that ranks lower")
_COMPLETES = Message("Completes a sentence that ranks higher")
_REPEATS = Message("Repeats what better sentences say")
_SHARED = Message("Shared with the sentences that are chosen with it")
_WANTED_WORTH = 0.005  # for each word that the editor's own extract is expected to hold
_FOCUS_WORTH = 20  # more than any likely fault costs
_SLIGHT = 0.01  # too little to give as a reason
_FEWEST_IN_PASSAGE = 3  # sentences' worth of room, before a long story's extract moves on to another passage


@dataclass(frozen=True)
class Passage:
    story: Story
    judge: Callable[[], Judgement]
    wishes: Mapping[Message, Floats]  # worth by the desk's tastes and the editor's focus
    has_lead: bool
    merit: Callable[[], Floats]  # more worth, for an extract whose length is a number of sentences
    _unpinned_steps: dict[int, list[Step]] = field(default_factory=dict, init=False)  # by the usual size

    @cached_property
    def judgement(self) -> Judgement:
        return self.judge() if self.has_lead else as_tale(self.judge())

    @property
    def worth(self) -> Mapping[Message, Floats]:
        return {_WANTED: _WANTED_WORTH * self.story.lengths * self.judgement.wanted, **self.wishes}

    @property
    def indexes(self) -> Integers:
        return self.story.indexes

    @property
    def has_focus(self) -> bool:
        return FOCUS in self.wishes and bool(self.wishes[FOCUS].any())

    def focused(self, places: list[int]) -> bool:
        return FOCUS in self.wishes and bool(self.wishes[FOCUS][places].any())

    def among(self, indexes: Collection[int]) -> Flags:
        return np.array([index in indexes for index in self.indexes.tolist()])

    def free(self, pins: Pins) -> Flags:
        return np.array(list(map(pins.is_free, self.indexes.tolist())))

    def search(self, pins: Pins) -> Search:
        return Search(self.judgement, np.sum(list(self.worth.values()), axis=0), self.among(pins.kept), self.free(pins))

    def steps(self, pins: Pins, usual: int) -> list[Step]:
        """A pin in another passage changes nothing here, so only its own is searched again."""
        if not self.free(pins).all():
            return list(self.search(pins).steps(usual))
        if usual not in self._unpinned_steps:
            self._unpinned_steps[usual] = list(self.search(pins).steps(usual))
        return self._unpinned_steps[usual]

    def alone(self) -> Floats:
        """The value of each sentence as the whole extract."""
        return self.search(Pins()).values(np.eye(len(self.indexes), dtype=np.float32))

    def gains(self, order: list[int]) -> dict[Message, Floats]:
        """What each sentence adds to those before it in `order`, which holds every place."""
        judgement, ranks = self.judgement, np.argsort(order)
        sets = (ranks < np.arange(len(order) + 1)[:, None]).astype(np.float32)
        hanging, repeats = judgement.hanging(sets), REPEAT_WEIGHT * (judgement.repeats + judgement.repeats.T)
        return {
            _FACT if self.has_lead else _PART: -np.diff(judgement.missing_fact(sets))[ranks].astype(np.float64),
            _JUNK: -judgement.junk.astype(np.float64),
            _HANGS: -hanging[ranks, np.arange(len(order))].astype(np.float64),
            _COMPLETES: -(np.diff(hanging, axis=0) * sets[:-1]).sum(axis=1, dtype=np.float64)[ranks],
            _REPEATS: -(sets[ranks] * repeats).sum(axis=1, dtype=np.float64),
            **self.worth,
        }


class Plan:
    """The default method's `Chooser`."""

    def __init__(self, judge: Judge, passages: Sequence[Passage]) -> None:
        self.document, self.judge, self.passages = judge.document, judge, passages

    def steered(self, lift: Floats) -> "Plan":
        passages = [replace(p, wishes={**p.wishes, FOCUS: _FOCUS_WORTH * lift[p.indexes]}) for p in self.passages]
        return Plan(self.judge, passages)

    def of_furniture(self, index: int) -> float:
        return 0

    def leads(self, is_sought: Callable[[int], bool]) -> Iterator[int]:
        """A page's stories keep its order. A passage that has nothing sought is not judged."""
        openings_first = sorted(self.passages, key=lambda passage: passage.story.skipped > 0)
        with_focus = [passage for passage in openings_first if passage.has_focus]
        for is_focused, passages in ((True, with_focus), (False, openings_first)):
            for passage in passages:
                indexes = passage.indexes.tolist()
                if any(map(is_sought, indexes)):
                    best_first = (-passage.alone()).argsort(kind="stable").tolist()
                    yield from filter(is_sought, (indexes[n] for n in best_first if passage.focused([n]) == is_focused))

    def steps(self, pins: Pins) -> list[Step]:
        """Each passage keeps to its share."""
        prose = sum(len(passage.indexes) for passage in self.passages)
        usual = sentences_in(DEFAULT_RATIO, self.document)
        usual -= sum(not self.document.is_prose[index] for index in pins.kept)
        queue = []
        for passage, turn in zip(self.passages, _spread(len(self.passages)), strict=True):
            indexes, held = passage.indexes, int(passage.among(pins.kept).sum())
            steps = passage.steps(pins, max(1, round(usual * len(indexes) / prose)))
            lifted = [n for n, step in enumerate(steps) if passage.focused(step.sentences)]
            for n, step in enumerate(steps):
                is_unfocused = not lifted or n > lifted[-1]
                queue.append(
                    (is_unfocused, held / len(indexes), turn, Step(indexes[step.sentences].tolist(), step.wait))
                )
                held += len(step.sentences)
        return [step for *_, step in sorted(queue)]

    def fill(
        self, leads: Collection[int], pins: Pins, costs: Integers, spare: float, *, fills: bool = False
    ) -> list[int]:
        sentences = self.document.sentences
        stories = stories_told(self.document, chain(leads, pins.kept))
        passages = [passage for passage in self.passages if sentences[passage.indexes[0]].story in stories]
        paid = [int(costs[passage.indexes] @ passage.among(leads)) for passage in passages]
        shares = _shares(passages, pins, paid, costs, spare)
        chosen: list[int] = []
        left, share_left = spare, sum(shares)
        for passage, stake, share in zip(passages, paid, shares, strict=True):
            if share or stake:
                room = stake + (round(left * share / share_left) if share else 0)
                search = passage.search(pins)
                if fills and passage.has_lead:
                    search = replace(search, worth=search.worth + passage.merit())
                taken = passage.indexes[search.best(costs[passage.indexes], room, fills=fills) & search.free]
                chosen += taken.tolist()
                left, share_left = left + stake - costs[taken].sum(), share_left - share
        if fills and left > 0:
            rest = (index for step in self.steps(pins) for index in step.sentences if sentences[index].story in stories)
            taken_already = set(chosen)
            chosen += [index for index in rest if index not in taken_already][: int(left)]
        return chosen

    @cached_property
    def order(self) -> list[int]:
        return [index for step in self.steps(Pins()) for index in step.sentences]

    @property
    def totals(self) -> Floats:
        return self._scores.totals

    def explain(self) -> Mapping[Message, Floats]:
        return self._scores.explain()

    @cached_property
    def _scores(self) -> Scores:
        """A sentence scores what it adds to those that rank above it."""
        size = len(self.document.sentences)
        ranks = np.zeros(size, np.int64)
        ranks[self.order] = np.arange(len(self.order))
        reasons: dict[Message, Floats] = defaultdict(lambda: np.zeros(size))
        for passage in self.passages:
            for reason, gains in passage.gains(ranks[passage.indexes].argsort().tolist()).items():
                reasons[reason][passage.indexes] = np.where(abs(gains) < _SLIGHT, 0, gains)
        added = np.sum([np.zeros(size), *reasons.values()], axis=0)[self.order]
        totals = np.zeros(size)
        totals[self.order] = _never_rising(added.tolist())
        reasons[_SHARED][self.order] = (totals[self.order] - added).round(9)
        return Scores(totals, lambda: dict(reasons))


def _shares(passages: Sequence[Passage], pins: Pins, paid: Sequence[int], costs: Integers, spare: float) -> list[int]:
    """The weight of each passage in the spare room. A short extract of a long report keeps to a few passages."""
    sizes = [int(costs[passage.indexes] @ passage.free(pins)) for passage in passages]
    shares, turns = [0] * len(passages), _spread(len(passages))
    room = spare + sum(paid)
    for n in sorted(range(len(passages)), key=lambda n: (not paid[n], not passages[n].has_focus, turns[n])):
        passage = passages[n]
        least = costs[passage.indexes].mean() * (
            _FEWEST_IN_PASSAGE if passage.has_lead and not passage.has_focus else 1
        )
        if paid[n] or room >= least or not any(shares):
            shares[n], room = sizes[n] - paid[n], room - least
    return shares


def _spread(count: int) -> list[int]:
    """A turn for each of a row of passages: the first, the middle one, those at the quarters, and so on."""
    return [int(f"{n:032b}"[::-1], 2) for n in range(count)]


def _never_rising(values: list[float]) -> Floats:
    """By pooling adjacent violators: a sentence that opens the way for a better one shares that one's score."""
    pools: list[tuple[float, int]] = []
    for value in values:
        total, count = value, 1
        while pools and pools[-1][0] / pools[-1][1] < total / count:
            last_total, last_count = pools.pop()
            total, count = total + last_total, count + last_count
        pools.append((total, count))
    return np.repeat([total / count for total, count in pools], [count for _, count in pools])
