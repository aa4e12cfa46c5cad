"""The names and figures that the article has and the final text lacks."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from summarizer.engine.document import PROSE, Document, Sentence
from summarizer.engine.ranking import Ranking
from summarizer.engine.words import Words
from summarizer.engine.words.names import name_phrases

_FIGURE = re.compile(r"\d+(?:[.:]\d+|,\d\d+)*")
_FIGURE_AND_UNIT = re.compile(rf"[₹$£€]?({_FIGURE.pattern})(%|[^\s\d,.।|]*\s[^\s\d,.।|()]+)?")
_MOST_OMISSIONS = 5


class Omission(NamedTuple):
    text: str
    sentence: Sentence  # the best one that has it


def find_omissions(ranking: Ranking, final_text: str) -> list[Omission]:
    """The names that recur, and the figures of the best sentences, that the final text lacks."""
    final = Words([final_text], ranking.document.words.language)
    prose = [sentence for sentence in ranking.order if sentence.role in PROSE]
    names = _omitted_names(ranking.document, prose, final)
    figures = _omitted_figures(prose, final_text, final)
    return [*islice(names, _MOST_OMISSIONS), *islice(figures, _MOST_OMISSIONS)]


def _omitted_names(document: Document, best_first: list[Sentence], final: Words) -> Iterator[Omission]:
    words = document.words
    for name in (name for name, mentions in name_phrases(document) if mentions > 1):
        stems = set(Words([name], words.language).stems)
        if 2 * len(stems & final.stem_numbers.keys()) < len(stems):
            holders = (s for s in best_first if stems.issubset(words.stems[words.of_sentence(s.index)]))
            yield from (Omission(name, sentence) for sentence in islice(holders, 1))


def _omitted_figures(best_first: Iterable[Sentence], final_text: str, final: Words) -> Iterator[Omission]:
    key = final.language.key
    seen = set(map(key, _FIGURE.findall(final_text)))
    for sentence in best_first:
        for figure in _FIGURE_AND_UNIT.finditer(sentence.text):
            if key(figure[1]) not in seen:
                seen.add(key(figure[1]))
                yield Omission(figure[0], sentence)
