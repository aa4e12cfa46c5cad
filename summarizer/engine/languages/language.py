"""One language: its settings, its word lists and its stemmer."""

from collections.abc import Callable
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from summarizer.engine.languages.lists import WordLists
from summarizer.engine.languages.stemming import snowball_stemmer, suffix_stemmer
from summarizer.engine.languages.vocabulary import Vocabulary
from summarizer.engine.messages import InputError

LATIN = "Latin"  # the script
LATIN_WORDS = "en"  # the language of words in Latin letters, in an article of any language


class Word(NamedTuple):
    key: str  # equal for the spellings of one form
    stem: str  # equal for the forms of one word
    kinds: int  # bits of Kind


class Language(WordLists):
    @cached_property
    def stem(self) -> Callable[[str], str]:
        """From a key to its stem."""
        if (self.folder / "stemmer.py").exists():
            stemmer: Callable[[str], str] = import_module(f"{__package__}.{self.code}.stemmer").build(self)
            return stemmer
        if "snowball" in self.settings:
            return snowball_stemmer(self.settings["snowball"])
        return suffix_stemmer(self)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self, self.stem)

    def key_of(self, word: str) -> str:
        """`key(word)`, remembered."""
        return self.vocabulary[word][0]

    def word(self, text: str) -> Word:
        key, stem, kinds, _ = self.vocabulary[text]
        return Word(key, stem, kinds)


@cache
def all_languages() -> dict[str, Language]:
    """Every language by its code, the two of the papers first."""
    languages = [Language(path.parent) for path in Path(__file__).parent.glob("*/language.toml")]
    return {language.code: language for language in sorted(languages, key=lambda language: language.settings["order"])}


def get_language(code: str) -> Language:
    languages = all_languages()
    if code not in languages:
        raise InputError(
            "There is no language “%(code)s”. Choose from %(codes)s.", code=code, codes=", ".join(languages)
        )
    return languages[code]
