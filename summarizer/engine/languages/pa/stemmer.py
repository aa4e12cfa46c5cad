"""Punjabi stems, after Gupta and Lehal: a root check, then suffix removal.

Only inflection comes off. ਕਿਸਾਨਾਂ "farmers" matches ਕਿਸਾਨ "farmer", but ਮਾਲੀ "gardener" keeps its vowel and stays
apart from ਮਾਲ "goods". Endings that also close nouns (-ੀ, -ਦਾ, -ਨਾ) come off listed verbs and adjectives alone.
"""

from collections.abc import Callable

from summarizer.engine.languages.lists import WordLists

_SHORTEST_STEM = 2
_SHORTEST_LOOSE_SPELLING = 5  # a shorter word's last syllable tells it from others: ਫ਼ਰਿੱਜ "fridge", ਫ਼ਰਜ਼ "duty"


def build(language: WordLists) -> Callable[[str], str]:
    known_forms = _regular_forms(language) | _irregular_forms(language)
    replacements = {ending: "".join(rest) for ending, *rest in _rows(language, "suffixes")}
    lengths_by_last_letter: dict[str, list[int]] = {}
    for length, letter in sorted({(len(ending), ending[-1]) for ending in replacements}, reverse=True):
        lengths_by_last_letter.setdefault(letter, []).append(length)

    def without_suffix(key: str) -> str:
        for length in lengths_by_last_letter.get(key[-1:], ()):
            if length < len(key) and (replacement := replacements.get(key[-length:])) is not None:
                stem = key[:-length] + replacement
                if len(stem) >= _SHORTEST_STEM:
                    return stem
        return key

    def stem(key: str) -> str:
        return _usual_spelling(known_forms.get(key) or without_suffix(key))

    return stem


def _usual_spelling(stem: str) -> str:
    """Level the variants that depend on their place in a word, which the spelling table cannot see."""
    if len(stem) < _SHORTEST_LOOSE_SPELLING:
        return stem
    if stem[-2] == "ਿ":  # ਸ਼ਾਮਿਲ, ਸ਼ਾਮਲ "included"
        stem = stem[:-2] + stem[-1]
    if stem[-1] == "ਣ":  # ਵਾਤਾਵਰਣ, ਵਾਤਾਵਰਨ "environment"
        stem = stem[:-1] + "ਨ"
    return stem.replace("ਾਇ", "ਾਈ")  # ਮੋਬਾਇਲ, ਮੋਬਾਈਲ "mobile"


def _regular_forms(language: WordLists) -> dict[str, str]:
    """Every form of the listed verbs, adjectives and roots, with its stem."""
    forms: dict[str, str] = {}
    for list_name, entry_ending, stem_ending, *endings in _rows(language, "paradigms"):
        bases = sorted(
            word.removesuffix(entry_ending) for word in language.keys(list_name) if word.endswith(entry_ending)
        )
        forms |= {base + ending: base + stem_ending for base in bases for ending in endings}
    return forms


def _irregular_forms(language: WordLists) -> dict[str, str]:
    return {form: row[0] for row in _rows(language, "irregular_forms") for form in row}


def _rows(language: WordLists, list_name: str) -> list[list[str]]:
    """A list's lines in order, each split into keys, without the hyphen that marks an ending."""
    lines = language.key("\n".join(language.entries(list_name))).splitlines()
    return [[cell.removeprefix("-") for cell in line.split()] for line in lines]
