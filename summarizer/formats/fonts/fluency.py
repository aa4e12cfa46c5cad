"""How much a text reads like Punjabi, judged by the language's own word lists."""

import math
import re
import unicodedata
from collections import Counter
from functools import cache, lru_cache
from itertools import pairwise

from summarizer.engine.languages import get_language

_LISTS = ("stop_words", "speech_verbs", "sentence_enders", "loan_nouns", "places", "given_names", "surnames", "titles")
# A number, or a word with any stray symbols in it. A wrong font leaves both symbols and digits among the letters.
_WORD = re.compile(r"[^\s।॥.,;:!?()‘’“”'\"*#/%–—-]+")
_ALPHABET = 70
_BREAK_EVEN = -3.1  # a letter's mean log probability: Punjabi lies above it, and the wrong font's conversion below
_STOP_WORD_BONUS = 2.0


def fluency(text: str) -> float:
    """Above zero for Punjabi."""
    words = [word for word in _WORD.findall(text) if not word.isdecimal()]
    steps = sum(map(len, words)) + len(words)
    return sum(map(_word_score, words)) / steps - _BREAK_EVEN if words else 0.0


@lru_cache(20_000)
def _word_score(word: str) -> float:
    pairs, firsts = _letter_pairs()
    letters = f" {unicodedata.normalize('NFC', word)} "
    score = sum(
        math.log((pairs[pair] + 0.05) / (firsts.get(pair[0], 1000) + 0.05 * _ALPHABET)) for pair in pairwise(letters)
    )
    punjabi = get_language("pa")
    return score + _STOP_WORD_BONUS * (len(word) > 1 and punjabi.key(word) in punjabi.keys("stop_words"))


@cache
def _letter_pairs() -> tuple[Counter[tuple[str, str]], Counter[str]]:
    punjabi = get_language("pa")
    words = {word for name in _LISTS for entry in punjabi.entries(name) for word in entry.split()}
    letters = unicodedata.normalize("NFC", f" {' '.join(word for word in words if re.fullmatch('[ਁ-ੵ]+', word))} ")
    return Counter(pairwise(letters)), Counter(letters)
