"""What `selection` asks of a method, and the answer of those that score sentences one by one."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import chain
from typing import NamedTuple, Protocol

import numpy as np

from summarizer.engine.document import Document
from summarizer.engine.lengths import Pins
from summarizer.engine.messages import Message
from summarizer.engine.methods.scores import Scores
from summarizer.engine.words import Floats, Integers

FOCUS = Message("Has your focus words")


class Step(NamedTuple):
    """Sentences that enter an extract together."""

    sentences: list[int]
    wait: int = 0  # how much room, in sentences, must be spare before they do


class Chooser(Protocol):
    """It chooses among a document's prose. Sentences are given and returned by index."""

    @property
    def totals(self) -> Floats:
        """Each sentence's score."""

    def explain(self) -> Mapping[Message, Floats]:
        """The parts of those scores."""

    def of_furniture(self, index: int) -> float:
        """What orders the sentences that are not prose."""

    def steered(self, lift: Floats) -> "Chooser":
        """The same, but preferring any sentence with a lift to all those with none."""

    def steps(self, pins: Pins) -> list[Step]:
        """The order in which a growing extract takes the prose that is not pinned."""

    def leads(self, is_sought: Callable[[int], bool]) -> Iterator[int]:
        """The prose, the best to stand alone first. Each sentence is given only if it `is_sought` at its turn."""

    def fill(self, leads: Collection[int], pins: Pins, costs: Integers, spare: float, *, fills: bool) -> list[int]:
        """The unpinned prose of a capped extract, for the stories that have a kept sentence or one of `leads`.

        The leads are paid for, with `spare` room left. If it `fills`, the extract may not stop short.
        """


class ByScore:
    def __init__(self, document: Document, scores: Scores, passes_over: bool = True) -> None:
        self.document, self.scores, self.passes_over = document, scores, passes_over
        self.totals = scores.totals

    def explain(self) -> Mapping[Message, Floats]:
        return self.scores.explain()

    def of_furniture(self, index: int) -> float:
        return self.totals[index]

    def steered(self, lift: Floats) -> "ByScore":
        lift = lift * (1.01 * float(np.ptp(self.totals)) or 1)
        return ByScore(self.document, Scores(self.totals + lift, lambda: {**self.explain(), FOCUS: lift}))

    def steps(self, pins: Pins) -> list[Step]:
        return [Step([index]) for index in self._free(pins)]

    def leads(self, is_sought: Callable[[int], bool]) -> Iterator[int]:
        order = (-self.totals).argsort(kind="stable")
        return filter(is_sought, order[self.document.is_prose[order]].tolist())

    def fill(self, leads: Collection[int], pins: Pins, costs: Integers, spare: float, *, fills: bool) -> list[int]:
        chosen, open_stories = list(leads), stories_told(self.document, chain(leads, pins.kept))
        for index in self._free(pins):
            story = self.document.sentences[index].story
            if index in leads or story not in open_stories:
                continue
            if costs[index] <= spare:
                chosen.append(index)
                spare -= costs[index]
            elif not self.passes_over:
                open_stories.remove(story)
        return chosen

    def _free(self, pins: Pins) -> list[int]:
        return list(self.leads(pins.is_free))


def stories_told(document: Document, indexes: Iterable[int]) -> set[int]:
    return {document.sentences[index].story for index in indexes if document.is_prose[index]}
