"""One language: its settings, its word lists and its stemmer."""

import tomllib
from collections.abc import Callable
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from summarizer.engine.languages.spelling import key_maker
from summarizer.engine.languages.stemming import snowball_stemmer, suffix_stemmer
from summarizer.engine.languages.vocabulary import Vocabulary
from summarizer.engine.messages import InputError

LATIN = "Latin"  # the script
LATIN_WORDS = "en"  # the language of words in Latin letters, in an article of any language


class Word(NamedTuple):
    key: str  # equal for the spellings of one form
    stem: str  # equal for the forms of one word
    kinds: int  # bits of Kind


class Language:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.code = folder.name
        self.settings = tomllib.loads((folder / "language.toml").read_text(encoding="utf-8"))
        self.name: str = self.settings["name"]
        self.native_name: str = self.settings["native_name"]
        self.script: str = self.settings["script"]
        self.keys = cache(self._read_keys)

    def __repr__(self) -> str:
        return f"<Language {self.code}>"

    def entries(self, list_name: str) -> list[str]:
        """The lines of a word list, without its comments. A language may leave any list out."""
        path = self.folder / f"{list_name}.txt"
        lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        return [entry for line in lines if (entry := line.strip()) and not entry.startswith("#")]

    @cached_property
    def key(self) -> Callable[[str], str]:
        return key_maker(self.settings.get("spelling", {}))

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
        return Vocabulary(self)

    def key_of(self, word: str) -> str:
        """`key(word)`, remembered."""
        return self.vocabulary[word][0]

    def word(self, text: str) -> Word:
        key, stem, kinds, _ = self.vocabulary[text]
        return Word(key, stem, kinds)

    def _read_keys(self, list_name: str) -> frozenset[str]:
        # One call over the whole list is several times quicker than one a line.
        return frozenset(self.key("\n".join(self.entries(list_name))).splitlines())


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
