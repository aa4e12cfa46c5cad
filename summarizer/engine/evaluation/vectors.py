"""Cosine, Jaccard and Euclidean distance between the word counts of two texts."""

import math
from collections import Counter
from collections.abc import Sequence

from summarizer.engine.languages import Kind, Word

_STOP = int(Kind.STOP)


def count_stems(words: Sequence[Word]) -> Counter[str]:
    """Stop words would make any two texts look alike, so they count only in a text that has nothing else."""
    return Counter([word.stem for word in words if not int(word.kinds) & _STOP] or [word.stem for word in words])


def compare_counts(first: Counter[str], second: Counter[str]) -> dict[str, float]:
    """The distance is between vectors scaled to length 1, so that it compares across articles."""
    shared = first.keys() & second.keys()
    cosine = jaccard = 0.0
    if shared:
        squares = (sum(count * count for count in counts.values()) for counts in (first, second))
        cosine = min(1.0, sum(first[stem] * second[stem] for stem in shared) / math.sqrt(math.prod(squares)))
        jaccard = len(shared) / (len(first) + len(second) - len(shared))
    return {"cosine": cosine, "jaccard": jaccard, "euclidean": math.sqrt(2 - 2 * cosine)}
