"""Thematic terms and position (Rathod, "Sentence ranking").

The paper names the two features and gives no formula. Here a term is thematic when it is used more than the
article's average term, position falls as 1/√place, and the two weigh alike.
"""

import numpy as np

from summarizer.engine.document import Document
from summarizer.engine.messages import Message
from summarizer.engine.methods.lead import places_in_story
from summarizer.engine.methods.scores import Scores, scaled


def score(document: Document) -> Scores:
    words = document.words
    counted = words.is_content & document.is_prose[words.sentence_ids]
    frequency = np.bincount(words.stem_ids, counted)
    is_thematic = frequency > frequency.sum() / max(1, np.count_nonzero(frequency))
    theme = words.per_sentence((frequency * is_thematic)[words.stem_ids] * counted)
    return Scores.sum_of(
        {
            Message("Uses the article's main terms"): scaled(theme),
            Message("Early in the story"): 1 / np.sqrt(places_in_story(document)),
        }
    )
