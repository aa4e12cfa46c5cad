"""Choosing an extract of a given length from a ranking."""

from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property
from itertools import chain

import numpy as np

from summarizer.engine.document import PROSE, Role, Sentence
from summarizer.engine.lengths import DEFAULT_RATIO, Length, Pins, sentences_in
from summarizer.engine.ranking import Ranking
from summarizer.engine.words.tokens import count_words

__all__ = ["DEFAULT_RATIO", "NEVER", "Length", "Pins", "Selector", "sentences_in"]

NEVER = 101  # the percentage at which a dropped or duplicate sentence enters
_SHORTEST_GOOD = 4  # words

# What a sentence takes up of a cap. Characters include the one that parts it from the next sentence.
_COSTS: dict[str, Callable[[Sentence], int]] = {
    "sentences": lambda sentence: 1,
    "words": lambda sentence: count_words(sentence.published()),
    "characters": lambda sentence: len(sentence.published()) + 1,
}


class Selector:
    """The rules that hold for every method. Which prose goes with which is left to the ranking's chooser."""

    def __init__(self, ranking: Ranking, pins: Pins | None = None) -> None:
        self.ranking, self.document = ranking, ranking.document
        usable = [sentence for sentence in self.document.sentences if sentence.role != Role.DUPLICATE]
        kept, dropped = (set(pins.kept), set(pins.dropped)) if pins else (set(), set())
        dropped |= self.document.set_aside
        self.pinned = [sentence for sentence in usable if sentence.index in kept]
        self.pins = Pins({sentence.index for sentence in self.pinned}, dropped - kept)
        self._free = [sentence for sentence in usable if sentence.index not in kept and sentence.index not in dropped]
        self._headlines: dict[int, list[Sentence]] = {}  # by story
        for sentence in self._free:
            if self.document.is_heading(sentence):
                self._headlines.setdefault(sentence.story, []).append(sentence)
        self._pinned_stories = {sentence.story for sentence in self.pinned if sentence.role in PROSE}

    def select(self, length: Length) -> tuple[list[Sentence], bool]:
        """The extract in the article's order, and whether it had to go over the cap."""
        if length.unit == "ratio":
            room = sentences_in(length.amount, self.document)
            chosen, over_cap = [index for index, needed in self._entries.items() if needed <= room], False
        else:
            chosen, over_cap = self._fill(length)
        return [self.document.sentences[index] for index in sorted(chosen)], over_cap

    def entry_percents(self) -> list[int]:
        """For each sentence, the lowest whole percentage whose extract holds it."""
        rooms = [sentences_in(percent / 100, self.document) for percent in range(NEVER)]
        entries = self._entries
        return [bisect_left(rooms, entries[s.index]) if s.index in entries else NEVER for s in self.document.sentences]

    @cached_property
    def _entries(self) -> dict[int, int]:
        """For each sentence that can enter a percentage extract, the number of sentences that must be asked for."""
        sentences, countable = self.document.sentences, self.document.countable
        steps = self.ranking.chooser.steps(self.pins)
        entries, told = dict.fromkeys(self.pins.kept, 0), set(self._pinned_stories)
        for first, *_ in (step.sentences for step in steps):
            if sentences[first].story not in told:
                # Every story of a page is told at any length. A report's sections wait their turn.
                if not (self.document.outline and told):
                    entries[first] = 0
                told.add(sentences[first].story)
        held, needed = self.document.counted(sentences[index] for index in entries), 0
        for step in steps:
            entering = [index for index in step.sentences if index not in entries]
            held += len(entering)
            needed = max(needed, min(held + step.wait, countable)) if entering else needed
            entries |= dict.fromkeys(entering, needed)
        for sentence in self._furniture():
            held += 1
            entries[sentence.index] = max(needed, held) if entries else 0
        with_prose = {sentence.story for sentence in sentences if sentence.role in PROSE}
        opens = {sentences[index].story: entries[index] for index in sorted(entries, key=entries.__getitem__)[::-1]}
        for story, headlines in self._headlines.items():
            # A headline whose story is dropped goes with it. One that never had any is part of "everything".
            if story in told or story not in with_prose:
                entry = 0 if story in told or not told else countable
                entries |= {s.index: entry if s.role == Role.HEADLINE else opens.get(story, entry) for s in headlines}
        return entries

    def _furniture(self) -> list[Sentence]:
        furniture = [s for s in self._free if s.role not in PROSE and not self.document.is_heading(s)]
        return self.ranking.best_first(furniture)

    def _fill(self, length: Length) -> tuple[list[int], bool]:
        sentences, chooser = self.document.sentences, self.ranking.chooser
        costs = list(map(_COSTS[length.unit], sentences))
        chosen = list(self.pins.kept)
        room = length.amount + (length.unit == "characters") - sum(costs[index] for index in chosen)

        def add(indexes: list[int]) -> bool:
            nonlocal room
            if fits := (cost := sum(costs[index] for index in indexes)) <= room:
                room -= cost
                chosen.extend(indexes)
            return fits

        def headlines(story: int) -> list[int]:
            return [headline.index for headline in self._headlines.get(story, ())]

        told, leads = set(self._pinned_stories), set()
        for story in sorted(told):
            add(headlines(story))
        prose = [sentence.index for sentence in self._free if sentence.role in PROSE]
        # A story whose headline is pinned comes first. Only the first may go without its headline: under another
        # story, it would read as part of that one.
        announced = {sentence.story for sentence in self.pinned if self.document.is_heading(sentence)}
        if self.document.outline:
            announced.add(0)  # the section that has the title
        tried = set(told)
        dearest_first = sorted(prose, key=costs.__getitem__, reverse=True)
        cheapest = {sentences[index].story: index for index in dearest_first}
        least_room = {story: sum(costs[n] for n in (index, *headlines(story))) for story, index in cheapest.items()}

        def may_lead(index: int) -> bool:
            story = sentences[index].story
            return self.pins.is_free(index) and story not in tried and (not told or least_room[story] <= room)

        first = chooser.leads(lambda index: sentences[index].story in announced and may_lead(index))
        others = chooser.leads(lambda index: sentences[index].story not in announced and may_lead(index))
        for index in chain(first, others):
            story = sentences[index].story
            is_headed = add([index, *headlines(story)])
            if is_headed or (not told and add([index])):
                told.add(story)
                leads.add(index)
                if not is_headed:
                    break
            if told:
                tried.add(story)
        filled = chooser.fill(leads, self.pins, np.array(costs), room, fills=length.unit == "sentences")
        room += sum(costs[index] for index in leads) - sum(costs[index] for index in filled)
        chosen = [index for index in chosen if index not in leads] + filled
        # A count of sentences is exact. A cap on words is for publishing, where room to spare is no place for a link.
        if len(filled) == len(prose) and length.unit == "sentences":
            rest = [s.index for s in self._free if s.role not in PROSE and not (told and self.document.is_heading(s))]
            add(rest)
        if chosen:
            return chosen, room < 0
        prose = list(chooser.leads(self.pins.is_free))  # of two as short, the better
        good = [index for index in prose if count_words(sentences[index].text) >= _SHORTEST_GOOD]
        shortest = sorted(good or prose or self._entries, key=costs.__getitem__)[:1]
        return shortest, any(costs[index] > room for index in shortest)
