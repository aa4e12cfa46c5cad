"""Which language a text is in. The script settles it, unless several languages share the script."""

import re
from collections import Counter

import pycld2

from summarizer.engine.characters import LATIN
from summarizer.engine.languages.language import Language, all_languages

# Indian-language copy quotes English freely, and English copy seldom returns the favour.
_LATIN_DISCOUNT = 3
_READ_CHARACTERS = 30_000
_SAMPLE_WORDS = 120
_DANDA = re.compile("[।॥]")  # in the block of Devanagari, but no part of a word


def main_script(letters_by_script: Counter[str]) -> str:
    scripts = [language.script for language in all_languages().values()]
    return max(scripts, key=lambda script: letters_by_script[script] / (_LATIN_DISCOUNT if script == LATIN else 1))


def detect_language(text: str, script: str) -> Language:
    candidates = {code: language for code, language in all_languages().items() if language.script == script}
    first = next(iter(candidates.values()))
    if len(candidates) == 1:
        return first
    # Taken from all over, since an article may open with a long quotation in the other language.
    words = text[:_READ_CHARACTERS].split()
    spread = _DANDA.sub(" ", " ".join(words[:: len(words) // _SAMPLE_WORDS + 1]))
    # Only the script's own letters go in: pycld2 raises on control characters.
    sample = " ".join(re.findall(f"[{first.settings['letters']}]+", spread))
    # Function words decide, since pycld2 slips on short texts full of names and loans. It settles a tie.
    counts = {code: _function_words(sample, language) for code, language in candidates.items()}
    tied = [code for code, count in counts.items() if count == max(counts.values())]
    guesses = pycld2.detect(sample, isPlainText=True, bestEffort=True)[2] if len(tied) > 1 else ()
    return candidates[next((code for _, code, _, _ in guesses if code in tied), tied[0])]


def _function_words(sample: str, language: Language) -> int:
    return sum(map(language.keys("stop_words").__contains__, language.key(sample).split()))
