"""Which texts report the same event, and which are the same copy."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from summarizer.engine.languages import Kind, Language, get_language
from summarizer.engine.languages.detection import detect_language, main_script
from summarizer.engine.screening.characters import Census
from summarizer.engine.words.tokens import find_words

READ_CHARACTERS = 20_000  # a report has said what it is about by then
# Reports of one running story share their background, and differ in how they open.
_OPENING_WEIGHT, _OPENING_WORDS = 3, 60
_GRAM = 4  # letters
_SAME_SUBJECT = 0.26  # cosine
_NEAR_COPY = 0.7  # of the longer text's pairs of neighbouring words

_Use = tuple[str, float]  # a term, and the weight of one use of it


class Match(NamedTuple):
    number: int  # among the candidates
    is_likely: bool  # enough is shared for it to be worth an editor's look
    is_near_copy: bool


def related(text: str, candidates: Iterable[str], language: str | None = None) -> list[int]:
    """The indexes of all the candidates, the likeliest report of the same event first."""
    opening = text[:READ_CHARACTERS]
    rules = get_language(language) if language else detect_language(opening, main_script(Census(opening).scripts))
    return [match.number for match in matches(text, list(candidates), rules)]


def matches(text: str, candidates: Sequence[str], language: Language) -> list[Match]:
    """The order weighs each term by its rarity among the candidates. The verdicts do not depend on the others."""
    stems = [_weighted_stems(one, language) for one in (text, *candidates)]
    subjects = list(map(_summed, stems))
    # Letters make up for two papers' spellings of a name, and pairs tell one event from another with the same cast.
    views = subjects, [_summed(_letters(some)) for some in stems], [_summed(_stem_pairs(some)) for some in stems]
    likeness = list(map(sum, zip(*map(_likeness_to_first, views), strict=True)))
    pairs, found = _pairs(text, language), []
    for n in sorted(range(len(candidates)), key=lambda n: -likeness[n]):
        is_likely = _cosine(subjects[0], subjects[n + 1]) >= _SAME_SUBJECT
        found.append(Match(n, is_likely, is_likely and _is_near_copy(pairs, _pairs(candidates[n], language))))
    return found


def subject_of(text: str, language: Language) -> dict[str, float]:
    """The stems of a text's content words, each with a weight that grows with its uses and their earliness."""
    return _summed(_weighted_stems(text, language))


def _weighted_stems(text: str, language: Language) -> list[_Use]:
    words = enumerate(map(language.word, find_words(text[:READ_CHARACTERS])))
    return [
        (word.stem, 1 + _OPENING_WEIGHT * math.exp(-place / _OPENING_WORDS))
        for place, word in words
        if not word.kinds & Kind.STOP
    ]


def _letters(stems: list[_Use]) -> Iterator[_Use]:
    for stem, weight in stems:
        padded = f" {stem} "
        yield from ((padded[n : n + _GRAM], weight) for n in range(max(1, len(padded) - _GRAM + 1)))


def _stem_pairs(stems: list[_Use]) -> Iterator[_Use]:
    return ((f"{first} {second}", weight) for (first, weight), (second, _) in pairwise(stems))


def _summed(uses: Iterable[_Use]) -> dict[str, float]:
    sums: dict[str, float] = defaultdict(float)
    for term, weight in uses:
        sums[term] += weight
    return {term: math.log1p(amount) for term, amount in sums.items()}


def _likeness_to_first(texts: Sequence[Mapping[str, float]]) -> list[float]:
    holders = Counter(chain.from_iterable(texts))
    rarity = {term: math.log((len(texts) + 1) / count) for term, count in holders.items()}
    first, *others = ({term: weight * rarity[term] for term, weight in text.items()} for text in texts)
    return [_cosine(first, other) for other in others]


def _cosine(first: Mapping[str, float], second: Mapping[str, float]) -> float:
    shared = math.fsum(first[stem] * second[stem] for stem in first.keys() & second.keys())
    return shared and shared / (math.hypot(*first.values()) * math.hypot(*second.values()))


def _pairs(text: str, language: Language) -> set[tuple[str, str]]:
    return set(pairwise(map(language.key_of, find_words(text[:READ_CHARACTERS]))))


def _is_near_copy(first: set[tuple[str, str]], second: set[tuple[str, str]]) -> bool:
    return len(first & second) > _NEAR_COPY * max(len(first), len(second))
