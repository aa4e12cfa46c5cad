"""Names and figures: those that the final text has and the article lacks, and the other way round."""

import re
from collections.abc import Iterable, Iterator
from itertools import compress, islice
from typing import NamedTuple

from rapidfuzz import fuzz, process

from summarizer.engine.document import PROSE, Document, Sentence
from summarizer.engine.messages import Message
from summarizer.engine.names import name_phrases
from summarizer.engine.ranking import Ranking
from summarizer.engine.words import Words

_FIGURE = re.compile(r"\d+(?:[.:]\d+|,\d\d+)*")
_FIGURE_AND_UNIT = re.compile(rf"[₹$£€]?({_FIGURE.pattern})(?:%|[^\s\d,.।|]*\s[^\s\d,.।|()]+)?")
_LIKELY_SLIP = 65  # how alike, of 100, a stray word and the article's must be for one to be offered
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
    article, key = document.words, document.words.language.key
    edited = Words(edited_text.splitlines(), article.language)
    title = Words([document.title or ""], article.language)
    figures = {key(figure): figure for figure in _FIGURE.findall(f"{document.title or ''} {document.text}")}
    stray_figures = dict.fromkeys(figure for figure in _FIGURE.findall(edited_text) if key(figure) not in figures)
    stray_names = dict.fromkeys(
        text
        for text, stem in compress(zip(edited.texts, edited.stems, strict=True), edited.is_name)
        if stem not in article.vocabulary and stem not in title.vocabulary
    )
    names = {key(name): name for name in compress(article.texts, article.is_name)}

    def closest(written: str, known: dict[str, str]) -> str | None:
        match = process.extractOne(key(written), list(known), scorer=fuzz.ratio, score_cutoff=_LIKELY_SLIP)
        return known[match[0]] if match else None

    return [
        StrayFact(Message("The article does not have the number %(text)s.", text=text), text, closest(text, figures))
        for text in islice(stray_figures, _MOST_STRAYS)
    ] + [
        StrayFact(Message("The article does not have the name %(text)s.", text=text), text, closest(text, names))
        for text in islice(stray_names, _MOST_STRAYS)
    ]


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
        if 2 * len(stems & final.vocabulary.keys()) < len(stems):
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
