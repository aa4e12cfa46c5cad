"""ROUGE (Lin, 2004) over IndSum's own words, with the definitions of the rouge-score package."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Self, TypeVar

from rapidfuzz.distance import LCSseq

from summarizer.engine.evaluation.union_lcs import union_lcs
from summarizer.engine.languages import Language, get_language
from summarizer.engine.languages.detection import detect_language, main_script
from summarizer.engine.screening.characters import Census
from summarizer.engine.words import Words

Lines = Sequence[Sequence[str]]
_Item = TypeVar("_Item")
_SAMPLE_CHARACTERS = 250


@dataclass(frozen=True, slots=True)
class Score:
    precision: float
    recall: float
    f1: float

    @classmethod
    def of(cls, shared: int, candidate: int, reference: int) -> Self:
        if not shared:
            return cls(0.0, 0.0, 0.0)
        return cls(shared / candidate, shared / reference, 2 * shared / (candidate + reference))


def rouge(candidate: str, reference: str, language: str | None = None, stemmed: bool = False) -> dict[str, Score]:
    """Give rouge1, rouge2, rougeL and rougeLsum. The last takes each line as a sentence."""
    rules = get_language(language) if language else _detect(candidate, reference)
    return rouge_of_lines(*(terms_by_line(Words(text.split("\n"), rules), stemmed) for text in (candidate, reference)))


def terms_by_line(words: Words, stemmed: bool = False) -> Lines:
    """The tokens that are compared: words and numbers in their standard spelling, or their stems."""
    chosen = words.stems if stemmed else words.keys
    return [chosen[start:end] for start, end in pairwise(words.bounds)]


def terms(text: str, language: Language, stemmed: bool = False) -> list[str]:
    return list(terms_by_line(Words([text], language), stemmed)[0])


def rouge_of_lines(candidate_lines: Lines, reference_lines: Lines) -> dict[str, Score]:
    candidate, reference = list(chain.from_iterable(candidate_lines)), list(chain.from_iterable(reference_lines))
    sizes = len(candidate), len(reference)
    words = count_shared(Counter(candidate), Counter(reference))
    pairs = count_shared(Counter(pairwise(candidate)), Counter(pairwise(reference)))
    return rouge_n(words, pairs, *sizes) | rouge_l(candidate_lines, reference_lines)


def rouge_n(shared_words: int, shared_pairs: int, candidate: int, reference: int) -> dict[str, Score]:
    return {
        "rouge1": Score.of(shared_words, candidate, reference),
        "rouge2": Score.of(shared_pairs, candidate - 1, reference - 1),
    }


def rouge_l(candidate_lines: Lines, reference_lines: Lines) -> dict[str, Score]:
    candidate, reference = list(chain.from_iterable(candidate_lines)), list(chain.from_iterable(reference_lines))
    by_line = in_order = LCSseq.similarity(candidate, reference)
    if not len(candidate_lines) == len(reference_lines) == 1:
        by_line = count_shared(Counter(candidate), Counter(union_lcs(candidate_lines, reference_lines)))
    sizes = len(candidate), len(reference)
    return {"rougeL": Score.of(in_order, *sizes), "rougeLsum": Score.of(by_line, *sizes)}


def count_shared(first: Counter[_Item], second: Counter[_Item]) -> int:
    both = first.keys() & second.keys()
    return sum(map(min, map(first.__getitem__, both), map(second.__getitem__, both)))


def _detect(*texts: str) -> Language:
    sample = " ".join(text[:_SAMPLE_CHARACTERS] for text in texts)
    return detect_language(sample, main_script(Census(sample).scripts))
