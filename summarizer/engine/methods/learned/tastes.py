"""What a desk's profile can like or dislike in a sentence. Each is plain enough to be a bar on a chart."""

import numpy as np

from summarizer.engine.document import Document
from summarizer.engine.languages import Kind
from summarizer.engine.messages import Message
from summarizer.engine.methods.learned.story import Story
from summarizer.engine.words import Floats
from summarizer.engine.words.phrases import sentences_with

TASTES = (
    Message("The opening sentence"),
    Message("Early sentences"),
    Message("The closing sentence"),
    Message("Long sentences"),
    Message("Words of the headline"),
    Message("Words that the story keeps returning to"),
    Message("Words not used before"),
    Message("Numbers"),
    Message("Names"),
    Message("Quotations"),
    Message("Reported speech"),
    Message("Cue phrases"),
    Message("Questions and exclamations"),
)


class Tastes:
    def __init__(self, document: Document) -> None:
        words = document.words
        listed = (sentences_with(words, name) for name in ("speech_verbs", "cue_phrases"))
        self._by_sentence = np.array([words.per_sentence(words.is_name), *listed])

    def table(self, story: Story) -> Floats:
        """A row a sentence and a column a taste. Each column has a range of about 1, and a mean of 0."""
        order, is_content = np.arange(len(story.lengths)), story.is_content
        names, speech, cues = self._by_sentence[:, story.indexes]
        columns = [
            order == 0,
            4 / (4 + order),
            order == order[-1],
            np.log(story.lengths) / 1.5,
            np.tanh(story.total(story.in_headline) / 3),
            story.share(np.log(story.stems.counts)[story.stems.ids] * is_content),
            1.5 * story.share((story.stems.earlier < 0) & is_content),
            np.tanh(story.total(story.of_kind(Kind.NUMBER))),
            np.tanh(names / 2),
            [any(mark in text for mark in '"“”‘') for text in story.texts],
            speech,
            cues,
            ["?" in text or "!" in text for text in story.texts],
        ]
        table = np.array(columns, dtype=np.float64).T
        centred: Floats = table - table.mean(axis=0)
        return centred
