"""Extend a language's gazetteers from running text.

    python -m summarizer.fitting.name_lists LANGUAGE CORPUS.jsonl... [--frequencies WORDS.tsv]

Names keep the same company and have a look of their own. Starting from the listed names, a logistic model learns
both, labels the other words, and is fitted again to its own labels. Four lists are written to the language's folder:
the names found, the words left in doubt, the weights of a model of spelling alone for words that the corpora lack,
and the everyday words which that model would mistake.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import compress
from pathlib import Path

import numpy as np
import regex
from scipy.optimize import minimize
from scipy.sparse import coo_array, csr_array, diags_array, hstack
from scipy.special import expit

from summarizer.engine.languages import Kind, Language, get_language
from summarizer.engine.words import Flags, Floats
from summarizer.engine.words.name_clues import GAZETTEERS, Clue, NameLists, letter_runs
from summarizer.fitting.noun_files import read_texts

_TOKEN = regex.compile(r"\p{L}[\p{L}\p{M}\u200c\u200d]*|\d+|[,.।?!:(\n]")
_NEIGHBOUR_LISTS = (*GAZETTEERS, "ambiguous_names", "titles", "name_followers", "stop_words")
_COMMONEST_NEIGHBOURS = 1500
_ROUNDS = 6
_LEAST_COUNT = 2
_SHORTEST_NAME = 3  # shorter words in the company of names are abbreviations
_FULL_WEIGHT_COUNT = 6
_WELL_ATTESTED = 15  # a name that occurs this often has had its chance to show it
# Between these two chances a word is left unlabelled.
_EVERYDAY, _NAME = 0.12, 0.45
_SURE = 0.7  # above it, a word is a name wherever it stands
# These three are log odds in hundredths.
_LEAST_WEIGHT = 15
_UNHEARD_OF = 200  # for a word that even a long frequency list lacks: the paper's "not in the dictionary"
_HEARD_OF = -100

_HOLDS = {
    "induced_names": "Words that are used as names, as spelling keys.",
    "induced_doubtful_words": "Words that are names only where their neighbours say so, as spelling keys.",
    "induced_common_words": "Everyday words that are spelt as names might be, as spelling keys.",
    "name_spellings": "Runs of letters (< and > are a word's edges), and their log odds of a name in hundredths.",
}


class CorpusWords:
    """The distinct words of a corpus by spelling key, the commonest first."""

    def __init__(self, texts: Iterable[str], language: Language) -> None:
        tokens = _unglued([token for text in texts for token in _TOKEN.findall(text + "\n")], language)
        counts = Counter(tokens)
        words = {token: language.word(token) for token in counts}
        by_key = {words[token].key: words[token] for token, _ in counts.most_common()}
        self.language = language
        self.words = list(by_key.values())
        self.numbers = {key: number for number, key in enumerate(by_key)}
        self.text = np.array([self.numbers[words[token].key] for token in tokens])
        self.counts = np.bincount(self.text)

    def flags(self, keys: frozenset[str] | set[str]) -> Flags:
        return np.array([word.key in keys for word in self.words])

    def keys(self, flags: Flags) -> set[str]:
        return {word.key for word in compress(self.words, flags)}

    def neighbours(self, distance: int) -> csr_array:
        """For each word, the share that each other word has of the places at this distance from it."""
        pairs = coo_array((np.ones(len(self.text)), (self.text, np.roll(self.text, -distance)))).tocsr().sqrt()
        return diags_array(1 / (pairs.sum(axis=1) + 0.5)) @ pairs

    def bare_forms(self) -> list[int]:
        """Each word's shortest beginning that is a word with the same stem: चीन for चीनला (to China)."""
        bare = []
        for key, stem, _ in self.words:
            beginnings = (self.numbers.get(key[:cut]) for cut in range(min(len(key), max(3, len(stem))), len(key) + 1))
            bare.append(next(n for n in beginnings if n is not None and self.words[n].stem == stem))
        return bare


def _unglued(tokens: list[str], language: Language) -> list[str]:
    """Some corpora have lost their full stops: आहेभारत is "is. India"."""
    counts, enders = Counter(tokens), set(language.entries("sentence_enders"))
    pieces = {
        token: (token[:cut], ".", token[cut:])
        for token in counts
        for cut in range(2, len(token) - 2)
        if token[:cut] in enders
        and token[cut].isalpha()
        and min(counts[token[:cut]], counts[token[cut:]]) > 2 * counts[token]
    }
    return [piece for token in tokens for piece in pieces.get(token, (token,))]


def _indicators(rows: Sequence[Iterable[str]]) -> tuple[csr_array, list[str]]:
    columns: dict[str, int] = {}
    cells = [(row, columns.setdefault(item, len(columns))) for row, items in enumerate(rows) for item in items]
    return coo_array((np.ones(len(cells)), np.array(cells).T)).tocsr(), list(columns)


def _fit(features: csr_array, labels: Flags, weights: Floats) -> Floats:
    """Logistic regression with a ridge penalty."""
    used = weights > 0
    features, labels, weights = features[used], labels[used], weights[used]

    def loss(coefficients: Floats) -> tuple[float, Floats]:
        odds = features @ coefficients
        value = weights @ (np.logaddexp(0, odds) - labels * odds) + coefficients @ coefficients / 2
        return value, features.T @ (weights * (expit(odds) - labels)) + coefficients

    fitted = minimize(loss, np.zeros(features.shape[1]), jac=True, method="L-BFGS-B", options={"maxiter": 80})
    return np.asarray(fitted.x)


def name_chances(vocabulary: CorpusWords, lists: NameLists) -> Floats:
    """The chance that each word is a name; NaN for what is no word of the language, or is listed as ambiguous."""
    language, words, counts = vocabulary.language, vocabulary.words, vocabulary.counts
    bare = vocabulary.bare_forms()
    common_stems = set(map(language.stem, language.keys("common_words"))) - set(map(language.stem, lists.names))
    everyday = vocabulary.flags(lists.everyday | language.keys("stop_words") | language.keys("number_words"))
    names = vocabulary.flags(lists.names)
    names |= np.array([lists.is_inflected_name(key, stem) for key, stem, _ in words]) & ~everyday
    everyday = (everyday | np.array([word.stem in common_stems for word in words])) & ~names
    left_out = vocabulary.flags(language.keys("ambiguous_names"))
    left_out |= np.array([bool(word.kinds & Kind.FOREIGN) or not word.key[0].isalpha() for word in words])

    neighbours = [vocabulary.neighbours(distance) for distance in (-1, 1, -2, 2)]
    spelling, _ = _indicators([[*letter_runs(stem), f"+{key[len(stem) :]}"] for key, stem, _ in words])
    # One ridge penalty covers all features, so their scale is how far each is trusted: company above spelling.
    fixed = hstack([0.3 * spelling, *(2 * side[:, :_COMMONEST_NEIGHBOURS] for side in neighbours[:2])])
    classes = np.column_stack([vocabulary.flags(language.keys(name)) for name in _NEIGHBOUR_LISTS])
    stems, _ = _indicators([[word.stem] for word in words])
    forms = stems.T @ diags_array(np.log1p(counts))
    is_inflected = np.arange(len(words)) != bare
    kinds = np.array([word.kinds for word in words])
    is_noun, is_loan = kinds & Kind.NOUN > 0, kinds & Kind.LOAN_NOUN > 0
    form_counts = stems @ stems.sum(axis=0)
    traits = np.column_stack([is_inflected, is_noun, is_loan, np.log(form_counts) / 3, np.ones(len(words))])

    weights = np.where(names | everyday, 4, 1) * np.minimum(counts / _FULL_WEIGHT_COUNT, 1)
    weights[left_out | (counts < _LEAST_COUNT)] = 0
    chances = names.astype(np.float64)
    for _ in range(_ROUNDS):
        company = np.hstack([side @ np.column_stack([classes, chances]) for side in neighbours])
        company_of_all_forms = stems @ (forms @ company / forms.sum(axis=1)[:, None])
        inherited = is_inflected * chances[bare]
        measures = np.column_stack([company, company_of_all_forms, inherited, traits])
        features = hstack([fixed, csr_array(3 * measures)]).tocsr()
        is_labelled = (chances < _EVERYDAY) | (chances > _NAME)
        guessed = expit(features @ _fit(features, chances > _NAME, weights * is_labelled))
        chances = np.select([names, everyday | left_out], [1, 0], guessed)
    return np.where(left_out, np.nan, chances)


def spelling_weights(names: set[str], everyday: set[str]) -> dict[str, int]:
    """Each run of letters' share, in hundredths, of the log odds that a word is a name."""
    keys = sorted(names | everyday)
    features, runs = _indicators([letter_runs(key) for key in keys])
    fitted = _fit(features, np.array([key in names for key in keys]), np.full(len(keys), 0.5))
    weights = dict(zip(runs, np.rint(100 * fitted).astype(int).tolist(), strict=True))
    return {run: weight for run, weight in weights.items() if abs(weight) >= _LEAST_WEIGHT}


def induce(texts: Iterable[str], known_words: Sequence[str], language: Language) -> dict[str, list[str]]:
    """The entries of each list. `known_words` is a long list of the language's words, names among them, or empty."""
    lists = NameLists(language)
    vocabulary = CorpusWords(texts, language)
    known = {language.key(word) for word in known_words if _TOKEN.fullmatch(word)}
    is_attested = (vocabulary.counts >= _LEAST_COUNT) | vocabulary.flags(known)  # the rest are often misprints
    chances = np.where(is_attested, name_chances(vocabulary, lists), np.nan)
    likely = vocabulary.keys(chances > _NAME)
    names = {key for key in vocabulary.keys(chances > _SURE) if len(key) >= _SHORTEST_NAME}
    everyday = vocabulary.keys(chances < np.where(vocabulary.counts < _WELL_ATTESTED, _EVERYDAY, _NAME))
    doubtful = vocabulary.keys(np.isfinite(chances)) - names - everyday
    only_known = known - names - doubtful - everyday - lists.names - lists.everyday

    listed_common = language.keys("common_words") | language.keys("loan_nouns")
    lists.induced_names = frozenset(names - lists.names)
    lists.spelling_weights = spelling_weights(likely | lists.names, everyday | listed_common)
    unconvincing = {key for key in only_known if lists.spelling_odds(key) + _HEARD_OF <= 0}
    if known_words:
        lists.spelling_weights["<"] += _UNHEARD_OF

    def guess(key: str) -> int:
        return lists.guess(language.word(key))

    # A few uses are too little to rule out a word that looks like a name.
    barely_seen = everyday & vocabulary.keys(vocabulary.counts < _FULL_WEIGHT_COUNT) - lists.everyday
    doubtful |= {key for key in unconvincing | barely_seen if guess(key) == Clue.NAME}
    mistaken = filter(guess, everyday - doubtful - lists.everyday - language.keys("stop_words"))
    return {
        "induced_names": list(lists.induced_names),
        "induced_doubtful_words": list(doubtful),
        "induced_common_words": list(mistaken),
        "name_spellings": [f"{run} {weight}" for run, weight in lists.spelling_weights.items()],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("language")
    parser.add_argument("corpora", nargs="+", type=Path, help="JSON lines with a text, and perhaps a title")
    parser.add_argument("--frequencies", type=Path, help="a header, then a word at the start of each line")
    arguments = parser.parse_args()
    corpora = sorted(arguments.corpora, key=lambda path: path.name)
    texts = dict.fromkeys(text for path in corpora for text in read_texts(path, ("title", "text")))
    frequencies = arguments.frequencies.read_text(encoding="utf-8").splitlines()[1:] if arguments.frequencies else []
    language = get_language(arguments.language)
    sources = ", ".join(path.stem for path in [*corpora, arguments.frequencies] if path)
    for list_name, entries in induce(texts, [line.split()[0] for line in frequencies], language).items():
        header = [f"# {_HOLDS[list_name]}", f"# Induced by summarizer.fitting.name_lists from {sources}."]
        (language.folder / f"{list_name}.txt").write_text("\n".join([*header, *sorted(entries), ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
