"""Which sentences of an extract depend on which, and how."""

from collections.abc import Collection, Iterator
from enum import IntEnum

import numpy as np

from summarizer.engine.document import NEWS, Document
from summarizer.engine.methods.learned.clues import Marks
from summarizer.engine.methods.learned.judge import Judge
from summarizer.engine.methods.learned.judgement import Judgement
from summarizer.engine.methods.learned.tales import is_tale
from summarizer.engine.quotations import quotations
from summarizer.engine.segmenting.sentences import CLOSERS

_DENIAL_WITHIN = 4  # sentences


class Tie(IntEnum):
    """What a sentence needs another for, the gravest first."""

    DENIAL = 0
    MARK = 1
    SPEAKER = 2
    ANSWER = 3
    EARLIER = 4
    LATER = 5


class Ties:
    """Of one passage, given the chosen sentences. Sentences are named by their place in it."""

    def __init__(
        self, document: Document, judgement: Judgement, marks: Marks, chosen: Collection[int], is_whole: bool
    ) -> None:
        story = judgement.story
        self.judgement = judgement
        self.sentences = [document.sentences[index] for index in story.indexes]
        has_the_headline = document.kind == NEWS and not document.outline and self.sentences[0].source == 0
        self.tells_whole_story = is_whole and has_the_headline and not is_tale(story)
        self.held = np.array([sentence.index in chosen for sentence in self.sentences], np.float32)
        self.places: list[int] = self.held.nonzero()[0].tolist()
        self._quotations = list(quotations(story.texts))
        self._leans = marks.leans[story.indexes]
        self._speaks, alleges, denies = (
            marks.listed(story, name) for name in ("speech_verbs", "allegation_words", "denial_words")
        )
        self._allegations: list[int] = (alleges & ~denies).nonzero()[0].tolist()
        # Courts reject pleas and people refuse offers: a denial answers an allegation only close after one.
        self._denials = [n for n in denies.nonzero()[0].tolist() if alleges[max(0, n - _DENIAL_WITHIN) : n + 1].any()]

    def lacking(self, n: int, likely: float, without: int | None = None) -> list[int]:
        """What to add so that sentence `n` is no longer `likely` to be misread, with or `without` a chosen one."""
        held = self.held.copy()
        if without is not None:
            held[without] = 0
        held[n] = 1
        lacking = {
            end for quoted in self._quotations if n in quoted for end in (quoted[0], quoted[-1]) if not held[end]
        }
        if n in self._allegations and self._denials and not held[self._denials].any():
            lacking.add(next((denial for denial in self._denials if denial > n), self._denials[-1]))
        held[list(lacking)] = 1
        while (cost := self.judgement.hanging(held[None])[0, n]) > -np.log(1 - likely):
            costs = self.judgement.hanging(np.maximum(held, np.eye(len(held), dtype=np.float32)))[:, n]
            if costs.min() > 0.9 * cost:  # what it needs is not in this passage
                break
            lacking.add(int(costs.argmin()))
            held[costs.argmin()] = 1
        return sorted(lacking)

    def repeated(self, n: int, likely: float) -> list[int]:
        """The chosen sentences that are `likely` to say what sentence `n` says."""
        costs = (self.judgement.repeats[n] + self.judgement.repeats[:, n]) * self.held
        return (costs > -np.log(1 - likely)).nonzero()[0].tolist()

    def tie(self, n: int, other: int) -> Tie:
        """What sentence `n` needs the other for."""
        quoted = [quoted for quoted in self._quotations if n in quoted]
        if n in self._allegations and other in self._denials:
            return Tie.DENIAL
        if any(other in (each[0], each[-1]) for each in quoted):
            return Tie.MARK
        if self._speaks[other] and not self._leans[other] and (quoted or self._speaks[n]):
            return Tie.SPEAKER
        if other < n:
            return Tie.EARLIER
        return Tie.ANSWER if self.sentences[n].text.rstrip(CLOSERS).endswith("?") else Tie.LATER


def read_ties(judge: Judge, chosen: Collection[int], about: int | None = None) -> Iterator[Ties]:
    """For each passage that holds a chosen sentence, or only for the one that holds the sentence asked `about`."""
    passages, sought = judge.passages, set(chosen) if about is None else {about}
    for number, (story, following) in enumerate(zip(passages, [*passages[1:], None], strict=False)):
        if not sought.isdisjoint(story.indexes.tolist()):
            is_whole = not (story.skipped or (following and following.skipped))
            yield Ties(judge.document, judge.judgement(number), judge.marks, chosen, is_whole)
