"""The default method: it judges sentences and pairs as an editor would, and chooses an extract's sentences together."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from summarizer.engine.document import STORY, Document
from summarizer.engine.messages import Message
from summarizer.engine.methods.learned.clues import Marks, read_clues
from summarizer.engine.methods.learned.judgement import Judgement
from summarizer.engine.methods.learned.model import Model, load_model
from summarizer.engine.methods.learned.plan import Passage, Plan
from summarizer.engine.methods.learned.story import Story, passages_of
from summarizer.engine.methods.learned.tales import as_tale, is_tale
from summarizer.engine.methods.learned.tastes import Tastes
from summarizer.engine.methods.telling import Telling
from summarizer.engine.words import Floats

_WANTED = Message("The kind of sentence that editors keep")
_TASTE = Message("This desk's taste")
# Worth is in the units of a fault's cost: 0.1 makes up for about a tenth more risk of one.
WANTED_WORTH = 0.005  # for each word that the editor's own extract is expected to hold
_MERIT_WORTH, _MERIT_WORTH_UNHEADED = 0.3, 1.2  # without a headline, the reader can only guess at the main fact
TASTE_WORTH = 1.0


def choose(document: Document, profile: str | Path | bytes | None = None) -> Plan | Telling:
    model = load_model(profile)
    if document.kind == STORY and document.is_prose.any():
        return Telling(document, {_TASTE: _tastes(model, document)} if np.count_nonzero(model.tastes) else {})
    return Plan(document, list(passages_with(model, document)))


def _tastes(model: Model, document: Document) -> Floats:
    tastes, worth = Tastes(document), np.zeros(len(document.sentences))
    for story in passages_of(document):
        worth[story.indexes] = TASTE_WORTH * tastes.table(story) @ model.tastes
    return worth


def passages_with(model: Model, document: Document) -> Iterator[Passage]:
    tastes = Tastes(document) if np.count_nonzero(model.tastes) else None
    for judgement in judge(document, model):
        story = judgement.story
        worth = {_WANTED: WANTED_WORTH * story.lengths * judgement.wanted}
        if tastes:
            worth[_TASTE] = TASTE_WORTH * tastes.table(story) @ model.tastes
        has_lead = not is_tale(story)
        yield Passage(judgement if has_lead else as_tale(judgement), worth, has_lead, partial(_merit, model, story))


def _merit(model: Model, story: Story) -> Floats:
    return (_MERIT_WORTH if story.headline else _MERIT_WORTH_UNHEADED) * model.merit(story)


def judge(document: Document, model: Model) -> Iterator[Judgement]:
    marks = Marks(document)
    for story in passages_of(document):
        yield Judgement.of(story, read_clues(story, marks, model.merit.lexicon), model.reader)
