"""Which language a text is in. The script settles it, unless several languages share the script."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from summarizer.engine.languages.language import LATIN, Language, all_languages
from summarizer.engine.languages.letters import letter_model
from summarizer.engine.messages import InputError, Message

# Indian-language copy quotes English freely, and English copy seldom returns the favour.
_LATIN_DISCOUNT = 3
_READ_CHARACTERS = 30_000
_SAMPLE_WORDS = 120
_DANDA = re.compile("[।॥]")  # in the block of Devanagari, but no part of a word
# Of the sample's words. A neighbour's own text has two or three times as many; a quotation from it has fewer.
_NEIGHBOUR_SHARE = 0.1


class _Neighbour(NamedTuple):
    name: str
    script: str
    words: frozenset[str]
    pattern: re.Pattern[str]


@cache
def languages_by_script() -> dict[str, dict[str, Language]]:
    found: dict[str, dict[str, Language]] = {}
    for code, language in all_languages().items():
        found.setdefault(language.script, {})[code] = language
    return found


def script_of(letter: str) -> str:
    """The first word of its Unicode name, such as "Gurmukhi"."""
    return unicodedata.name(letter, "Unknown").split()[0].title()


def main_script(letters_by_script: Mapping[str, int]) -> str:
    letters = {script: float(letters_by_script.get(script, 0)) for script in languages_by_script()}
    letters[LATIN] /= _LATIN_DISCOUNT
    return max(letters, key=letters.__getitem__)


def detect_language(text: str, script: str) -> Language:
    """Refuses a language that only shares the script."""
    candidates = list(languages_by_script()[script].values())
    if len(candidates) == 1 and all(neighbour.script != script for neighbour in _neighbours()):
        return candidates[0]
    # Taken from all over, since an article may open with a long quotation in the other language.
    words = text[:_READ_CHARACTERS].split()
    spread = _DANDA.sub(" ", " ".join(words[:: len(words) // _SAMPLE_WORDS + 1]))
    sample = re.findall(f"[{candidates[0].settings['letters']}\u200d]+", spread)
    if name := neighbour_in(sample, script):
        raise InputError(
            "This looks like %(language)s, which is not supported. To summarise it all the same, choose a language.",
            language=Message(name),
        )
    # Function words decide, since names and loans are spelled alike. The letters settle a tie.
    counts = {language: sum(map(_function_words(language).__contains__, sample)) for language in candidates}
    tied = [language for language, count in counts.items() if count == max(counts.values())]
    return tied[0] if len(tied) == 1 else min(tied, key=lambda language: _bits(sample, language))


def bits_in_script(word: str, script: str) -> float:
    """How surprising a word is in whichever of the script's languages suits it best."""
    models = filter(None, map(letter_model, languages_by_script()[script].values()))
    return min(model.surprise(word).bits for model in models)


def _bits(words: list[str], language: Language) -> float:
    model = letter_model(language)
    return sum(model.surprise(word).bits for word in words) if model else float("inf")


def neighbour_in(sample: list[str], script: str) -> str | None:
    """The name of the language that the words are in, if it only shares a script with ours."""
    marked = [(name, word) for word in sample for name in _neighbours_of(word, script)]
    if len(marked) < _NEIGHBOUR_SHARE * len(sample):
        return None
    # A common word of our own may have a neighbour's ending by chance.
    ours = list(filter(None, map(letter_model, languages_by_script()[script].values())))
    found = {
        neighbour.name: [
            word
            for name, word in marked
            if name == neighbour.name and (word in neighbour.words or not any(model.is_listed(word) for model in ours))
        ]
        for neighbour in _neighbours()
    }
    name = max(found, key=lambda name: len(found[name]))
    is_sure = len(set(found[name])) >= (2 if len(sample) < 8 else 3)
    return name if is_sure and len(found[name]) >= _NEIGHBOUR_SHARE * len(sample) else None


@lru_cache(10_000)
def _neighbours_of(word: str, script: str) -> tuple[str, ...]:
    return tuple(
        neighbour.name
        for neighbour in _neighbours()
        if neighbour.script == script and (word in neighbour.words or neighbour.pattern.search(word[-40:]))
    )


@cache
def _neighbours() -> list[_Neighbour]:
    listed = tomllib.loads(Path(__file__).with_name("neighbours.toml").read_text(encoding="utf-8"))
    return [
        _Neighbour(name, entry["script"], frozenset(entry["words"].split()), re.compile(entry["pattern"]))
        for name, entry in listed.items()
    ]


@cache
def _function_words(language: Language) -> frozenset[str]:
    """As listed and as keys, so that a text need not be respelled for each language that it might be in."""
    return language.keys("stop_words").union(language.entries("stop_words"))
