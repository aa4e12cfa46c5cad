"""Measures of two texts' word counts. Words come as numbers, so that a long text costs little."""

import math

import numpy as np

from summarizer.engine.words import Integers


def compare_counts(first: Integers, second: Integers) -> dict[str, float]:
    """The distance is between vectors scaled to length 1, so that it compares across articles."""
    ours, theirs = _counts(first, second)
    shared = int(ours @ theirs)
    similarity = min(1.0, shared / math.sqrt(int(ours @ ours) * int(theirs @ theirs))) if shared else 0.0
    jaccard = int(np.count_nonzero(ours * theirs)) / max(1, int(np.count_nonzero(ours + theirs)))
    return {"cosine": similarity, "jaccard": jaccard, "euclidean": math.sqrt(2 - 2 * similarity)}


def shared_words(first: Integers, second: Integers) -> int:
    return int(np.minimum(*_counts(first, second)).sum())


def shared_pairs(first: Integers, second: Integers) -> int:
    """Of neighbouring words."""
    ours, theirs = (np.sort(words[:-1] << 32 | words[1:]) for words in (first, second))
    # The nth copy of one of their pairs is shared if ours has more than n.
    nth = np.arange(len(theirs)) - theirs.searchsorted(theirs)
    return int((nth < ours.searchsorted(theirs, "right") - ours.searchsorted(theirs)).sum())


def _counts(first: Integers, second: Integers) -> tuple[Integers, Integers]:
    size = max(first.max(initial=0), second.max(initial=0)) + 1
    return np.bincount(first, minlength=size), np.bincount(second, minlength=size)
