"""A tale has no lead and no main fact. Its extract should hold its beginning, its middle and its end."""

import re
from dataclasses import replace

import numpy as np

from summarizer.engine.methods.learned.judgement import CERTAIN, Facts, Judgement
from summarizer.engine.methods.learned.story import Story

_DIGIT = re.compile(r"\d")
_TALK = re.compile('[?!“"]')
_TALE_SENTENCE, _TALK_ALLOWANCE = 54, 10  # characters; a sentence of news runs to about 90
_TALE_OPENING = 70  # characters, in each of the first three sentences: a report's lead is longer
_MUCH_TALK = 0.25  # the share of sentences that quote, ask or exclaim
_SHORTEST_TALE = 6  # sentences
_TALE_FIGURES = 0.05  # the share of sentences with a digit
_PARTS = ((0, 0.25), (0.35, 0.65), (0.85, 1))  # shares of its sentences
_PART_NEEDED = 0.9  # the chance that an extract fails for lacking a part


def is_tale(story: Story) -> bool:
    """A tale has next to no figures, and short sentences or much talk."""
    texts, size = story.texts, len(story.texts)
    mean_length = sum(map(len, texts)) / size
    if size < _SHORTEST_TALE or mean_length >= _TALE_SENTENCE + _TALK_ALLOWANCE:
        return False
    if not story.skipped and sum(map(len, texts[:3])) > 3 * _TALE_OPENING:
        return False
    figures, talk = (sum(bool(pattern.search(text)) for text in texts) / size for pattern in (_DIGIT, _TALK))
    return figures <= _TALE_FIGURES and mean_length < _TALE_SENTENCE + _TALK_ALLOWANCE * talk / _MUCH_TALK


def as_tale(judgement: Judgement) -> Judgement:
    size = len(judgement.junk)
    shares = np.arange(size) / (size - 1)
    parts = np.array([(start <= shares) & (shares <= end) for start, end in _PARTS], np.float32).T
    return replace(judgement, facts=Facts(_PART_NEEDED * parts / parts.sum(axis=0), CERTAIN * parts @ parts.T))
