"""The default method: it judges sentences and pairs as an editor would, and chooses an extract's sentences together."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from summarizer.engine.document import STORY, Document
from summarizer.engine.messages import Message
from summarizer.engine.methods.choosing import Chooser
from summarizer.engine.methods.learned.judge import Judge
from summarizer.engine.methods.learned.model import Model, load_model
from summarizer.engine.methods.learned.plan import Passage, Plan
from summarizer.engine.methods.learned.story import Story, passages_of
from summarizer.engine.methods.learned.tales import is_tale
from summarizer.engine.methods.learned.tastes import Tastes
from summarizer.engine.methods.telling import Telling
from summarizer.engine.words import Floats

_TASTE = Message("This desk's taste")
# Worth is in the units of a fault's cost: 0.1 makes up for about a tenth more risk of one.
_MERIT_WORTH, _MERIT_WORTH_UNHEADED = 0.3, 1.2  # without a headline, the reader can only guess at the main fact
TASTE_WORTH = 1.0


def choose(document: Document, profile: str | Path | bytes | None = None) -> Plan | Telling:
    model = load_model(profile)
    if document.kind == STORY and document.is_prose.any():
        return Telling(document, {_TASTE: _tastes(model, document)} if np.count_nonzero(model.tastes) else {})
    judge = Judge(document, model)
    return Plan(judge, list(_passages(judge)))


def judge_of(document: Document, chooser: Chooser | None = None) -> Judge:
    """The chooser's own if it has one, so that no passage is judged twice."""
    return chooser.judge if isinstance(chooser, Plan) else Judge(document, load_model())


def _tastes(model: Model, document: Document) -> Floats:
    tastes, worth = Tastes(document), np.zeros(len(document.sentences))
    for story in passages_of(document):
        worth[story.indexes] = TASTE_WORTH * tastes.table(story) @ model.tastes
    return worth


def passages_with(model: Model, document: Document) -> Iterator[Passage]:
    return _passages(Judge(document, model))


def _passages(judge: Judge) -> Iterator[Passage]:
    model = judge.model
    tastes = Tastes(judge.document) if np.count_nonzero(model.tastes) else None
    for number, story in enumerate(judge.passages):
        wishes = {_TASTE: TASTE_WORTH * tastes.table(story) @ model.tastes} if tastes else {}
        yield Passage(
            story, partial(judge.judgement, number), wishes, not is_tale(story), partial(_merit, model, story)
        )


def _merit(model: Model, story: Story) -> Floats:
    return (_MERIT_WORTH if story.headline else _MERIT_WORTH_UNHEADED) * model.merit(story)
