"""Finding the entries of a word list, some of them several words long, among a text's words."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress, count

import numpy as np

from summarizer.engine.languages import LATIN_WORDS, Language, get_language
from summarizer.engine.tokens import find_words
from summarizer.engine.words import Flags, Words


class Phrases:
    def __init__(self, language: Language, list_name: str) -> None:
        # Sites in every language label their links in English too.
        english = get_language(LATIN_WORDS).keys(list_name) if list_name == "promo_phrases" else frozenset()
        phrases = {tuple(find_words(entry)) for entry in language.keys(list_name) | english} - {()}
        self._by_first_word: dict[str, list[tuple[str, ...]]] = {}
        for phrase in sorted(phrases, key=len, reverse=True):
            self._by_first_word.setdefault(phrase[0], []).append(phrase)

    def may_start(self, keys: Sequence[str]) -> bool:
        return bool(keys) and keys[0] in self._by_first_word

    def length_at(self, keys: Sequence[str], start: int = 0) -> int:
        """The number of words in the longest phrase that begins at `start`; 0 if none does."""
        for phrase in self._by_first_word.get(keys[start], ()) if start < len(keys) else ():
            if tuple(keys[start : start + len(phrase)]) == phrase:
                return len(phrase)
        return 0

    def find(self, keys: Sequence[str]) -> Iterator[tuple[int, int]]:
        """The start and end of each phrase among the keys."""
        for start in compress(count(), map(self._by_first_word.__contains__, keys)):
            if length := self.length_at(keys, start):
                yield start, start + length

    def occur_in(self, keys: Sequence[str]) -> bool:
        return any(self.find(keys))


@cache
def phrases(language: Language, list_name: str) -> Phrases:
    return Phrases(language, list_name)


def sentences_with(words: Words, list_name: str) -> Flags:
    """For each sentence, whether it holds a phrase of the list."""
    found = np.zeros(len(words.sentence_texts), dtype=bool)
    for start, end in phrases(words.language, list_name).find(words.keys):
        if words.sentence_ids[start] == words.sentence_ids[end - 1]:
            found[words.sentence_ids[start]] = True
    return found


def keys_of(text: str, language: Language) -> list[str]:
    return [language.word(word).key for word in find_words(text)]
