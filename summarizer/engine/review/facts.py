"""Names and figures: those that the final text has and the article lacks, and the other way round."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import compress, islice
from typing import NamedTuple

from rapidfuzz import fuzz, process

from summarizer.engine.document import PROSE, Document, Sentence
from summarizer.engine.messages import Message
from summarizer.engine.ranking import Ranking
from summarizer.engine.words import Words
from summarizer.engine.words.names import name_phrases

_FIGURE = re.compile(r"\d+(?:[.:]\d+|,\d\d+)*")
_FIGURE_AND_UNIT = re.compile(rf"[₹$£€]?({_FIGURE.pattern})(%|[^\s\d,.।|]*\s[^\s\d,.।|()]+)?")
_LIKELY_SLIP = 65  # how alike, of 100, a stray name and the article's must be for one to be offered
_MOST_STRAYS = 20
_MOST_OMISSIONS = 5


class StrayFact(NamedTuple):
    message: Message
    written: str
    suggestion: str | None  # what the article has in its place, if something is close


class Omission(NamedTuple):
    text: str
    sentence: Sentence  # the best one that has it


def find_stray_facts(document: Document, edited_text: str) -> list[StrayFact]:
    strays = _stray_figures(document, edited_text), _stray_names(document, edited_text)
    return [stray for kind in strays for stray in islice(kind, _MOST_STRAYS)]


def _stray_figures(document: Document, edited_text: str) -> Iterator[StrayFact]:
    """A figure is offered in a stray one's place only if the article has it before the same word."""
    key = document.words.language.key
    by_unit: dict[str, dict[str, str]] = defaultdict(dict)
    for figure, unit in _FIGURE_AND_UNIT.findall(f"{document.title or ''}\n{document.text}"):
        by_unit[key(unit)][key(figure)] = figure
    seen = {figure for figures in by_unit.values() for figure in figures}
    for figure, unit in _FIGURE_AND_UNIT.findall(edited_text):
        if key(figure) not in seen:
            seen.add(key(figure))
            suggestion = _closest(key(figure), by_unit[key(unit)], 0) if unit else None
            yield StrayFact(Message("The article does not have the number %(text)s.", text=figure), figure, suggestion)


def _stray_names(document: Document, edited_text: str) -> Iterator[StrayFact]:
    article, key = document.words, document.words.language.key
    edited = Words(edited_text.splitlines(), article.language)
    seen = {*article.stem_numbers, *Words([document.title or ""], article.language).stems}
    names = {key(name): name for name in compress(article.texts, article.is_name)}
    for name, stem in compress(zip(edited.texts, edited.stems, strict=True), edited.is_name):
        if stem not in seen:
            seen.add(stem)
            suggestion = _closest(key(name), names, _LIKELY_SLIP)
            yield StrayFact(Message("The article does not have the name %(text)s.", text=name), name, suggestion)


def _closest(key: str, spellings: dict[str, str], least_likeness: int) -> str | None:
    match = process.extractOne(key, list(spellings), scorer=fuzz.ratio, score_cutoff=least_likeness)
    return spellings[match[0]] if match else None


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
