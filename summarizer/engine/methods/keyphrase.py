"""TextRank over co-occurring words, and sentences ranked by the keyphrases found (Rathod, section 3.1)."""

import math
from typing import NamedTuple

import numpy as np

from summarizer.engine.document import Document
from summarizer.engine.languages import Kind
from summarizer.engine.messages import Message
from summarizer.engine.methods.pagerank import pagerank
from summarizer.engine.methods.scores import Scores
from summarizer.engine.words import Flags, Floats
from summarizer.engine.words.tokens import WORD

_WINDOW = 4  # words
_KEYWORD_SHARE = 1 / 3  # of the vertices, as in Mihalcea and Tarau
_LONGEST_PHRASE = 4


class Keyphrase(NamedTuple):
    text: str
    score: float
    sentences: list[int]


def score(document: Document) -> Scores:
    single, longer = np.zeros((2, len(document.sentences)))
    for phrase in keyphrases(document):
        (longer if " " in phrase.text else single)[phrase.sentences] += phrase.score
    return Scores.sum_of({Message("Keywords"): single, Message("Keyphrases of several words"): longer})


def keyphrases(document: Document) -> list[Keyphrase]:
    """Best first. Keywords that stand side by side are rebuilt into one phrase."""
    words = document.words
    # The syntactic filter. With no tagger for these languages, the lexicon and the name rules decide.
    is_vertex = (words.is_noun | words.is_name | words.of_kind(Kind.FOREIGN)) & document.is_prose[words.sentence_ids]
    weights = (_keyword_ranks(document, is_vertex)[words.stem_ids] * is_vertex).tolist()
    found: dict[tuple[str, ...], Keyphrase] = {}
    for sentence in document.sentences:
        for start, end in _keyword_runs(sentence.text, words.bounds[sentence.index], weights):
            phrase = Keyphrase(" ".join(words.texts[start:end]), sum(weights[start:end]), [])
            found.setdefault(words.stems[start:end], phrase).sentences.append(sentence.index)
    return sorted(found.values(), key=lambda phrase: -phrase.score)


def _keyword_ranks(document: Document, is_vertex: Flags) -> Floats:
    """Each stem's rank in the undirected, unweighted graph, or 0 if it is not among the top vertices."""
    words, size = document.words, len(document.words.stem_numbers)
    stems, sentences = words.stem_ids, words.sentence_ids
    pairs = []
    for gap in range(1, _WINDOW):
        left, right = stems[:-gap], stems[gap:]
        linked = is_vertex[:-gap] & is_vertex[gap:] & (sentences[:-gap] == sentences[gap:]) & (left != right)
        pairs += [left[linked] * size + right[linked], right[linked] * size + left[linked]]
    sources, targets = np.divmod(np.unique(np.concatenate(pairs)), size)
    ranks = pagerank(lambda values: np.bincount(targets, values[sources], size).astype(np.float64), size)
    vertices = np.unique(stems[is_vertex])
    top = vertices[np.argsort(-ranks[vertices], kind="stable")[: math.ceil(len(vertices) * _KEYWORD_SHARE)]]
    kept = np.zeros(size)
    kept[top] = ranks[top]
    return kept


def _keyword_runs(text: str, first_word: int, weights: list[float]) -> list[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    previous_end = 0
    for position, word in enumerate(WORD.finditer(text), first_word):
        if weights[position]:
            extends = runs and runs[-1][1] == position and position - runs[-1][0] < _LONGEST_PHRASE
            start = runs.pop()[0] if extends and text[previous_end : word.start()].isspace() else position
            runs.append((start, position + 1))
        previous_end = word.end()
    return runs
