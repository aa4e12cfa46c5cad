"""The paper's two tasks (Gupta and Lehal, section 4): does the extract keep the keywords, and the answers?"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from summarizer.engine.document import Document, Sentence
from summarizer.engine.evaluation.alignment import align
from summarizer.engine.evaluation.references import chosen_sentences
from summarizer.engine.evaluation.rouge_scores import terms
from summarizer.engine.words import Words

_Places = list[frozenset[int]]  # each is a set of sentences that is enough by itself


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    passage: str  # the article's words that answer it, wherever they stand


@dataclass(frozen=True, slots=True)
class TaskScore:
    kept: tuple[str, ...]
    lost: tuple[str, ...]
    absent: tuple[str, ...]  # not in the article at all, so that no extract can keep them

    @property
    def share(self) -> float | None:
        total = len(self.kept) + len(self.lost) + len(self.absent)
        return len(self.kept) / total if total else None


@dataclass(frozen=True, slots=True)
class Task:
    """Things looked up in the article once, to be checked against any number of extracts."""

    items: tuple[tuple[str, _Places], ...]

    def score(self, extract: Iterable[Sentence]) -> TaskScore:
        chosen = {sentence.index for sentence in extract}
        kept: list[str] = []
        lost: list[str] = []
        absent: list[str] = []
        for label, places in self.items:
            (kept if any(place <= chosen for place in places) else lost if places else absent).append(label)
        return TaskScore(tuple(kept), tuple(lost), tuple(absent))


def keyword_task(document: Document, keywords: str | Sequence[str]) -> Task:
    """A keyword may be a phrase, and counts in any of its forms. One string is split at commas and line ends."""
    if isinstance(keywords, str):
        keywords = re.split(r"[;\n]|(?<!\d),|,(?!\d)", keywords)
    distinct: dict[tuple[str, ...], str] = {}
    for keyword in keywords:
        if stems := tuple(terms(keyword, document.words.language, stemmed=True)):
            distinct.setdefault(stems, keyword.strip())
    return Task(tuple((keyword, _find(document, stems, document.words.stems)) for stems, keyword in distinct.items()))


def question_task(document: Document, questions: Sequence[Question]) -> Task:
    """A question is answered when the extract has every sentence of its passage."""
    return Task(tuple((question.text, _answers(document, question.passage)) for question in questions))


def _answers(document: Document, passage: str) -> _Places:
    words = document.words
    wanted = Words([passage], words.language)
    if not wanted.keys:
        return []
    if places := _find(document, wanted.keys, words.keys) or _find(document, wanted.stems, words.stems):
        return places
    aligned = align(document, passage)
    is_faithful = aligned.is_extractive and all(line.spans and not line.stray_figures for line in aligned.lines)
    return [chosen_sentences(document, aligned.spans)] if is_faithful else []


def _find(document: Document, phrase: tuple[str, ...], words: tuple[str, ...]) -> _Places:
    text = f" {' '.join(words)} "
    places, start, offset = [], 0, 0
    for match in re.finditer(f" {re.escape(' '.join(phrase))}(?= )", text):
        start, offset = start + text.count(" ", offset, match.start()), match.start()
        places.append(frozenset(document.words.sentence_ids[start : start + len(phrase)].tolist()))
    return places
