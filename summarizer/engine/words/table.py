"""All the words of a document, in order, as arrays."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, count

import numpy as np
from numpy.typing import NDArray

from summarizer.engine.languages import Kind, Language
from summarizer.engine.languages.vocabulary import Entry
from summarizer.engine.words.tokens import find_words

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]


class WordTable:
    """Each list and array has one item a word. Sentence `n` holds words `bounds[n]` up to `bounds[n + 1]`."""

    def __init__(self, sentence_texts: Sequence[str], language: Language) -> None:
        self.language = language
        self.sentence_texts = sentence_texts
        self.bounds = [0]
        self._entries: list[Entry] = []
        look_up = language.vocabulary.__getitem__
        for text in sentence_texts:
            self._entries += map(look_up, find_words(text))
            self.bounds.append(len(self._entries))
        self.keys = tuple([entry[0] for entry in self._entries])
        rows = np.frombuffer(b"".join([entry[3] for entry in self._entries]), np.uint32)
        self.kinds, self.key_hashes, self.stem_hashes = rows[::3], rows[1::3], rows[2::3]

    def of_sentence(self, index: int) -> slice:
        return slice(self.bounds[index], self.bounds[index + 1])

    def of_kind(self, kind: int) -> Flags:
        return (self.kinds & kind).astype(bool)

    def per_sentence(self, values: Flags | Floats) -> Floats:
        """Sum a value of each word over each sentence."""
        return np.bincount(self.sentence_ids, values, len(self.sentence_texts)).astype(np.float64, copy=False)

    @cached_property
    def texts(self) -> list[str]:
        """As written. Ranking seldom needs them, and they would take more memory than all the rest."""
        return list(chain.from_iterable(map(find_words, self.sentence_texts)))

    @cached_property
    def stems(self) -> tuple[str, ...]:
        return tuple([entry[1] for entry in self._entries])

    @cached_property
    def sentence_lengths(self) -> Integers:
        return np.diff(self.bounds)

    @cached_property
    def sentence_ids(self) -> Integers:
        return np.repeat(np.arange(len(self.sentence_texts)), self.sentence_lengths)

    @cached_property
    def stem_numbers(self) -> dict[str, int]:
        """A number for each stem, in order of first appearance."""
        return dict(zip(dict.fromkeys(self.stems), count()))

    @cached_property
    def stem_ids(self) -> Integers:
        return np.fromiter(map(self.stem_numbers.__getitem__, self.stems), np.int64, len(self.stems))

    @cached_property
    def is_content(self) -> Flags:
        return ~self.of_kind(Kind.STOP)

    @cached_property
    def is_noun(self) -> Flags:
        """In a language with no noun lexicon, every content word stands in for one."""
        if self.language.keys("nouns"):
            return self.of_kind(Kind.NOUN)
        return ~self.of_kind(Kind.STOP | Kind.NUMBER)


def cosine(first: Counter[str], second: Counter[str]) -> float:
    """Between two counts of words."""
    shared = sum(first[word] * second[word] for word in first.keys() & second.keys())
    squares = (sum(times * times for times in counts.values()) for counts in (first, second))
    return min(1.0, shared / math.sqrt(math.prod(squares))) if shared else 0.0
