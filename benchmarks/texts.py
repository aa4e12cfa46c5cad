"""The Punjabi and Marathi articles that are timed: a corpus's, or generated ones."""

import json
import random
from collections import defaultdict
from itertools import count, cycle
from pathlib import Path

from benchmarks import generated, peers
from summarizer.engine.languages.detection import detect_language, main_script
from summarizer.engine.screening.characters import Census


class Texts:
    """Gives out each article once, until the corpus runs out."""

    def __init__(self, path: Path | None) -> None:
        self._corpus = corpus = _by_language(path) if path else {}
        self._punjabi, self._marathi = (
            cycle(corpus.get(code) or corpus["mr"]) if corpus else map(_generate, count(first, 2))
            for first, code in enumerate(("pa", "mr"))
        )

    def articles(self, number: int) -> list[str]:
        return [next(self._marathi if n % 2 else self._punjabi) for n in range(number)]

    def long(self, words: int) -> str:
        """Marathi articles, joined up to the paragraph that reaches this length."""
        paragraphs = (line for article in self._marathi for line in article.splitlines() if line.strip())
        taken = []
        while words > 0:
            taken.append(next(paragraphs))
            words -= len(taken[-1].split())
        return "\n\n".join(taken)

    def in_every_language(self) -> list[str]:
        """The whole corpus, ten articles to a text."""
        return ["\n\n".join(texts[n : n + 10]) for texts in self._corpus.values() for n in range(0, len(texts), 10)]


def _by_language(path: Path) -> dict[str, list[str]]:
    files = sorted(path.glob("*.jsonl")) or [path]
    rows = [json.loads(line) for file in files for line in file.read_bytes().splitlines() if line.strip()]
    random.Random(1).shuffle(rows)
    by_language = defaultdict(list)
    for row in rows:
        language = row.get("lang") or detect_language(row["text"], main_script(Census(row["text"]).scripts)).code
        by_language[language].append(row["text"])
    if "mr" not in by_language:
        raise SystemExit("The corpus needs some Marathi articles, from which the long texts are made.")
    return by_language


def _generate(number: int) -> str:
    """Halves of the samples' sentences in new pairs, or a long text would be all duplicates.

    The vocabulary stays small, which flatters the word cache: publish figures from a corpus.
    """
    sentences = [sentence.split() for sentence in peers.Tokenizer.to_sentences(generated.article(number)["text"])]
    cut = random.Random(number).randrange
    pairs = zip(sentences, sentences[1:] + sentences[:1], strict=True)
    return "\n".join(" ".join(first[: cut(len(first))] + second[cut(len(second)) // 2 :]) for first, second in pairs)
