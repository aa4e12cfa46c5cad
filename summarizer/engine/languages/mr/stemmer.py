"""Marathi stems in Rathod's three steps: root check, suffix removal, inflection removal.

A noun is an oblique base, postpositions, a case ending and a clitic, in that order:
घरा-समोर-च्या-च, "of the very front of the house". The layers come off from the outside, and the root check
before each keeps विकास (development) from losing what looks like the dative -स.

All of it works on spelling keys, in which ई is इ and ऊ is उ.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Container
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from summarizer.engine.languages.language import Language

VIRAMA = "्"
_INFLECTIONS = "ािीुूेोंृ" + VIRAMA
# What an oblique base ends in. Short ि and ु are not among them: गणित (mathematics) is no locative.
_OBLIQUE_ENDS = "ाीूेोंइउएओ"
_NOUN_LISTS = ("nouns", "loan_nouns", "roots")
_NAME_LISTS = ("places", "given_names", "surnames")
_INFINITIVE = "णे"
_MOST_POSTPOSITIONS = 4


def without_inflection(word: str) -> str:
    """रस्ता, रस्ते and रस्त्यां (road) all give रस्त."""
    return word.rstrip(_INFLECTIONS).removesuffix("्य")


def level_vowels(base: str) -> str:
    """Undo what an ending does inside a word: पीक, पिका- (crop); भाऊ, भावा- (brother); शिपाई, शिपाया- (constable)."""
    return base[:1] + base[1:].replace("ी", "ि").replace("ू", "ु").replace("इ", "य").replace("उ", "व")


def is_long_enough(base: str) -> bool:
    """More than one letter or conjunct: सात (seven) and प्रांत (province) are not locatives."""
    return len(base) - 2 * base.count(VIRAMA) > 1


class Suffixes:
    """One layer of suffixes. In its list, + marks one that needs an oblique base."""

    def __init__(self, entries: Collection[str], short_bases: Container[str] = ()) -> None:
        self._short_bases = short_bases
        self._need_oblique = {entry[1:] for entry in entries if entry.startswith("+")}
        suffixes = sorted({entry.removeprefix("+") for entry in entries}, key=len, reverse=True)
        # Those that a word may have, by its last two letters or else its last.
        self._longest_first: dict[str, list[str]] = {}
        for suffix in suffixes:
            self._longest_first.setdefault(suffix[-2:], []).append(suffix)
        for end, listed in self._longest_first.items():
            if len(end) == 2:
                listed += self._longest_first.get(end[-1], [])

    def remove(self, word: str) -> str:
        """The word without its longest suffix that leaves a possible base, or else the word itself."""
        for suffix in self._longest_first.get(word[-2:]) or self._longest_first.get(word[-1:]) or ():
            if word.endswith(suffix):
                base = word[: -len(suffix)]
                if (
                    (is_long_enough(without_inflection(base)) or base in self._short_bases)
                    and base[-1] != VIRAMA
                    and (base[-1] in _OBLIQUE_ENDS or suffix not in self._need_oblique)
                ):
                    return base
        return word


def listed_forms(language: Language) -> dict[str, str]:
    """The stem of each form that the rules would get wrong. It is the first word of the form's line."""
    lines = [line.split() for line in sorted(language.keys("irregular_forms"))]
    stems = {form: forms[0] for forms in lines for form in forms}
    return {form + "ं": stem for form, stem in stems.items()} | stems


def verb_forms(language: Language) -> dict[str, str]:
    """Each verb's forms lead to its infinitive, so that वाढला (it grew) stays apart from the noun वाढ (growth)."""
    endings = language.keys("verb_endings")
    infinitives = sorted(language.keys("verbs"))
    return {verb.removesuffix(_INFINITIVE) + ending: verb for verb in infinitives for ending in endings}


def build(language: Language) -> Callable[[str], str]:
    irregular, verbs = listed_forms(language), verb_forms(language)
    roots = {without_inflection(noun) for name in _NOUN_LISTS for noun in language.keys(name)}
    roots |= set(map(level_vowels, roots))
    # A name shields only itself: the town मनाली must not claim मनाला (to the mind).
    names = frozenset[str]().union(*map(language.keys, _NAME_LISTS))
    name_roots = set(map(without_inflection, names))
    clitics = Suffixes(language.keys("clitics"), irregular)
    postpositions = Suffixes(language.keys("postpositions"), irregular)
    any_ending = Suffixes(language.keys("case_endings") | language.keys("postpositions"), irregular)

    def known_stem(word: str) -> str | None:
        if word in irregular:
            return irregular[word]
        base = without_inflection(word)
        if base in roots or word in names:
            return level_vowels(base)
        return verbs.get(word)

    def stem(key: str) -> str:
        if known := known_stem(key):
            return known
        word = key
        for layer in (clitics, any_ending):
            if (shorter := layer.remove(word)) != word:
                if known := known_stem(shorter):
                    return known
                word = shorter
        for _ in range(_MOST_POSTPOSITIONS):
            shorter = postpositions.remove(word)
            if shorter == word:
                # An unlisted root that ends like a postposition loses that ending, so its other forms must too.
                base = without_inflection(word)
                if base == word or base in name_roots or (shorter := postpositions.remove(base)) == base:
                    return level_vowels(base) or key
            if known := known_stem(shorter):
                return known
            word = shorter
        return level_vowels(without_inflection(word))

    return stem
