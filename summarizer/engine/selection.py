"""Choosing an extract of a given length from a ranking."""

import math
from bisect import bisect_left
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import chain
from numbers import Real

from summarizer.engine.document import PROSE, Document, Role, Sentence
from summarizer.engine.messages import InputError
from summarizer.engine.ranking import Ranking
from summarizer.engine.words.tokens import count_words

DEFAULT_RATIO = 0.3
NEVER = 101  # the percentage at which a dropped or duplicate sentence enters
_SHORTEST_GOOD = 4  # words

# What a sentence takes up of a cap. Characters include the one that parts it from the next sentence.
_COSTS: dict[str, Callable[[Sentence], int]] = {
    "sentences": lambda sentence: 1,
    "words": lambda sentence: count_words(sentence.published()),
    "characters": lambda sentence: len(sentence.published()) + 1,
}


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
            raise InputError("The number of %(unit)s must be a whole number, 1 or more.", unit=self.unit)


@dataclass(frozen=True)
class Pins:
    """The editor's own choices, by sentence index."""

    kept: Collection[int] = ()
    dropped: Collection[int] = ()


def sentences_in(ratio: float, document: Document) -> int:
    # Half rounds up; the 1e-9 is for halves that floats put just under, such as 0.29 × 50.
    return math.floor(ratio * document.countable + 0.5 + 1e-9)


class Selector:
    def __init__(self, ranking: Ranking, pins: Pins | None = None) -> None:
        kept, dropped = (set(pins.kept), set(pins.dropped)) if pins else (set(), set())
        usable = [sentence for sentence in ranking.order if sentence.role != Role.DUPLICATE]
        self.document = ranking.document
        self.pinned = [sentence for sentence in usable if sentence.index in kept]
        unfree = kept | dropped | self.document.set_aside
        free = [sentence for sentence in usable if sentence.index not in unfree]
        self.headlines = [sentence for sentence in free if sentence.role == Role.HEADLINE]
        self.headlines.sort(key=lambda headline: headline.index)
        self.prose = [sentence for sentence in free if sentence.role in PROSE]
        self.furniture = [
            sentence for sentence in free if sentence.role not in PROSE and sentence.role != Role.HEADLINE
        ]

    def select(self, length: Length) -> tuple[list[Sentence], bool]:
        """The extract in the article's order, and whether it had to go over the cap."""
        if length.unit == "ratio":
            always, rest = self._nested_order()
            chosen, over_cap = always + rest[: self._room(length.amount, self.document.counted(always))], False
        else:
            chosen, over_cap = self._fill(length)
        return sorted(chosen, key=lambda sentence: sentence.index), over_cap

    def entry_percents(self) -> list[int]:
        """For each sentence, the lowest whole percentage whose extract holds it."""
        always, rest = self._nested_order()
        counted = self.document.counted(always)
        rooms = [self._room(percent / 100, counted) for percent in range(NEVER)]
        percents = [NEVER] * len(self.document.sentences)
        for sentence in always:
            percents[sentence.index] = 0
        for place, sentence in enumerate(rest, 1):
            percents[sentence.index] = bisect_left(rooms, place)
        return percents

    def _nested_order(self) -> tuple[list[Sentence], list[Sentence]]:
        """What every percentage extract holds, and the order in which the rest is added."""
        best_of_stories = self._best_of_each_story(self.pinned)
        taken = {sentence.index for sentence in best_of_stories}
        always = self.pinned + self.headlines + best_of_stories
        rest = [sentence for sentence in self.prose if sentence.index not in taken] + self.furniture
        return (always, rest) if always else (rest[:1], rest[1:])

    def _room(self, ratio: float, used: int) -> int:
        return max(0, sentences_in(ratio, self.document) - used)

    def _best_of_each_story(self, chosen: Collection[Sentence]) -> list[Sentence]:
        covered = {sentence.story for sentence in chosen if sentence.role in PROSE}
        best: dict[int, Sentence] = {}
        for sentence in self.prose:
            if sentence.story not in covered:
                best.setdefault(sentence.story, sentence)
        return list(best.values())

    def _fill(self, length: Length) -> tuple[list[Sentence], bool]:
        cost = _COSTS[length.unit]
        chosen = {sentence.index: sentence for sentence in self.pinned}
        room = length.amount + (length.unit == "characters") - sum(map(cost, self.pinned))

        def add(sentence: Sentence) -> bool:
            nonlocal room
            if sentence.index not in chosen and cost(sentence) <= room:
                room -= cost(sentence)
                chosen[sentence.index] = sentence
            return sentence.index in chosen

        any(map(add, self.prose))  # the best sentence that fits
        for headline in self.headlines:
            add(headline)
        covered = {sentence.story for sentence in chosen.values() if sentence.role in PROSE}
        for sentence in self.prose:
            if sentence.story not in covered and add(sentence):
                covered.add(sentence.story)
        for sentence in self.prose:
            if room > 0:
                add(sentence)
        # A byline or caption fits any gap, so it gets in only once the whole story has.
        if all(sentence.index in chosen for sentence in self.prose):
            for sentence in self.furniture:
                add(sentence)
        if chosen:
            return list(chosen.values()), room < 0
        good = [sentence for sentence in self.prose if count_words(sentence.text) >= _SHORTEST_GOOD]
        shortest = sorted(good or chain(self.prose, self.headlines, self.furniture), key=cost)[:1]
        return shortest, bool(shortest)
