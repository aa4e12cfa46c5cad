"""Stemmers for languages that have no `stemmer.py` of their own."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

import Stemmer

if TYPE_CHECKING:
    from summarizer.engine.languages.language import Language

_SHORTEST_STEM = 3


def snowball_stemmer(algorithm: str) -> Callable[[str], str]:
    stemmer, lock = Stemmer.Stemmer(algorithm, 0), threading.Lock()

    def stem(key: str) -> str:
        with lock:  # a PyStemmer object holds state, and must not be used by two threads at once
            return str(stemmer.stemWord(key))

    return stem


def suffix_stemmer(language: Language) -> Callable[[str], str]:
    """Take off the longest ending in `suffixes.txt` that leaves a stem."""
    suffixes = language.keys("suffixes")
    longest = max(map(len, suffixes), default=0)

    def stem(key: str) -> str:
        for cut in range(max(_SHORTEST_STEM, len(key) - longest), len(key)):
            if key[cut:] in suffixes:
                return key[:cut]
        return key

    return stem
