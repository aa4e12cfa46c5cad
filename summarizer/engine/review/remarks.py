"""What one sentence does for an extract, or would do, in an editor's words."""

from collections.abc import Collection, Iterator

import numpy as np

from summarizer.engine.document import Document
from summarizer.engine.messages import Message
from summarizer.engine.methods.learned import judge_of
from summarizer.engine.methods.learned.judge import Judge
from summarizer.engine.review.context import LIKELY_JUNK
from summarizer.engine.review.ties import Tie, Ties, read_ties

_LIKELY = 0.4  # lower than a warning's: a remark is asked for, and interrupts nobody
_LIKELY_FACT = 0.3  # of the story's main fact that this sentence alone would carry
_OPENING_WORDS = 5

_GIVES = {
    Tie.DENIAL: Message("It answers the allegation in “%(other)s”."),
    Tie.MARK: Message("It opens or closes the quotation in “%(other)s”."),
    Tie.SPEAKER: Message("It names the speaker of “%(other)s”."),
    Tie.ANSWER: Message("It answers the question “%(other)s”."),
    Tie.EARLIER: Message("It tells who or what is meant in “%(other)s”."),
    Tie.LATER: Message("It completes “%(other)s”."),
}
_NEEDS = {
    Tie.DENIAL: Message("It needs the denial in “%(other)s”, which is left out."),
    Tie.MARK: Message("It needs the rest of its quotation, “%(other)s”, which is left out."),
    Tie.SPEAKER: Message("Its speaker is named in “%(other)s”, which is left out."),
    Tie.ANSWER: Message("Its answer is in “%(other)s”, which is left out."),
    Tie.EARLIER: Message("It points back to “%(other)s”, which is left out."),
    Tie.LATER: Message("It leads into “%(other)s”, which is left out."),
}
_REPEATS = Message("It repeats “%(other)s”.")


def remarks(document: Document, chosen: Collection[int], index: int, judge: Judge | None = None) -> list[Message]:
    """On the sentence of that index, chosen or not. Others are named by their opening words."""
    found = read_ties(judge or judge_of(document), chosen, about=index)
    return [remark for ties in found for remark in _remarks(ties, index)]


def _remarks(ties: Ties, index: int) -> Iterator[Message]:
    judgement, n = ties.judgement, ties.judgement.story.indexes.tolist().index(index)

    def naming(remark: Message, other: int) -> Message:
        words = ties.sentences[other].published().split()
        return Message(remark.template, other=" ".join(words[:_OPENING_WORDS]) + "…" * (len(words) > _OPENING_WORDS))

    carried = 1 - judgement.facts.unmet(np.eye(len(ties.held), dtype=np.float32))[:, 0]
    if ties.tells_whole_story and carried[n] > max(_LIKELY_FACT, 0.8 * carried.max()):
        has_headline = bool(judgement.story.headline)
        yield Message("It states the headline's news.") if has_headline else Message("It states the main fact.")
    if 1 - np.exp(-judgement.junk[n]) > LIKELY_JUNK:
        yield Message("It looks like a teaser, a caption or a stray line.")
    for other in ties.places:
        if other != n and n in ties.lacking(other, _LIKELY, without=n):
            tie = ties.tie(other, n)
            is_next_speaker = tie == Tie.SPEAKER and other == n + 1
            yield Message("It names the speaker of the next one.") if is_next_speaker else naming(_GIVES[tie], other)
    for other in ties.lacking(n, _LIKELY):
        yield naming(_NEEDS[ties.tie(n, other)], other)
    for other in ties.repeated(n, _LIKELY):
        yield naming(_REPEATS, other)
