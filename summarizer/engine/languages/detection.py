"""Which language a text is in. The script settles it, unless several languages share the script."""

import re
from collections.abc import Mapping
from functools import cache

import pycld2

from summarizer.engine.languages.language import LATIN, Language, all_languages

# Indian-language copy quotes English freely, and English copy seldom returns the favour.
_LATIN_DISCOUNT = 3
_READ_CHARACTERS = 30_000
_SAMPLE_WORDS = 120
_DANDA = re.compile("[।॥]")  # in the block of Devanagari, but no part of a word


@cache
def languages_by_script() -> dict[str, dict[str, Language]]:
    found: dict[str, dict[str, Language]] = {}
    for code, language in all_languages().items():
        found.setdefault(language.script, {})[code] = language
    return found


def main_script(letters_by_script: Mapping[str, int]) -> str:
    letters = {script: float(letters_by_script.get(script, 0)) for script in languages_by_script()}
    letters[LATIN] /= _LATIN_DISCOUNT
    return max(letters, key=letters.__getitem__)


def detect_language(text: str, script: str) -> Language:
    candidates = languages_by_script()[script]
    first = next(iter(candidates.values()))
    if len(candidates) == 1:
        return first
    # Taken from all over, since an article may open with a long quotation in the other language.
    words = text[:_READ_CHARACTERS].split()
    spread = _DANDA.sub(" ", " ".join(words[:: len(words) // _SAMPLE_WORDS + 1]))
    # Only the script's own letters go in: pycld2 raises on control characters.
    sample = re.findall(f"[{first.settings['letters']}]+", spread)
    # Function words decide, since pycld2 slips on short texts full of names and loans. It settles a tie.
    counts = {code: sum(map(_function_words(language).__contains__, sample)) for code, language in candidates.items()}
    tied = [code for code, count in counts.items() if count == max(counts.values())]
    guesses = pycld2.detect(" ".join(sample), isPlainText=True, bestEffort=True)[2] if len(tied) > 1 else ()
    return candidates[next((code for _, code, _, _ in guesses if code in tied), tied[0])]


@cache
def _function_words(language: Language) -> frozenset[str]:
    """As listed and as keys, so that a text need not be respelled for each language that it might be in."""
    return language.keys("stop_words").union(language.entries("stop_words"))
