"""The default method: one network tells which words a summary will use, and a second ranks sentences by them."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from summarizer.engine.document import Document
from summarizer.engine.leaning import leaning_sentences
from summarizer.engine.messages import Message
from summarizer.engine.methods.learned.features import REASONS, Features, read_features
from summarizer.engine.methods.learned.model import Model, load_model
from summarizer.engine.methods.learned.reading import corrections
from summarizer.engine.methods.learned.story import Story, stories_of
from summarizer.engine.methods.learned.tastes import Tastes
from summarizer.engine.methods.scores import Scores
from summarizer.engine.words import Floats
from summarizer.engine.words.phrases import sentences_with

_TASTE = Message("This desk's taste")
_LEAD_DISLIKED = -0.5  # a desk whose taste costs the first sentence this much does not want it kept


def score(document: Document, profile: str | Path | bytes | None = None) -> Scores:
    """Each story is scored apart. Headlines, furniture and duplicates score 0: their roles place them."""
    model = load_model(profile)
    leans, attends = leaning_sentences(document), sentences_with(document.words, "attendance_phrases")
    tastes = Tastes(document) if np.count_nonzero(model.tastes) else None
    totals = np.zeros(len(document.sentences))
    scored: list[tuple[Story, dict[Message, Floats]]] = []
    for story in stories_of(document):
        if len(story.indexes) == 1:
            continue
        features = read_features(story, model.lexicon)
        chances = model.chances(features)
        taste = tastes.table(story) @ model.tastes if tastes else np.zeros(len(story.indexes))
        merits = model.merits(features, chances) + taste
        totals[story.indexes], changes = corrections(
            story, merits, chances, leans[story.indexes], attends[story.indexes], taste[0] > _LEAD_DISLIKED
        )
        scored.append((story, {_TASTE: taste, **changes}))

    def explain() -> Mapping[Message, Floats]:
        reasons: dict[Message, Floats] = defaultdict(lambda: np.zeros(len(totals)))
        for story, changes in scored:
            for reason, values in (_explain_merits(model, read_features(story, model.lexicon)) | changes).items():
                reasons[reason][story.indexes] = values
        return dict(reasons)

    return Scores(totals, explain)


def _explain_merits(model: Model, features: Features) -> dict[Message, Floats]:
    """Show the model one group of features after another. A group's part is how far it moves the scores."""
    parts, before = {}, np.zeros(len(features.story.indexes))
    for n, reason in enumerate(REASONS, 1):
        hidden = REASONS[n:]
        merits = model.merits(features, model.chances(features, hidden), hidden)
        parts[reason], before = merits - before, merits
    return parts
