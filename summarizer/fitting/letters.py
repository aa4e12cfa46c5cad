"""Count a language's letter trigrams and commonest words, and write its `letters.npz`. Nothing in it is random."""

import argparse
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import regex
from numpy.typing import NDArray

from summarizer.engine.languages import get_language
from summarizer.engine.languages.letters import EDGE, FILE_NAME, LISTED_SHARE, OTHER, STEPS_A_BIT, plain
from summarizer.fitting.noun_files import read_texts

_LISTED_WORDS = 6000
_RAREST_LETTER = 3  # different words
_RAREST_LISTED = 2  # a word that was seen once may be a slip
_WORDS_BEHIND_FREQUENCIES = 1_000_000  # how much text a list of frequencies counts for


def fit(counts: Mapping[str, float]) -> dict[str, NDArray[np.uint8]]:
    letters = Counter(letter for word in counts for letter in set(word))
    alphabet = "".join(sorted(letter for letter, words in letters.items() if words >= _RAREST_LETTER))
    numbers = {letter: number for number, letter in enumerate(alphabet, OTHER + 1)}
    seen = np.zeros((len(alphabet) + OTHER + 1,) * 3)
    for word, count in counts.items():
        spelled = [EDGE, EDGE, *(numbers.get(letter, OTHER) for letter in word), EDGE]
        # The trigrams judge words that are not listed, so a common word counts for little more than a rare one.
        np.add.at(seen, (spelled[:-2], spelled[1:-1], spelled[2:]), 1 + np.log(max(count, 1)))
    chances = np.full(len(seen), 1 / len(seen))
    for order in (seen.sum((0, 1)), seen.sum(0), seen):  # Witten and Bell's smoothing
        kinds = 2 * np.maximum((order > 0).sum(-1, keepdims=True), 1)
        chances = (order + kinds * chances) / (order.sum(-1, keepdims=True) + kinds)
    common = sorted((word for word in counts if counts[word] >= _RAREST_LISTED), key=lambda word: (-counts[word], word))
    listed = np.array([counts[word] for word in common[:_LISTED_WORDS]])
    return {
        "alphabet": np.frombuffer(alphabet.encode(), np.uint8),
        "trigrams": _steps(chances),
        "words": np.frombuffer(" ".join(common[:_LISTED_WORDS]).encode(), np.uint8),
        "word_steps": _steps(LISTED_SHARE * listed / listed.sum()),
    }


def _steps(chances: NDArray[np.float64]) -> NDArray[np.uint8]:
    return np.minimum(np.rint(-STEPS_A_BIT * np.log2(chances)), 255).astype(np.uint8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("corpora", nargs="*", type=Path, help="JSON lines with a text")
    parser.add_argument("--frequencies", type=Path, help="a header, then a word and its count in a billion a line")
    parser.add_argument("--out", type=Path, help="write here, and leave the shipped file alone")
    arguments = parser.parse_args()
    language = get_language(arguments.language)
    word = regex.compile(rf"(?<![\p{{L}}\p{{M}}])(?=\p{{L}})[[\p{{L}}\p{{M}}]&&\p{{{language.script}}}]++", regex.V1)
    counts: dict[str, float] = dict(
        Counter(found for path in arguments.corpora for text in read_texts(path) for found in word.findall(plain(text)))
    )
    for line in arguments.frequencies.read_text(encoding="utf-8").splitlines()[1:] if arguments.frequencies else []:
        form, in_a_billion = plain(line).split("\t")
        if word.fullmatch(form):
            counts[form] = counts.get(form, 0) + int(in_a_billion) * _WORDS_BEHIND_FREQUENCIES / 1e9
    np.savez_compressed(path := arguments.out or language.folder / FILE_NAME, allow_pickle=False, **fit(counts))
    print(f"{len(counts):,} different words went into {path}")


if __name__ == "__main__":
    main()
