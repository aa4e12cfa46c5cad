"""The default method's way with a tale: who it is about, how it ends, and then what happens in the widest gap."""

import heapq
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from itertools import chain

import numpy as np

from summarizer.engine.document import Document
from summarizer.engine.lengths import Pins
from summarizer.engine.messages import Message
from summarizer.engine.methods.choosing import FOCUS, Step, stories_told
from summarizer.engine.methods.telling.beats import Voice, beats_of
from summarizer.engine.methods.telling.plot import NO_EVENT, WHO, Plot
from summarizer.engine.words import Floats, Integers

_PLACE = Message("Its place in the telling")
_FOCUS_WORTH = 100  # more than all else together
_BARRED = 1000
_HANGING_COST = 2.0
_SAME_SUBJECT = 0.4  # of that cost, where "he" is the one whom the extract last named
_PULL = 1.5  # for each e-fold of distance from the tale's edge
_OPENING_REACH, _ENDING_REACH = 0.03, 0.015  # the share of a long tale that is as good as its edge
_SPOKEN_OPENING_COST, _FIRST_WORTH = 3, 3  # a first sentence of narration mostly sets the scene
_TOLD = np.array([1, 0.2, 0.2, 0.02])  # by Voice: how much of that distance a beat makes
_GAP_WORTH = 1.0  # for each e-fold of a gap's width
_OFF_CENTRE_COST = 1.0
_CLIMAX = 0.5  # what a beat gains by coming last and not first
_LEAST_FILLED = 0.6  # of a cap, before a poor beat is better than none


class Telling:
    """A `Chooser`. `extra` is more worth for each sentence, by its reason."""

    def __init__(self, document: Document, extra: Mapping[Message, Floats]) -> None:
        self.document, self._extra = document, extra
        self._beats = beats_of(document)
        self._plot = plot = Plot(document, self._beats)
        self._reasons = plot.worth() | {reason: plot.total(worth) for reason, worth in extra.items()}
        self._leaning, self._subjects = plot.leaning(), plot.subjects()
        self._before = plot.progress()

    def steered(self, lift: Floats) -> "Telling":
        return Telling(self.document, {**self._extra, FOCUS: _FOCUS_WORTH * lift})

    def of_furniture(self, index: int) -> float:
        return 0

    def steps(self, pins: Pins) -> list[Step]:
        steps = (Step(self._free(n, pins)) for n in self._order(pins))
        return [step for step in steps if step.sentences]

    def leads(self, is_sought: Callable[[int], bool]) -> Iterator[int]:
        beats = [self._beats[n] for n in self._unpinned_order]
        beats.sort(key=lambda beat: len(beat.sentences) > 1)
        return (index for beat in beats for index in beat.sentences if is_sought(index))

    def fill(self, leads: Collection[int], pins: Pins, costs: Integers, spare: float, *, fills: bool) -> list[int]:
        stories = stories_told(self.document, chain(leads, pins.kept))
        order = [n for n in self._order(pins) if self.document.sentences[self._plot.firsts[n]].story in stories]
        chosen, room, is_tight = set(leads), spare, False

        def add(indexes: list[int]) -> bool:
            nonlocal room
            if fits := (cost := sum(costs[index] for index in indexes if index not in chosen)) <= room:
                chosen.update(indexes)
                room -= cost
            return fits

        # Once a beat has been passed over, whatever is short would fit the gap. Only what stands alone may.
        for n in order:
            follows = self._plot.firsts[n] - 1 in chosen
            is_sound = self._plot.voices[n] <= Voice.SPEECH and (follows or not self._leaning[n])
            if (not is_tight or (is_sound and self._worth[n] > 0)) and not add(self._free(n, pins)):
                is_tight = True
        for n in order:
            if fills or (room > (1 - _LEAST_FILLED) * spare and self._plot.voices[n] <= Voice.SPEECH):
                add(self._free(n, pins))
        if fills:
            for index in chain.from_iterable(self._free(n, pins) for n in order):
                add([index])
        return sorted(chosen)

    @cached_property
    def totals(self) -> Floats:
        """The beats' worths, dealt out again so that they fall with rank."""
        worth = np.empty_like(self._worth)
        worth[self._unpinned_order] = np.sort(self._worth)[::-1]
        return self._by_sentence(worth)

    def explain(self) -> Mapping[Message, Floats]:
        reasons = {reason: self._by_sentence(worth) for reason, worth in self._reasons.items()}
        return reasons | {_PLACE: (self.totals - self._by_sentence(self._worth)).round(9)}

    def _by_sentence(self, of_beats: Floats) -> Floats:
        values = np.zeros(len(self.document.sentences))
        values[self.document.is_prose] = of_beats.repeat([len(beat.sentences) for beat in self._beats])
        return values

    def _free(self, n: int, pins: Pins) -> list[int]:
        return [index for index in self._beats[n].sentences if index not in pins.kept and index not in pins.dropped]

    @cached_property
    def _worth(self) -> Floats:
        return np.sum(list(self._reasons.values()), axis=0)

    @cached_property
    def _unpinned_order(self) -> list[int]:
        return list(self._tell(self._worth))

    def _order(self, pins: Pins) -> list[int]:
        """The rest of a kept sentence's quotation comes first, and the rest of a dropped one's comes last."""
        kept, dropped = (
            self._plot.total(np.isin(np.arange(len(self.document.sentences)), list(pinned))) > 0
            for pinned in (pins.kept, pins.dropped)
        )
        order = self._tell(self._worth - _BARRED * dropped) if dropped.any() else self._unpinned_order
        return sorted(order, key=lambda n: (bool(dropped[n]), not kept[n]))

    def _tell(self, worth: Floats) -> Iterator[int]:
        """Every beat. Each one that is taken parts a gap in two, and each gap offers its best."""
        count, edges = len(worth), self._edges(worth)
        yield from edges
        offers: list[tuple[float, int, int, int]] = []

        def offer(left: int, right: int) -> None:
            if left + 1 < right:
                values = worth[left + 1 : right] + self._in_gap(left, right)
                heapq.heappush(offers, (-values.max(), left + 1 + int(values.argmax()), left, right))

        for left, right in zip([-1, *edges], [*edges, count], strict=True):
            offer(left, right)
        while offers:
            _, n, left, right = heapq.heappop(offers)
            yield n
            offer(left, n)
            offer(n, right)

    def _edges(self, worth: Floats) -> list[int]:
        """The opening, and the ending. Both may well describe, and the opening should say who."""
        voices, worth = self._plot.voices, worth - self._reasons[NO_EVENT]
        hanging = _HANGING_COST * self._leaning
        # A tale may open or close on a long talk, which puts its narration no further from the edge.
        told = _TOLD[voices].cumsum()
        opens = worth + self._reasons[WHO] - hanging - _SPOKEN_OPENING_COST * (voices != Voice.NARRATION)
        opens[0] += _FIRST_WORTH
        opening = int((opens - _PULL * np.log1p(told / max(1, _OPENING_REACH * told[-1]))).argmax())
        if opening + 1 == len(worth):
            return [opening]
        closes = worth - _SAME_SUBJECT * hanging
        closes -= _PULL * np.log1p((told[-1] - told) / max(1, _ENDING_REACH * told[-1]))
        ending = opening + 1 + int(closes[opening + 1 :].argmax())
        lacks_focus = worth[ending] < np.delete(worth, opening).max() - _FOCUS_WORTH / 2
        return [opening] if lacks_focus else [opening, ending]

    def _in_gap(self, left: int, right: int) -> Floats:
        """What each beat between two that are taken gains or loses by standing there."""
        inside, before = slice(left + 1, right), self._before
        width = before[right] - before[left + 1]
        middles = (before[inside] + before[left + 2 : right + 1]) / 2
        off_centre = (2 * (middles - before[left + 1]) / width - 1) ** 2
        hanging = _HANGING_COST * self._leaning[inside]
        if left >= 0:
            hanging[self._subjects[left : right - 1] == self._subjects[left]] *= _SAME_SUBJECT
            hanging[0] = 0
        return _GAP_WORTH * np.log(width) - _OFF_CENTRE_COST * off_centre + _CLIMAX * middles / before[-1] - hanging
