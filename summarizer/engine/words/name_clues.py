"""What a word, taken alone, says about being a name or standing beside one."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import chain, repeat
from typing import Final

from summarizer.engine.languages import Kind, Language, Word

GAZETTEERS = ("given_names", "middle_names", "second_names", "surnames", "places", "organisations", "other_names")
# Lists of words that are no names by themselves, whatever else they are for.
_EVERYDAY_LISTS = (
    "common_words",
    "titles",
    "honorifics",
    "initials",
    "name_followers",
    "name_tails",
    "months",
    "speech_verbs",
)

_CACHED_WORDS = 15_000
_SHORTEST_STEM = 3
_SHORTEST_BEFORE_ENDING = 2
# The Indic scripts share one layout, in which a block's consonants stand at the same places.
_CONSONANTS = "".join(f"{chr(block + 0x15)}-{chr(block + 0x39)}" for block in range(0x900, 0xD80, 0x80))
_ALL_BUT_CONSONANTS = re.compile(f"[^{_CONSONANTS} ]+")
_TELLING_CONSONANTS = 4
_GARBLED = re.compile(r"[^\d-]\d")  # a digit for a letter, as font converters leave: unfamiliar, but no name
# Log odds, in hundredths, below which a spelling rules a name out.
_PERHAPS_A_NAME = -200
_DESPITE_A_NOUN = 200  # the same, for a word that has the stem of a common noun


class Clue:
    """Bits, as plain integers since they are tested over whole arrays."""

    NAME: Final = 1 << 0  # needs no context
    AMBIGUOUS: Final = 1 << 1  # a name and an everyday word: ਪ੍ਰਕਾਸ਼ (Parkash; light)
    UNFAMILIAR: Final = 1 << 2  # nothing speaks clearly for it or against it
    CAPITAL: Final = 1 << 3
    LOWER_CASE: Final = 1 << 4
    TITLE: Final = 1 << 5  # stands before a name
    FOLLOWER: Final = 1 << 6  # stands after a name
    INITIAL: Final = 1 << 7
    TAIL: Final = 1 << 8  # continues a name: Road, University
    OPENS_PHRASE: Final = 1 << 9  # the first word of a listed name of several
    HONORIFIC: Final = 1 << 10  # a title that needs a name after it: Mr, but not minister
    GIVEN: Final = 1 << 11
    FAMILY: Final = 1 << 12
    SECOND: Final = 1 << 13  # seldom opens a name: Singh, Kumar
    JOINER: Final = 1 << 14  # and, or
    UNLISTED: Final = 1 << 15  # a content word that no written list rules out


_CLUE_OF_LIST = {
    "titles": Clue.TITLE,
    "honorifics": Clue.TITLE | Clue.HONORIFIC,
    "name_followers": Clue.FOLLOWER,
    "initials": Clue.INITIAL,
    "name_tails": Clue.TAIL,
    "given_names": Clue.GIVEN,
    "surnames": Clue.FAMILY,
    "second_names": Clue.SECOND,
    "name_joiners": Clue.JOINER,
}


def letter_runs(key: str) -> list[str]:
    """A word's runs of three letters, and of two and four at its edges. The lone "<" carries the prior."""
    edged = f"<{key}>"
    return ["<", edged[:2], edged[-2:], edged[:4], edged[-4:], *(edged[at : at + 3] for at in range(len(key)))]


def has_ending(key: str, stem: str) -> bool:
    """A vowel sign alone is none: ਚੀਨੀ (sugar) is no form of ਚੀਨ (China)."""
    return any(map(str.isalpha, key[len(stem) :]))


def _bare_forms(key: str, stem: str) -> list[str]:
    """What the word may be without its ending."""
    cuts = range(max(len(stem), _SHORTEST_STEM), len(key))
    return [key[:cut] for cut in cuts] if has_ending(key, stem) else []


def _skeletons(keys: Iterable[str]) -> set[str]:
    """The consonants of each word that has enough of them to be known by."""
    skeletons = _ALL_BUT_CONSONANTS.sub("", " ".join(keys)).split()
    return {skeleton for skeleton in skeletons if len(skeleton) >= _TELLING_CONSONANTS}


def _induced(language: Language, list_name: str) -> list[str]:
    """These long lists hold keys already, under two lines of comment: respelling them would slow every start."""
    path = language.folder / f"{list_name}.txt"
    return path.read_text(encoding="utf-8").split("\n", 2)[2].split() if path.exists() else []


class NameLists:
    """A language's lists, arranged for looking up one word."""

    def __init__(self, language: Language) -> None:
        keys = language.keys
        entries = [key.split() for name in GAZETTEERS for key in keys(name)]
        self.language = language
        self.clues: Callable[[str], int] = lru_cache(_CACHED_WORDS)(self._read_clues)
        self.names = {first for first, *rest in entries if not rest}
        self.induced_names = frozenset(_induced(language, "induced_names"))
        self.everyday = frozenset[str]().union(*map(keys, _EVERYDAY_LISTS))
        # By first word: the keys of all words but the last, and the last one's stem, since only it inflects.
        self.phrases: dict[str, list[tuple[tuple[str, ...], str]]] = {}
        for *head, last in entries:
            if head:
                self.phrases.setdefault(head[0], []).append((tuple(head), language.stem(last)))
        runs_and_weights = _induced(language, "name_spellings")
        self.spelling_weights = dict(zip(runs_and_weights[::2], map(int, runs_and_weights[1::2]), strict=True))
        self._induced_common = frozenset(_induced(language, "induced_common_words"))
        self._induced_doubtful = frozenset(_induced(language, "induced_doubtful_words"))
        self._place_stems = set(map(language.stem, self.names & (keys("places") | keys("organisations"))))
        self._skeletons = _skeletons(self.names)
        self._common_skeletons = _skeletons(chain(self.everyday, keys("nouns"), keys("loan_nouns"))) - self._skeletons
        self._tail_stems = set(map(language.stem, keys("name_tails")))
        self._endings = tuple(keys("name_endings"))
        self._common_endings = tuple(keys("common_endings"))
        self._cases = [(ending, "".join(replaced)) for ending, *replaced in map(str.split, sorted(keys("name_cases")))]
        self._case_endings = tuple(ending for ending, _ in self._cases)
        self._listed_clues: dict[str, int] = {}
        for list_name, clue in _CLUE_OF_LIST.items():
            self._listed_clues |= {key: self._listed_clues.get(key, 0) | clue for key in keys(list_name)}

    def _read_clues(self, text: str) -> int:
        word, keys = self.language.word(text), self.language.keys
        key = word.key
        clues = (
            self._listed_clues.get(key, 0)
            | Clue.TAIL * (word.stem in self._tail_stems and has_ending(key, word.stem))
            | Clue.OPENS_PHRASE * (key in self.phrases)
        )
        is_acronym = len(text) > 1 and text.isupper()  # US is not "us"
        if word.kinds & Kind.NUMBER or (word.kinds & Kind.STOP and not is_acronym):
            return clues
        if text[0].islower():
            return Clue.LOWER_CASE
        if text[0].isupper():
            if key in keys("ambiguous_names"):
                return Clue.AMBIGUOUS
            return clues if key in self.everyday else Clue.CAPITAL
        if _GARBLED.search(key) or not key[0].isalpha():
            return 0
        if "-" in key:  # ਭਾਰਤ-ਪਾਕਿਸਤਾਨ (India-Pakistan); a short part may be a mere fragment
            if key.replace("-", " ") in keys("places"):
                return Clue.NAME
            parts = [part for part in key.split("-") if len(part) > _SHORTEST_STEM or part in self.names]
            return Clue.NAME * any(self._standing(self.language.word(part)) == Clue.NAME for part in parts)
        for form in self.uninflected(key):
            clues |= self._listed_clues.get(form, 0) & (Clue.FAMILY | Clue.SECOND)
        return clues | self._standing(word) | Clue.UNLISTED * (key not in self.everyday)

    def uninflected(self, key: str) -> list[str]:
        """What the word may be without an ending in `name_cases`: சேலத்தில் (in Salem) is சேலம்."""
        if not key.endswith(self._case_endings):
            return []
        forms = (key.removesuffix(ending) + replaced for ending, replaced in self._cases if key.endswith(ending))
        return [form for form in forms if len(form) >= _SHORTEST_STEM]

    def _standing(self, word: Word) -> int:
        """Written lists overrule induced ones, and both overrule a guess."""
        key, _, kinds = word
        keys = self.language.keys
        if kinds & (Kind.STOP | Kind.NUMBER | Kind.FOREIGN):
            return 0
        if key in keys("ambiguous_names"):
            return Clue.AMBIGUOUS
        if key in self.names:
            return Clue.NAME
        if key in self.everyday or key in self._induced_common:
            return 0
        if not self.spelling_weights:
            return self._guess_from_lists(key)
        if key in self.induced_names:
            return Clue.NAME
        if key[_SHORTEST_BEFORE_ENDING:].endswith(self._common_endings):
            return 0
        if key in self._induced_doubtful:
            standing = Clue.NAME if self._has_name_ending([key]) else Clue.UNFAMILIAR
        else:
            standing = self.guess(word)
        if standing == Clue.UNFAMILIAR and _ALL_BUT_CONSONANTS.sub("", key) in self._skeletons:
            return Clue.NAME  # writers disagree on the vowels of a foreign name: ਸਕਾਟਲੈਂਡ, ਸਕੌਟਲੈਂਡ (Scotland)
        return standing

    def _guess_from_lists(self, key: str) -> int:
        """Stems are not used: without a root check they join names to everyday words."""
        forms = self.uninflected(key)
        if not self.names.isdisjoint(forms):
            return Clue.NAME
        if not self.everyday.isdisjoint(forms) or key.endswith(self._common_endings):
            return 0
        if not self.language.keys("ambiguous_names").isdisjoint(forms):
            return Clue.AMBIGUOUS
        if self._has_name_ending([key, *forms]):
            return Clue.NAME
        return Clue.UNFAMILIAR * (len(key) >= _SHORTEST_STEM)

    def _has_name_ending(self, forms: list[str]) -> bool:
        return any(form[_SHORTEST_BEFORE_ENDING:].endswith(self._endings) for form in forms)

    def is_inflected_name(self, key: str, stem: str) -> bool:
        """A place may change under an ending (पुणे, पुण्यात: Pune, in Pune). A person's name stays whole."""
        bare_forms = _bare_forms(key, stem)
        is_place = len(stem) >= _SHORTEST_STEM and stem in self._place_stems
        return bool(bare_forms) and (is_place or not self.names.isdisjoint(bare_forms))

    def spelling_odds(self, key: str) -> int:
        return sum(map(self.spelling_weights.get, letter_runs(key), repeat(0)))

    def guess(self, word: Word) -> int:
        """The standing of a word that no list holds as it is."""
        key, stem, kinds = word
        keys, bare_forms = self.language.keys, _bare_forms(key, stem)
        if self.is_inflected_name(key, stem):
            return Clue.NAME
        if not keys("ambiguous_names").isdisjoint(bare_forms):
            return Clue.AMBIGUOUS
        odds = self.spelling_odds(key)
        if odds < _PERHAPS_A_NAME or (kinds & Kind.NOUN and odds < _DESPITE_A_NOUN):
            return 0
        if _ALL_BUT_CONSONANTS.sub("", key) in self._common_skeletons:  # a loan respelt: ਹੌਸਪੀਟਲ (hospital)
            return Clue.UNFAMILIAR
        if odds > 0 or self._has_name_ending([key, *bare_forms]) or not self.induced_names.isdisjoint(bare_forms):
            return Clue.NAME
        return Clue.UNFAMILIAR


@cache
def name_lists(language: Language) -> NameLists:
    return NameLists(language)
