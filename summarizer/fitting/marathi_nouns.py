"""Induce the Marathi noun lexicon from running text.

    python -m summarizer.fitting.marathi_nouns CORPUS.jsonl...

A noun shows itself by taking case endings on an oblique base: घरा-त, घरा-ला, घरां-ची (house).
Its entry is the commonest bare word that could have that base. The stemmer is not used, since it reads the result.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from summarizer.engine.languages import Language, get_language
from summarizer.engine.languages.mr.stemmer import (
    Suffixes,
    is_long_enough,
    level_vowels,
    listed_forms,
    verb_forms,
    without_inflection,
)
from summarizer.fitting.noun_files import read_texts, write_nouns

_WORD = re.compile("[\u0900-\u0963\u0971-\u097f\u200c\u200d]+")
_ENOUGH_EVIDENCE = 2
# How a bare noun may end, by how its oblique base ends: रस्त्या- is from रस्ता (road), शाळे- from शाळा (school).
_BARE_ENDS = {
    "्या": ("ा", "ी", "े", "्य"),
    "्ये": ("्या",),
    "्यू": ("्यू",),
    "ा": ("", "ा", "ू"),
    "े": ("", "ा"),
    "ी": ("", "ी"),
    "ू": ("", "ू"),
}
# Infinitives and participles decline as nouns do: करण्या-साठी (for doing), करणाऱ्यां-ना (to the doers).
_VERBAL_BASES = ("ण्या", "णार्या", "लेल्या")
# "Mr Pawar's" is पवार यांचा, and "at Pune" is पुणे येथे.
_AFTER_A_NAME = ("यां", "येथ")
_NAME_SHARE = 0.15
_REFUSED_LISTS = ("stop_words", "number_words", "months", "not_nouns")


def _ending(word: str) -> str:
    return word[len(without_inflection(word)) :]


class _Grammar:
    """What can be told of a word from the lists of suffixes, verbs and irregular forms alone."""

    def __init__(self, language: Language) -> None:
        self._clitics = Suffixes(language.keys("clitics"))
        self._postpositions = Suffixes(language.keys("postpositions"))
        self._endings = Suffixes(language.keys("case_endings") | language.keys("postpositions"))
        self._irregular = listed_forms(language)
        self._verb_forms = verb_forms(language)
        # Only a verb has a form in -ताना (while doing).
        irregular_verbs = {root for form, root in self._irregular.items() if form.endswith("ताना")}
        self._infinitives = irregular_verbs | language.keys("verbs")

    def family(self, word: str) -> str:
        return self._irregular.get(word) or level_vowels(without_inflection(word))

    def is_verbal(self, word: str) -> bool:
        if word in self._irregular:
            return self._irregular[word] in self._infinitives
        return word in self._verb_forms or word.endswith(_VERBAL_BASES)

    def oblique_bases(self, words: Iterable[str]) -> Iterator[str]:
        """What is under the case ending of each word that has one, less the plural's anusvara."""
        for word in words:
            base = self._endings.remove(word)
            if base == word or self._clitics.remove(word) != word or self.is_verbal(word):
                continue
            # A stacked postposition comes off too, but no lone letter: विकास-साठी is not a form of विका.
            inner = self._postpositions.remove(base)
            base = (inner if len(base) - len(inner) > 1 else base).removesuffix("ं")
            if not self.is_verbal(base):
                yield base


def _weigh_evidence(words: Iterable[str], grammar: _Grammar) -> Counter[tuple[str, str]]:
    """Each inflected form speaks for every bare noun, as a family and an ending, that it could come from."""
    evidence: Counter[tuple[str, str]] = Counter()
    for base in grammar.oblique_bases(words):
        # Names, and words that merely look inflected, seldom change under an ending, so a change counts double.
        # Not so a change to ी, ू or ल्या, which adjectives and past tenses make too.
        is_telling = not base.endswith(("ी", "ू", "ल्या"))
        # A final ई is a letter of its own, which the noun keeps: कारवाई-त (in the action).
        for end in ("",) if base.endswith("इ") else _BARE_ENDS.get(_ending(base), ()):
            evidence[grammar.family(base), end] += 2 if is_telling and end != _ending(base) else 1
    return evidence


def induce_nouns(texts: Iterable[str], language: Language) -> list[str]:
    spellings: Counter[str] = Counter()
    used_as_name: Counter[str] = Counter()
    for text in texts:
        words = _WORD.findall(text)
        spellings.update(words)
        used_as_name.update(word for word, following in pairwise(words) if following.startswith(_AFTER_A_NAME))

    counts: Counter[str] = Counter()
    usual_spelling: dict[str, str] = {}
    for word in sorted(spellings, key=lambda word: (-spellings[word], word)):
        key = language.key(word)
        counts[key] += spellings[word]
        usual_spelling.setdefault(key, word)

    grammar = _Grammar(language)
    evidence = _weigh_evidence(counts.keys() - language.keys("stop_words"), grammar)
    commonest_bare: dict[str, str] = {}
    for key in usual_spelling:
        if evidence[grammar.family(key), _ending(key)] >= _ENOUGH_EVIDENCE and is_long_enough(without_inflection(key)):
            commonest_bare.setdefault(grammar.family(key), key)

    refused = frozenset[str]().union(*map(language.keys, _REFUSED_LISTS))
    enders = language.keys("sentence_enders")

    def is_glued(key: str) -> bool:
        """Some corpora have lost their full stops: आहेभारत is "is. India"."""
        return any(key[:cut] in enders and counts[key[cut:]] > counts[key] for cut in range(3, len(key)))

    kept = (key for key in commonest_bare.values() if not (key in refused or grammar.is_verbal(key) or is_glued(key)))
    return sorted(
        word for word in map(usual_spelling.__getitem__, kept) if used_as_name[word] < _NAME_SHARE * spellings[word]
    )


def main() -> None:
    marathi = get_language("mr")
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", nargs="+", type=Path, help="JSON Lines files whose rows have a `text`")
    parser.add_argument("--output", type=Path, default=marathi.folder / "nouns.txt")
    arguments = parser.parse_args()

    induced = induce_nouns((text for path in arguments.corpora for text in read_texts(path)), marathi)
    nouns = sorted({*induced, *marathi.entries("extra_nouns")})
    remark = "The model-written extra_nouns.txt is added, and the model-labelled not_nouns.txt left out."
    write_nouns(nouns, arguments.output, "marathi_nouns", arguments.corpora, remark)


if __name__ == "__main__":
    main()
