"""The prose of one story as arrays, which is all that the model sees of an article."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import compress, count, groupby
from operator import attrgetter
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from summarizer.engine.document import PROSE, Document, Role, Sentence
from summarizer.engine.languages import Kind
from summarizer.engine.words import Flags, Floats, Integers

Hashes = NDArray[np.uint32]


@dataclass(frozen=True, slots=True)
class Terms:
    """The distinct spellings, or the distinct stems, of a story, numbered in order of first use."""

    ids: Integers  # of each word
    firsts: Integers  # the word at which each term is first used
    hashes: Hashes  # each term's key in the lexicon

    @classmethod
    def of(cls, words: Iterable[str], salt: str) -> "Terms":
        seen: dict[str, int] = {}
        first_uses = np.fromiter(map(seen.setdefault, words, count()), np.int64)
        is_first = first_uses == np.arange(len(first_uses))
        return cls(is_first.cumsum()[first_uses] - 1, is_first.nonzero()[0], hash_terms(seen, salt))


@dataclass(frozen=True, slots=True)
class Story:
    # One item a sentence.
    indexes: Integers  # in the document
    texts: list[str]
    lengths: Integers
    # One item a word.
    places: Integers  # its sentence, counted from 0
    kinds: Integers
    in_headline: Flags
    forms: Terms
    stems: Terms

    def total(self, values: Flags | Floats) -> Floats:
        """Sum a value of each word over each sentence."""
        return sum_by(self.places, values)

    def share(self, values: Flags | Floats) -> Floats:
        return sum_by(self.places, values) / self.lengths

    def of_kind(self, kind: int) -> Flags:
        return self.kinds & kind != 0

    @property
    def is_content(self) -> Flags:
        return self.kinds & Kind.STOP == 0


def stories_of(document: Document) -> Iterator[Story]:
    words = document.words
    has_headline = document.title or Role.HEADLINE in map(attrgetter("role"), document.sentences)
    in_headline = document.is_headline_word if has_headline else np.zeros(len(words.keys), dtype=bool)
    in_prose = document.is_prose[words.sentence_ids]
    prose = (sentence for sentence in document.sentences if sentence.role in PROSE)
    for _, group in groupby(prose, attrgetter("story")):
        sentences: list[Sentence] = list(group)
        indexes = np.array([sentence.index for sentence in sentences])
        span = slice(words.bounds[sentences[0].index], words.bounds[sentences[-1].index + 1])
        kept = in_prose[span]
        selectors = kept.tolist()
        lengths = words.sentence_lengths[indexes]
        yield Story(
            indexes=indexes,
            texts=[sentence.text for sentence in sentences],
            lengths=lengths,
            places=np.arange(len(sentences)).repeat(lengths),
            kinds=words.kinds[span][kept],
            in_headline=in_headline[span][kept],
            forms=Terms.of(compress(words.keys[span], selectors), document.language),
            stems=Terms.of(compress(words.stems[span], selectors), f"{document.language} stem"),
        )


def hash_terms(terms: Collection[str], salt: str) -> Hashes:
    """The salt keeps a Hindi word apart from a Marathi one of the same spelling, and a stem from a form."""
    hashes = np.fromiter(map(crc32, map(str.encode, terms)), np.uint32, len(terms))
    return hashes ^ np.uint32(crc32(salt.encode()))


def sum_by(groups: Integers, values: Flags | Floats | None = None) -> Floats:
    return np.bincount(groups, values).astype(np.float64, copy=False)
