"""Stemmers for languages that have no `stemmer.py` of their own."""

import threading
from collections.abc import Callable
from itertools import islice

import Stemmer

from summarizer.engine.languages.lists import WordLists

_FEWEST_STEM_LETTERS = 2  # vowel signs don't count: ઘર (house) is a stem, પા of પાને (on the page) is not


def snowball_stemmer(algorithm: str) -> Callable[[str], str]:
    stemmer, lock = Stemmer.Stemmer(algorithm, 0), threading.Lock()

    def stem(key: str) -> str:
        with lock:  # a PyStemmer object holds state, and must not be used by two threads at once
            return str(stemmer.stemWord(key))

    return stem


def suffix_stemmer(language: WordLists) -> Callable[[str], str]:
    """Take off endings in `suffixes.txt`, the longest first, for as long as they leave a stem.

    Endings stack: ಶಾಲೆ-ಗಳ-ಲ್ಲಿ is school-s-in. Going on to the last also keeps a word that merely seems to have an
    ending together with its forms: কলকাতা (Kolkata) and কলকাতার (of Kolkata) lose the same vowel.
    """
    suffixes = language.keys("suffixes")
    longest = max(map(len, suffixes), default=0)

    def stem(key: str) -> str:
        letter_ends = (end for end, character in enumerate(key, 1) if character.isalpha())
        shortest = next(islice(letter_ends, _FEWEST_STEM_LETTERS - 1, None), len(key))
        end = len(key)
        while True:
            for cut in range(max(shortest, end - longest), end):
                if key[cut:end] in suffixes:
                    end = cut
                    break
            else:
                return key[:end]

    return stem
