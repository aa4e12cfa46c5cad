"""The stretches of a reference that were copied from the article, found word by word.

From each place in the reference a bounded number of starts in the article are tried, and the walk then jumps past the
best stretch, so the cost is in step with the length. Stops play no part on the reference's side.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from summarizer.engine.document import Document, Role
from summarizer.engine.words import Words

_STARTS = 8  # tried for one word or pair of words
_LOOK_AHEAD = 16  # words, searched for the pair that is rarest in the article
_CLAUSE = 4  # words
_ALIKE = 70  # percent of letters, for two spellings of one word
_SKIPS = sorted(product(range(4), repeat=2), key=sum)  # words that an edit added, and words that it took out


class Pair(NamedTuple):
    """A word of the reference and the word of the article that it copies, by their positions."""

    copy: int
    source: int


class Passages:
    def __init__(self, document: Document, copied: Words) -> None:
        self.words = words = document.words
        self.keys, self.stems = copied.keys, copied.stems
        self.sentence_of = [n for n, length in enumerate(words.sentence_lengths.tolist()) for _ in range(length)]
        self.word_places: dict[str, list[int]] = defaultdict(list)  # only as many as are tried
        self.pair_places: dict[tuple[str, ...], list[int]] = defaultdict(list)
        stems, wanted, wanted_pairs = words.stems, set(self.stems), set(pairwise(self.stems))
        for place in (~document.has_role(Role.DUPLICATE))[words.sentence_ids].nonzero()[0].tolist():
            if stems[place] in wanted:
                if len(places := self.word_places[stems[place]]) < _STARTS:
                    places.append(place)
                if (pair := stems[place : place + 2]) in wanted_pairs:
                    self.pair_places[pair].append(place)

    def find(self) -> Iterator[list[Pair]]:
        """Each passage lies within one sentence of the article. Clauses cut from its middle do not end it."""
        passage: list[Pair] = []
        for run in self._runs():
            if passage and not self._continues(passage[-1], run[0]):
                yield passage
                passage = []
            passage += run
        if passage:
            yield passage

    def _continues(self, last: Pair, following: Pair) -> bool:
        same_sentence = self.sentence_of[last.source] == self.sentence_of[following.source]
        return same_sentence and following.source > last.source and following.copy - last.copy <= _LOOK_AHEAD

    def _runs(self) -> Iterator[list[Pair]]:
        position = 0
        while position < len(self.keys):
            best = self._best_run(position)
            if best and (len(best) > 1 or self._share_of_sentence(best) == 1):
                yield best
                position = best[-1].copy
            position += 1

    def _starts_by_pairs(self, position: int) -> set[int]:
        """Where the first pair of words ahead would put the start, and where the two rarest would."""
        pairs = pairwise(self.stems[position : position + _LOOK_AHEAD])
        found = [(offset, self.pair_places.get(pair, [])) for offset, pair in enumerate(pairs)]
        rarest = sorted((pair for pair in found if pair[1]), key=lambda pair: len(pair[1]))[:2]
        seeds = found[:1] + rarest
        return {place - offset for offset, places in seeds for place in places[:_STARTS] if place >= offset}

    def _best_run(self, position: int) -> list[Pair]:
        runs = {start: self._follow(position, start) for start in self._starts_by_pairs(position)}
        best = self._best_of(runs)
        # A lone word has many places, and none of them will beat a whole sentence.
        if len(best) >= _CLAUSE and self._share_of_sentence(best) >= 1:
            return best
        places = self.word_places.get(self.stems[position], ())
        return self._best_of(runs | {start: self._follow(position, start) for start in places if start not in runs})

    def _best_of(self, runs: dict[int, list[Pair]]) -> list[Pair]:
        """`runs` are by their starts, and the earliest wins a tie."""
        return max((runs[start] for start in sorted(runs) if runs[start]), key=self._merit, default=[])

    def _follow(self, copy: int, source: int) -> list[Pair]:
        end = self.words.bounds[self.sentence_of[source] + 1]
        run: list[Pair] = []
        while True:
            for added, removed in _SKIPS if run else _SKIPS[:1]:
                if pairs := self._match(copy + added, source + removed, end):
                    break
            else:
                return run
            run += pairs
            copy, source = pairs[-1].copy + 1, pairs[-1].source + 1

    def _match(self, copy: int, source: int, end: int) -> list[Pair]:
        if copy >= len(self.keys) or source >= end:
            return []
        key, original = self.keys[copy], self.words.keys[source]
        if key == original:
            return [Pair(copy, source)]
        if key[0] == original[0]:  # one word written as two, or two as one: ਲੋਕ ਸਭਾ and ਲੋਕਸਭਾ (the lower house)
            if "".join(self.keys[copy : copy + 2]) == original.replace("-", "") and copy + 1 < len(self.keys):
                return [Pair(copy, source), Pair(copy + 1, source)]
            if "".join(self.words.keys[source : source + 2]) == key.replace("-", "") and source + 1 < end:
                return [Pair(copy, source), Pair(copy, source + 1)]
        is_alike = self.stems[copy] == self.words.stems[source] or ratio(key, original) >= _ALIKE
        return [Pair(copy, source)] if is_alike else []

    def _merit(self, run: list[Pair]) -> tuple[float, float]:
        """Between sentences that differ by a word or a figure, the closer copy wins."""
        exact = sum(self.keys[copy] == self.words.keys[source] for copy, source in run)
        skipped = run[-1].copy - run[0].copy + run[-1].source - run[0].source + 2 - 2 * len(run)
        return len(run) + exact - skipped / 2, self._share_of_sentence(run)

    def _share_of_sentence(self, run: list[Pair]) -> float:
        return len(run) / int(self.words.sentence_lengths[self.sentence_of[run[0].source]])
