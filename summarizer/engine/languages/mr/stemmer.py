"""Marathi stems in Rathod's three steps: root check, suffix removal, inflection removal.

A noun is an oblique base, postpositions, a case ending and a clitic, in that order:
घरा-समोर-च्या-च, "of the very front of the house". The layers come off from the outside, and the root check
before each keeps विकास (development) from losing what looks like the dative -स.

All of it works on spelling keys, in which ई is इ and ऊ is उ.
"""

from collections.abc import Callable, Collection, Container

from summarizer.engine.languages.lists import WordLists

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
        suffixes = {entry.removeprefix("+") for entry in entries}
        self._needs_oblique = {suffix: f"+{suffix}" in entries for suffix in suffixes}
        # The lengths worth trying, longest first, by a word's last two letters or else its last.
        self._lengths = {
            end: sorted({len(suffix) for suffix in suffixes if end.endswith(suffix[-2:])}, reverse=True)
            for end in {suffix[-2:] for suffix in suffixes}
        }

    def remove(self, word: str) -> str:
        """The word without its longest suffix that leaves a possible base, or else the word itself."""
        for length in self._lengths.get(word[-2:]) or self._lengths.get(word[-1:]) or ():
            if (needs_oblique := self._needs_oblique.get(word[-length:])) is not None:
                base = word[:-length]
                if (
                    (is_long_enough(without_inflection(base)) or base in self._short_bases)
                    and base[-1] != VIRAMA
                    and (not needs_oblique or base[-1] in _OBLIQUE_ENDS)
                ):
                    return base
        return word


def listed_forms(language: WordLists) -> dict[str, str]:
    """The stem of each form that the rules would get wrong. It is the first word of the form's line."""
    lines = [line.split() for line in sorted(language.keys("irregular_forms"))]
    stems = {form: forms[0] for forms in lines for form in forms}
    return {form + "ं": stem for form, stem in stems.items()} | stems


def verb_forms(language: WordLists) -> dict[str, str]:
    """Each verb's forms lead to its infinitive, so that वाढला (it grew) stays apart from the noun वाढ (growth)."""
    endings = language.keys("verb_endings")
    infinitives = sorted(language.keys("verbs"))
    return {verb.removesuffix(_INFINITIVE) + ending: verb for verb in infinitives for ending in endings}


def build(language: WordLists) -> Callable[[str], str]:
    irregular, verbs = listed_forms(language), verb_forms(language)
    bases = {without_inflection(noun) for name in _NOUN_LISTS for noun in language.keys(name)}
    roots = {spelling: root for base in bases for root in [level_vowels(base)] for spelling in (base, root)}
    # A name shields only itself: the town मनाली must not claim मनाला (to the mind).
    name_bases = {name: without_inflection(name) for list_name in _NAME_LISTS for name in language.keys(list_name)}
    name_roots = set(name_bases.values())
    whole_words = {name: level_vowels(base) for name, base in name_bases.items()} | irregular
    clitics = Suffixes(language.keys("clitics"), irregular)
    postpositions = Suffixes(language.keys("postpositions"), irregular)
    any_ending = Suffixes(language.keys("case_endings") | language.keys("postpositions"), irregular)

    def known_stem(word: str) -> str | None:
        return whole_words.get(word) or roots.get(without_inflection(word)) or verbs.get(word)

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
