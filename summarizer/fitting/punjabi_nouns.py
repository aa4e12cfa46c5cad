"""Induce the Punjabi noun lexicon from running text and word frequencies.

    python -m summarizer.fitting.punjabi_nouns CORPUS.jsonl... FREQUENCIES.tsv

A common noun shows itself by having a plural (ਕਿਸਾਨਾਂ "farmers"), or by standing alone between a determiner and a
postposition or verb (ਦੀ ਮੁਰੰਮਤ ਲਈ "for the repair of"). Names seldom do either, and keep other company.
"""

import argparse
import csv
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from summarizer.engine.languages import Language, get_language
from summarizer.engine.words.tokens import WORD
from summarizer.fitting.noun_files import read_texts, write_nouns

_WORD_OR_MARK = re.compile(rf"{WORD.pattern}|[^\s'‘’]", re.VERBOSE)  # but for the apostrophe of ’ਚ "in"
_WELL_SPELLED = re.compile("(?:(?:[ਕ-ਹੜ]਼?(?:੍[ਰਹਵ])?[ਾ-ੌ]?|[ਅ-ਔ])[ਂੰੱ]?){2,}")

# Of, this, any, each, own. ਦੇ "of" is left out, since names follow it too: "Punjab's Moga".
_DETERMINERS = "ਦਾ ਦੀ ਦੀਆਂ ਇਸ ਕੋਈ ਕਿਸੇ ਹਰ ਇੱਕ ਆਪਣਾ ਆਪਣੀ ਆਪਣੇ ਆਪਣੀਆਂ ਵਾਲਾ ਵਾਲੀ ਵਾਲੇ ਉਸਦਾ ਉਸਦੀ ਉਸਦੇ ਮੇਰਾ ਮੇਰੀ ਮੇਰੇ"
_POSTPOSITIONS = "ਦਾ ਦੀ ਦੇ ਦੀਆਂ ਨੂੰ ਨੇ ਤੋਂ ਤੇ ਚ ਵਿੱਚ ਵਿੱਚੋਂ ਉੱਤੇ ਨਾਲ ਲਈ ਤੱਕ ਵੱਲੋਂ ਬਾਰੇ ਰਾਹੀਂ ਦੌਰਾਨ ਕਾਰਨ ਤਹਿਤ"
# Village, district, Mr, Mrs.
_BEFORE_A_NAME = "ਪਿੰਡ ਜ਼ਿਲ੍ਹਾ ਸ੍ਰੀ ਸ੍ਰੀਮਤੀ"
_PLURAL_ENDINGS = ("ਾਂ", "ਆਂ")
_CASE_ENDINGS = ("ੇ", "ਏ", "ੋਂ", "ਓਂ", "ੀਂ", "ਈਂ", "ੇਂ")
_VERB_ENDINGS = ("ਦਾ", "ਦੀ", "ੰਦਾ", "ੰਦੀ", "ਂਦਾ", "ਂਦੀ", "ਣ", "ਣਾ", "ਣੀ", "ਨਾ", "ਨੀ", "ਿਆ", "ੀ")
_REFUSED_LISTS = ("stop_words", "negations", "number_words", "months", "adjectives", "verbs", "not_nouns")
_NAME_LISTS = ("given_names", "middle_names", "surnames", "places")

_LEAST_FRAMES = 2
_LEAST_FRAMED_SHARE = 0.04
_LEAST_PLURAL_SHARE = 0.015
_LEAST_PHRASE_END_SHARE = 0.15
_MOST_NAME_SHARE = 0.2
_ENOUGH_USES = 8  # to tell from its neighbours that a word is not a noun


@dataclass
class _Evidence:
    """What is known of the forms of one stem."""

    spellings: Counter[str] = field(default_factory=Counter)  # frequency per billion words
    uses: int = 0
    framed: int = 0  # between a determiner and the end of the phrase
    ends_phrase: int = 0  # before a function word or a stop, where an adjective would have its noun
    beside_name: int = 0

    def plural_share(self) -> float:
        plurals = sum(count for word, count in self.spellings.items() if word.endswith(_PLURAL_ENDINGS))
        return plurals / self.spellings.total()

    def is_noun(self) -> bool:
        if self.beside_name > _MOST_NAME_SHARE * self.uses:
            return False
        if self.uses >= _ENOUGH_USES and self.ends_phrase < _LEAST_PHRASE_END_SHARE * self.uses:
            return False
        is_often_framed = self.framed >= max(_LEAST_FRAMES, _LEAST_FRAMED_SHARE * self.uses)
        return is_often_framed or self.plural_share() >= _LEAST_PLURAL_SHARE

    def dictionary_form(self) -> str:
        """The commonest spelling that has no ending of number or case, if there is one."""
        bare = (
            word
            for word, frequency in self.spellings.items()
            if not word.endswith(_PLURAL_ENDINGS + _CASE_ENDINGS)
            and frequency > self.spellings[word + "ਂ"]  # or it is the same word with its bindi lost
        )
        return min(bare, key=lambda word: (-self.spellings[word], word), default="")


def _gather(texts: Iterable[str], frequencies: Mapping[str, int], language: Language) -> dict[str, _Evidence]:
    determiners = set(language.key(_DETERMINERS).split())
    closers = set(language.key(_POSTPOSITIONS).split()) | language.keys("sentence_enders")
    phrase_ends = language.keys("stop_words") | set("।,.?!")
    middle_names = language.keys("middle_names")
    before_name = set(language.key(_BEFORE_A_NAME).split()) | middle_names

    evidence: defaultdict[str, _Evidence] = defaultdict(_Evidence)
    counts: Counter[str] = Counter()
    for text in texts:
        words = _WORD_OR_MARK.findall(unicodedata.normalize("NFC", text))
        keys = ["", *map(language.key, words), ""]
        counts.update(words)
        for before, key, after in zip(keys, keys[1:], keys[2:], strict=False):
            of_stem = evidence[language.stem(key)]
            of_stem.uses += 1
            of_stem.framed += before in determiners and after in closers
            of_stem.ends_phrase += after in phrase_ends
            of_stem.beside_name += before in before_name or after in middle_names

    total = counts.total()
    per_billion = Counter({word: count * 10**9 // total for word, count in counts.items()}) + Counter(frequencies)
    for word, frequency in per_billion.items():
        if _WELL_SPELLED.fullmatch(word):
            evidence[language.stem(language.key(word))].spellings[word] = frequency
    return {stem: of_stem for stem, of_stem in evidence.items() if of_stem.spellings}


def _is_verb_form(word: str, frequencies: Mapping[str, int]) -> bool:
    """For verbs that verbs.txt lacks: only a verb's root has a present participle and an infinitive."""
    roots = (word.removesuffix(ending) for ending in _VERB_ENDINGS if word.endswith(ending))
    return any(
        any(root + ending in frequencies for ending in ("ਦੇ", "ੰਦੇ", "ਂਦੇ"))
        and any(root + ending in frequencies for ending in ("ਣ", "ਨ"))
        for root in roots
    )


def induce_nouns(texts: Iterable[str], frequencies: Mapping[str, int], language: Language) -> list[str]:
    refused = {language.stem(key) for name in _REFUSED_LISTS + _NAME_LISTS for key in language.keys(name)}
    nouns = {}
    for stem, of_stem in _gather(texts, frequencies, language).items():
        word = of_stem.dictionary_form()
        # The frequency list vouches for the spelling: some corpora have words glued across a lost stop.
        if word in frequencies and stem not in refused and of_stem.is_noun() and not _is_verb_form(word, frequencies):
            nouns[stem] = word
    nouns |= {language.stem(language.key(word)): word for word in language.entries("known_nouns")}
    return sorted(nouns.values())


def _read_frequencies(path: Path) -> Counter[str]:
    frequencies: Counter[str] = Counter()
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            frequencies[unicodedata.normalize("NFC", row["form"])] += int(row["per_billion"])
    return frequencies


def main() -> None:
    punjabi = get_language("pa")
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", nargs="+", type=Path, help="JSON Lines files whose rows have a `text`")
    parser.add_argument("frequencies", type=Path, help="a table with the columns `form` and `per_billion`")
    parser.add_argument("--output", type=Path, default=punjabi.folder / "nouns.txt")
    arguments = parser.parse_args()

    texts = (text for path in arguments.corpora for text in read_texts(path))
    nouns = induce_nouns(texts, _read_frequencies(arguments.frequencies), punjabi)
    remark = "The model-written known_nouns.txt is added, and not_nouns.txt left out."
    write_nouns(nouns, arguments.output, "punjabi_nouns", [*arguments.corpora, arguments.frequencies], remark)


if __name__ == "__main__":
    main()
