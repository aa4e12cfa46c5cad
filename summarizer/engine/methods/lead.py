"""The first sentences of each story: the baseline that a news summariser has to beat."""

import numpy as np

from summarizer.engine.document import Document
from summarizer.engine.messages import Message
from summarizer.engine.methods.scores import Scores
from summarizer.engine.words import Floats, Integers


def score(document: Document) -> Scores:
    return Scores.sum_of({Message("Early in the story"): 1 / places_in_story(document)})


def places_in_story(document: Document) -> Floats:
    """1 for a story's first sentence of prose, 2 for its second, and so on."""
    stories = np.array([sentence.story for sentence in document.sentences])
    prose_before: Integers = np.cumsum(document.is_prose) - document.is_prose
    return np.asarray(1 + prose_before - prose_before[np.searchsorted(stories, stories)], dtype=np.float64)
