"""What is likely to be wrong with an extract, by the model that chooses the default one, and what would mend it."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from summarizer.engine.document import PROSE, Document, Role, Sentence
from summarizer.engine.messages import Message
from summarizer.engine.methods.learned.judge import Judge
from summarizer.engine.methods.learned.model import load_model
from summarizer.engine.review.ties import Tie, Ties, read_ties

# The least chance of each fault that is worth a warning. See docs/learned.md for what they catch.
LIKELY_HANGING, LIKELY_JUNK, LIKELY_REPEAT, LIKELY_NO_FACT = 0.5, 0.5, 0.4, 0.62
_STRAY_ROLES = (Role.ALSO_READ, Role.CAPTION, Role.SUBHEADING)

_NO_FACT = Message("Nothing here supports the headline.")
_NO_FACT_UNHEADED = Message("The story's main fact seems to be left out.")
_JUNK = Message("This looks like a teaser, a caption or a stray line.")
_REPEAT = Message("This sentence repeats an earlier one.")
_LOST = {
    Tie.DENIAL: Message("An allegation is kept, but its denial is left out."),
    Tie.MARK: Message("A quotation is cut off from its opening or closing mark."),
    Tie.SPEAKER: Message("A quotation is cut off from its speaker."),
    Tie.ANSWER: Message("A question is kept, but its answer is left out."),
    Tie.EARLIER: Message("This sentence points back to one that is left out."),
    Tie.LATER: Message("This sentence leads into one that is left out."),
}


class LostContext(NamedTuple):
    message: Message
    sentence: Sentence
    needs: tuple[Sentence, ...] = ()  # keeping these mends it
    drops: tuple[Sentence, ...] = ()  # or dropping these does


def find_lost_context(
    document: Document, chosen: Collection[int], profile: str | Path | bytes | None = None, judge: Judge | None = None
) -> list[LostContext]:
    """`chosen` holds sentence indexes. A sentence is reported once, for its gravest fault; a missing fact besides.

    A caller who has the document's `judge` gives that in place of a profile.
    """
    missing: list[LostContext] = []
    found: dict[int, LostContext] = {}
    for ties in read_ties(judge or Judge(document, load_model(profile)), chosen):
        missing += _missing_fact(ties)
        for check in (_junk, _hanging, _repeats):
            for finding in check(ties):
                found.setdefault(finding.sentence.index, finding)
    # Whoever keeps all of the story wants the whole page.
    if any(s.role in PROSE and s.index not in chosen for s in document.sentences):
        strays = (document.sentences[index] for index in chosen if document.sentences[index].role in _STRAY_ROLES)
        found |= {
            stray.index: LostContext(_JUNK, stray, drops=(stray,)) for stray in strays if not document.is_heading(stray)
        }
    return missing + [found[index] for index in sorted(found)]


def _missing_fact(ties: Ties) -> Iterator[LostContext]:
    judgement, story = ties.judgement, ties.judgement.story
    if not ties.tells_whole_story or ties.held.all():
        return
    if 1 - np.exp(-judgement.missing_fact(ties.held[None])[0]) > LIKELY_NO_FACT:
        with_one_more = np.maximum(ties.held, np.eye(len(ties.held), dtype=np.float32))
        best = int(np.where(ties.held, np.inf, judgement.missing_fact(with_one_more)).argmin())
        message = _NO_FACT if story.headline else _NO_FACT_UNHEADED
        yield LostContext(message, ties.sentences[ties.places[0]], (ties.sentences[best],))


def _junk(ties: Ties) -> Iterator[LostContext]:
    for n in ties.places:
        if 1 - np.exp(-ties.judgement.junk[n]) > LIKELY_JUNK:
            yield LostContext(_JUNK, ties.sentences[n], drops=(ties.sentences[n],))


def _hanging(ties: Ties) -> Iterator[LostContext]:
    reported: set[int] = set()
    for n in ties.places:
        lacking = ties.lacking(n, LIKELY_HANGING)
        if lacking and not reported.issuperset(lacking):  # one remedy is offered once
            reported.update(lacking)
            gravest = min(ties.tie(n, other) for other in lacking)
            yield LostContext(_LOST[gravest], ties.sentences[n], tuple(ties.sentences[other] for other in lacking))


def _repeats(ties: Ties) -> Iterator[LostContext]:
    for n in ties.places:
        if any(other < n for other in ties.repeated(n, LIKELY_REPEAT)):
            yield LostContext(_REPEAT, ties.sentences[n], drops=(ties.sentences[n],))
