"""Which language a text is in. The script settles it, unless several languages share the script."""

import re
from collections import Counter

import pycld2

from summarizer.engine.characters import LATIN
from summarizer.engine.languages.language import Language, all_languages

# Indian-language copy quotes English freely, and English copy seldom returns the favour.
_LATIN_DISCOUNT = 3
_SAMPLE_CHARACTERS = 1500


def main_script(letters_by_script: Counter[str]) -> str:
    scripts = [language.script for language in all_languages().values()]
    return max(scripts, key=lambda script: letters_by_script[script] / (_LATIN_DISCOUNT if script == LATIN else 1))


def detect_language(text: str, script: str) -> Language:
    candidates = {code: language for code, language in all_languages().items() if language.script == script}
    first = next(iter(candidates.values()))
    if len(candidates) == 1:
        return first
    # Only the script's own words go in: pycld2 raises on control characters.
    sample = " ".join(re.findall(f"[{first.settings['letters']}]+", text[: 20 * _SAMPLE_CHARACTERS]))
    _, _, guesses = pycld2.detect(sample[:_SAMPLE_CHARACTERS], isPlainText=True, bestEffort=True)
    return next((candidates[code] for _, code, _, _ in guesses if code in candidates), first)
