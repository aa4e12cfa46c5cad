"""Finding the entries of a word list, some of them several words long, among a text's words."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress, count

import numpy as np

from summarizer.engine.languages import LATIN_WORDS, Language, get_language
from summarizer.engine.words import Flags, Words
from summarizer.engine.words.tokens import find_words

_ALSO_IN_ENGLISH = ("promo_phrases", "banners", "note_labels")  # as sites in every language write them


class Phrases:
    def __init__(self, language: Language, list_name: str) -> None:
        english = get_language(LATIN_WORDS).keys(list_name) if list_name in _ALSO_IN_ENGLISH else frozenset()
        self._phrases = {tuple(find_words(entry)) for entry in language.keys(list_name) | english} - {()}
        self._lengths: dict[str, list[int]] = {}  # by first word, the longest first
        for length, first in sorted({(len(phrase), phrase[0]) for phrase in self._phrases}, reverse=True):
            self._lengths.setdefault(first, []).append(length)
        self.first_words = frozenset(self._lengths)

    def length_at(self, keys: Sequence[str], start: int = 0) -> int:
        """The number of words in the longest phrase that begins at `start`; 0 if none does."""
        for length in self._lengths.get(keys[start], ()) if start < len(keys) else ():
            if (phrase := tuple(keys[start : start + length])) in self._phrases:
                return len(phrase)
        return 0

    def find(self, keys: Sequence[str], first: int = 0, end: int | None = None) -> Iterator[tuple[int, int]]:
        """The start and end of each phrase that begins in `keys[first:end]`."""
        for start in compress(count(first), map(self.first_words.__contains__, keys[first:end])):
            if length := self.length_at(keys, start):
                yield start, start + length

    def occur_in(self, keys: Sequence[str]) -> bool:
        return any(self.find(keys))

    def match(self, keys: Sequence[str]) -> bool:
        """Whether the words are one phrase, and nothing more."""
        return tuple(keys) in self._phrases

    def end(self, keys: Sequence[str]) -> bool:
        """Whether a phrase closes the words."""
        return any(end == len(keys) for _, end in self.find(keys))


@cache
def phrases(language: Language, list_name: str) -> Phrases:
    return Phrases(language, list_name)


def sentences_with(words: Words, list_name: str, among: range | None = None) -> Flags:
    """For each sentence, or each `among` a run of them, whether it holds a phrase of the list."""
    among, bounds = range(len(words.sentence_texts)) if among is None else among, words.bounds
    found = np.zeros(len(among), dtype=bool)
    for start, end in phrases(words.language, list_name).find(words.keys, bounds[among.start], bounds[among.stop]):
        following = bisect_right(bounds, start)
        if end <= bounds[following]:
            found[following - 1 - among.start] = True
    return found


def keys_of(text: str, language: Language) -> list[str]:
    return list(map(language.key_of, find_words(text)))
