"""The prose of one story as arrays, which is all that the model sees of an article."""

import math
from collections.abc import Callable, Iterator
from itertools import accumulate, groupby, pairwise
from operator import attrgetter
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from summarizer.engine.document import PROSE, Document
from summarizer.engine.languages import Kind
from summarizer.engine.words import Flags, Floats, Integers

Hashes = NDArray[np.uint32]
sum_by = cast(Callable[[Integers, Flags | Floats], Floats], np.bincount)  # numpy's types ignore the weights
_LONGEST_WHOLE, _PASSAGE = 64, 32  # sentences
_LONGEST_TITLE = 400  # characters; each passage reads it again


class Terms(NamedTuple):
    """The distinct spellings, or the distinct stems, of a story, numbered in order of their hashes."""

    # One item a word.
    ids: Integers
    earlier: Integers  # the term's use before this one, or -1
    # One item a term.
    firsts: Integers  # the word at which it is first used
    lasts: Integers
    counts: Integers
    hashes: Hashes  # its key in the lexicon

    @classmethod
    def of(cls, hashes: Hashes) -> "Terms":
        # Each word's position rides in the low bits, since a plain sort is quicker than an argsort.
        uses = hashes.astype(np.int64) << 31 | np.arange(len(hashes))
        uses.sort()
        words, terms = uses & (1 << 31) - 1, uses >> 31
        is_edge = np.empty(len(words) + 1, dtype=bool)
        is_edge[0], is_edge[1:-1], is_edge[-1] = True, terms[1:] != terms[:-1], True
        edges = is_edge.nonzero()[0]
        firsts, counts = words[edges[:-1]], edges[1:] - edges[:-1]
        ids, earlier = np.empty_like(words), np.empty_like(words)
        ids[words] = np.arange(len(counts)).repeat(counts)
        earlier[words[1:]], earlier[firsts] = words[:-1], -1
        return cls(ids, earlier, firsts, words[is_edge[1:]], counts, hashes[firsts])


class Story(NamedTuple):
    """A story, or a passage of a long one."""

    headline: str  # empty if it has none
    skipped: int  # how many of the story's sentences come before this passage
    # One item a sentence.
    indexes: Integers  # in the document
    texts: list[str]
    lengths: Integers
    starts: Integers  # its first word
    # One item a word.
    in_document: Integers
    places: Integers  # its sentence, counted from 0
    kinds: NDArray[np.uint32]
    is_content: Flags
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

    def without_headline(self) -> "Story":
        return self._replace(headline="", in_headline=np.zeros_like(self.in_headline))


def stories_of(document: Document) -> Iterator[Story]:
    for headline, numbers in _prose_by_story(document):
        yield _story(document, headline, numbers, 0)


def passages_of(document: Document) -> Iterator[Story]:
    """Each story whole, or a long one in equal parts: every pair within a passage is judged, and cost stays linear."""
    for headline, numbers in _prose_by_story(document):
        parts = 1 if len(numbers) <= _LONGEST_WHOLE else math.ceil(len(numbers) / _PASSAGE)
        for start, end in pairwise(len(numbers) * part // parts for part in range(parts + 1)):
            yield _story(document, headline, numbers[start:end], start)


def _prose_by_story(document: Document) -> Iterator[tuple[str, list[int]]]:
    for number, group in groupby(document.sentences, attrgetter("story")):
        sentences = list(group)
        headlines = [sentence.text for sentence in sentences if document.is_heading(sentence)]
        if document.title and (number == 0 or not headlines):
            headlines.insert(0, document.title[:_LONGEST_TITLE])
        prose = (sentence for sentence in sentences if sentence.role in PROSE)
        for _, report in groupby(prose, attrgetter("source")):  # a merged story's reports are read apart
            yield " ".join(headlines), [sentence.index for sentence in report]


def _story(document: Document, headline: str, numbers: list[int], skipped: int) -> Story:
    words, bounds = document.words, document.words.bounds
    sizes = [bounds[n + 1] - bounds[n] for n in numbers]
    indexes, lengths, starts, origins = np.array(
        [numbers, sizes, [0, *accumulate(sizes[:-1])], [bounds[n] for n in numbers]]
    )
    places = np.arange(len(numbers)).repeat(lengths)
    in_document = (origins - starts)[places] + np.arange(len(places))
    kinds = words.kinds[in_document]
    return Story(
        headline=headline,
        skipped=skipped,
        indexes=indexes,
        texts=[words.sentence_texts[n] for n in numbers],
        lengths=lengths,
        starts=starts,
        in_document=in_document,
        places=places,
        kinds=kinds,
        is_content=kinds & Kind.STOP == 0,
        in_headline=document.is_headline_word[in_document] if headline else np.zeros(len(places), dtype=bool),
        forms=Terms.of(words.key_hashes[in_document]),
        stems=Terms.of(words.stem_hashes[in_document]),
    )
