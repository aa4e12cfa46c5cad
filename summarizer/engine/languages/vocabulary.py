"""What a language says about a word. Each word is analysed when it is first met, and then remembered."""

import re
from collections.abc import Callable, Iterable, Mapping
from struct import Struct
from zlib import crc32

from summarizer.engine.languages.kinds import LISTED_BY_KEY, LISTED_BY_STEM, Kind
from summarizer.engine.languages.lists import WordLists

_MOST_WORDS = 50_000  # some 17 MB, in all languages together: most desks work in one or two
_ALPHABETS = "".join(map(chr, range(0xE00)))  # Latin to Sinhala
# Two letters or more, and no C, D, L or M: "I", "CM", "DC" and "MD" are words far more often than numbers.
_ROMAN_NUMERAL = re.compile(r"(?=..)X{0,3}(?:IX|IV|V?I{0,3})")
_pack = Struct("=3I").pack


# A word's key, stem, kinds and row. A row is its kinds, key's hash and stem's hash in 32 bits each, to be joined into
# an array. An entry is a plain tuple because the garbage collector leaves those alone.
Entry = tuple[str, str, int, bytes]
_vocabularies: list["Vocabulary"] = []


class Vocabulary(dict[str, Entry]):
    """A dictionary rather than an `lru_cache`, which would reorder its entries at every known word."""

    def __init__(self, language: WordLists, stem: Callable[[str], str]) -> None:
        self._key, self._stem = language.key, stem
        self._own_letters = frozenset(re.findall(f"[{language.settings['letters']}]", _ALPHABETS))
        self._kinds_by_key = _kinds(LISTED_BY_KEY, language.keys)
        self._kinds_by_stem = _kinds(LISTED_BY_STEM, lambda name: map(stem, language.keys(name)))
        # Salts keep a Hindi word apart from a Marathi one of the same spelling, and a stem from a key.
        self._key_salt, self._stem_salt = crc32(language.code.encode()), crc32(f"{language.code} stem".encode())
        _vocabularies.append(self)

    def hash_key(self, key: str) -> int:
        return crc32(key.encode()) ^ self._key_salt

    def __missing__(self, text: str) -> Entry:
        if (key := self._key(text)) == text:
            key = text  # one string to keep, not two
        first = key[0]
        if first.isdecimal() or (text[0] in "IVX" and _ROMAN_NUMERAL.fullmatch(text)):
            stem, kinds = key, Kind.NUMBER
        elif first not in self._own_letters:
            stem, kinds = key, Kind.FOREIGN
        else:
            stem, kinds = self._stem(key) or key, self._kinds_by_key.get(key, 0)
            if not kinds & Kind.STOP:
                kinds |= self._kinds_by_stem.get(stem, 0)
        row = _pack(kinds, self.hash_key(key), crc32(stem.encode()) ^ self._stem_salt)
        if sum(map(len, _vocabularies)) >= _MOST_WORDS:
            for vocabulary in _vocabularies:
                vocabulary.clear()
        entry = self[text] = key, stem, kinds, row
        return entry


def _kinds(lists: Mapping[str, int], words_of: Callable[[str], Iterable[str]]) -> dict[str, int]:
    kinds: dict[str, int] = {}
    for list_name, kind in lists.items():
        for word in words_of(list_name):
            kinds[word] = kinds.get(word, 0) | kind
    return kinds
