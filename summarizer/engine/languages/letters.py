"""How surprising a word is in a language, in bits, by its runs of three letters and a list of the commonest words.

It tells a language from a neighbour, a right font conversion from a wrong one, and sound text from garbled text.
`summarizer.fitting.letters` makes each language's `letters.npz`.
"""

import math
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from summarizer.engine.languages.language import Language

FILE_NAME = "letters.npz"
EDGE, OTHER = 0, 1  # the numbers of a word's edge and of any letter that is not in the alphabet; letters follow
STEPS_A_BIT = 8
LISTED_SHARE = 0.7  # of running words
_CACHED_WORDS = 2_000  # of each language: a text that is tried in several ways, and no more


class Surprise(NamedTuple):
    bits: float
    worst: float  # the bits of its least likely letter; 0 for a listed word


class LetterModel:
    def __init__(self, path: Path) -> None:
        with np.load(path) as arrays:
            alphabet, words = (arrays[name].tobytes().decode() for name in ("alphabet", "words"))
            self._steps = arrays["trigrams"].tobytes()
            self._listed = dict(zip(words.split(), arrays["word_steps"].tolist(), strict=True))
        self._numbers = {letter: number for number, letter in enumerate(alphabet, OTHER + 1)}
        self._size = len(alphabet) + OTHER + 1
        self.surprise = lru_cache(_CACHED_WORDS)(self._surprise)

    def is_listed(self, word: str) -> bool:
        return word in self._listed

    def _surprise(self, word: str) -> Surprise:
        word = plain(word)
        if (listed := self._listed.get(word)) is not None:
            return Surprise(listed / STEPS_A_BIT, 0)
        steps, first, second = [], EDGE, EDGE
        for third in (*(self._numbers.get(letter, OTHER) for letter in word), EDGE):
            steps.append(self._steps[(first * self._size + second) * self._size + third])
            first, second = second, third
        return Surprise(sum(steps) / STEPS_A_BIT - math.log2(1 - LISTED_SHARE), max(steps) / STEPS_A_BIT)


def plain(word: str) -> str:
    return unicodedata.normalize("NFC", word.replace("\u200d", "").replace("\u200c", "")).lower()


@cache
def letter_model(language: Language) -> LetterModel | None:
    """A language may do without one."""
    path = language.folder / FILE_NAME
    return LetterModel(path) if path.exists() else None
