"""Cosine, Jaccard and Euclidean distance between the word counts of two texts."""

import math
from collections import Counter
from itertools import compress

from summarizer.engine.words import Words, cosine


def count_stems(words: Words) -> Counter[str]:
    """Stop words would make any two texts look alike, so they count only in a text that has nothing else."""
    return Counter(compress(words.stems, words.is_content.tolist())) or Counter(words.stems)


def compare_counts(first: Counter[str], second: Counter[str]) -> dict[str, float]:
    """The distance is between vectors scaled to length 1, so that it compares across articles."""
    similarity = cosine(first, second)
    jaccard = len(first.keys() & second.keys()) / max(1, len(first.keys() | second.keys()))
    return {"cosine": similarity, "jaccard": jaccard, "euclidean": math.sqrt(2 - 2 * similarity)}
