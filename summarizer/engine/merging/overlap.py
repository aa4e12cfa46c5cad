"""How much the sentences of several reports say in common."""

from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING

import numpy as np

from summarizer.engine.document import Document
from summarizer.engine.methods.learned.grams import Grams
from summarizer.engine.methods.learned.network import Singles, softplus
from summarizer.engine.review.terms import Fact, Term, terms_of
from summarizer.engine.words import Flags, Floats, Integers

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_ROOT = 4  # letters; two papers spell one name differently, and mostly towards its end
_NAME_WEIGHT = 0.6  # reports of one event have the same cast in every sentence
# The log odds that two reports' sentences tell one fact. See docs/merging.md for how they were fitted.
_UNLIKE, _BY_LETTERS, _BY_WORDS, _BY_FIGURE = -8.4, 10.6, 4.45, 1.9
_HELD = 0.55  # a sentence is told by another that holds this share of it
_TOLD = 0.7  # or by however many others, if they hold this share


class Overlap:
    def __init__(self, document: Document) -> None:
        self.terms = list(terms_of(document.words))
        roots = [{_root(term): term for term in terms if _is_telling(term)} for terms in self.terms]
        known = {root: term for sentence in roots for root, term in sentence.items()}
        numbers = dict(zip(known, count()))
        columns = np.array([numbers[root] for sentence in roots for root in sentence], np.int64)
        self._holds = _holdings(np.repeat(np.arange(len(roots)), list(map(len, roots))), columns, len(roots))
        facts = [term.fact for term in known.values()]
        self._weights = _rarity(self._holds) * np.array([_NAME_WEIGHT if fact is Fact.NAME else 1 for fact in facts])
        self._totals = np.maximum(self._holds @ self._weights, 1e-9)

        is_figure = np.array([fact is Fact.NUMBER for fact in facts], dtype=bool)
        self.parts = _parts(self._holds, self._weights * ~is_figure)  # leaving figures out, since those may disagree
        self.cosines = _cosines(self.parts)
        letters = _letter_cosines([sentence.published() for sentence in document.sentences])
        figures = np.minimum(_shared(self._holds, is_figure), 2)
        odds = _UNLIKE + _BY_LETTERS * np.sqrt(letters) + _BY_WORDS * np.sqrt(self.cosines) + _BY_FIGURE * figures
        self.repeat_costs = softplus(odds.astype(np.float32, copy=False))  # −log of the chance that they do not

    def is_told_by(self, sentences: list[int]) -> Flags:
        """Unlike a repeat, this goes one way: a sentence that holds another and says more is not told by it."""
        return np.asarray((self.parts[:, sentences] >= _HELD).any(axis=1) | self.is_nothing_new(sentences))

    def is_nothing_new(self, sentences: list[int]) -> Flags:
        """Whether these have said most of each sentence between them."""
        is_said = self._holds[sentences].sum(axis=0) > 0
        return np.asarray(self._holds @ (self._weights * is_said) >= _TOLD * self._totals)


def _holdings(sentences: Integers, items: Integers, size: int) -> "csr_array":
    """By sentence and item: 1 if it holds the item, however often."""
    from scipy.sparse import csr_array  # slow to load, and most runs merge nothing

    held = csr_array((np.ones(len(items), bool), (sentences, items)), (size, items.max(initial=-1) + 1))
    return held.astype(np.float32)


def _rarity(holds: "csr_array") -> Floats:
    return np.asarray(np.log1p((holds.shape[0] + 20) / holds.sum(axis=0)))


def _shared(holds: "csr_array", weights: Floats | Flags) -> Singles:
    return np.asarray((holds.multiply(weights.astype(np.float32)) @ holds.T).toarray())


def _parts(holds: "csr_array", weights: Floats) -> Singles:
    """The share of one sentence that another holds."""
    shared = _shared(holds, weights)
    return np.asarray(shared / np.maximum(shared.diagonal(), 1e-9)[:, None])


def _cosines(parts: Singles) -> Singles:
    return np.sqrt(parts * parts.T)


def _letter_cosines(texts: Sequence[str]) -> Singles:
    grams = Grams.of(texts)
    holds = _holdings(grams.places, np.unique(grams.hashes, return_inverse=True)[1], len(texts))
    return _cosines(_parts(holds, _rarity(holds)))


def _is_telling(term: Term) -> bool:
    return term.is_content or term.fact in (Fact.NUMBER, Fact.UNIT)


def _root(term: Term) -> str:
    return term.meaning[: _ROOT + 2 * term.meaning.isascii()] if term.fact in (None, Fact.NAME) else term.meaning
