"""How much the sentences of several reports say in common."""

from collections.abc import Iterable
from itertools import count

import numpy as np

from summarizer.engine.document import Document
from summarizer.engine.review.terms import Fact, Term, terms_of
from summarizer.engine.words import Flags, Floats

_ROOT = 4  # letters; two papers spell one name differently, and mostly towards its end
_NAME_WEIGHT = 0.6  # reports of one event have the same cast in every sentence
# Two sentences tell one fact if they are this alike, or one holds this share of the other.
_ALIKE, _PLAINLY_ALIKE, _HELD = 0.36, 0.4, 0.55
_NEARLY_SAME = 0.45  # one writer seldom says a thing twice, so within a report it takes more
_FEWEST_SHARED = 3  # words; a very short sentence is held by chance
_SAME_FIGURE = 0.12  # what a figure that both give adds to their likeness
_TOLD = 0.7  # a sentence says nothing new if this share of it has been said, in however many others


class Overlap:
    def __init__(self, document: Document) -> None:
        from scipy import sparse  # slow to load, and most runs merge nothing

        self.terms = list(terms_of(document.words))
        roots = [{_root(term): term for term in terms if _is_telling(term)} for terms in self.terms]
        known = {root: term for sentence in roots for root, term in sentence.items()}
        numbers = dict(zip(known, count()))
        columns = [numbers[root] for sentence in roots for root in sentence]
        rows = np.repeat(np.arange(len(roots)), list(map(len, roots)))
        self._holds = sparse.csr_array((np.ones(len(columns)), (rows, columns)), (len(roots), len(numbers)))
        facts = [term.fact for term in known.values()]
        rarity = np.log1p((len(roots) + 20) / self._holds.sum(axis=0))
        self._weights = rarity * np.array([_NAME_WEIGHT if fact is Fact.NAME else 1 for fact in facts])
        self._totals = np.maximum(self._holds @ self._weights, 1e-9)

        is_figure = np.array([fact is Fact.NUMBER for fact in facts], dtype=bool)
        shared = self._shared(self._weights * ~is_figure)
        self.parts: Floats = (
            shared / np.maximum(shared.diagonal(), 1e-9)[:, None]
        )  # the share of one that another holds
        self.cosines: Floats = np.sqrt(self.parts * self.parts.T)  # leaving figures out, since those may disagree
        likeness = self.cosines + _SAME_FIGURE * np.minimum(self._shared(is_figure), 2)
        counts = self._shared(~is_figure)
        self.repeats: Flags = (likeness >= _ALIKE) | (np.maximum(self.parts, self.parts.T) >= _HELD) & (
            counts >= _FEWEST_SHARED
        )
        # Rarity discounts the very words of the event, so its retellings show better when all words weigh the same.
        lengths = np.sqrt(np.maximum(counts.diagonal(), 1))
        self.plain_cosines: Floats = counts / lengths / lengths[:, None] * (counts >= _FEWEST_SHARED)
        self.repeats |= self.plain_cosines >= _PLAINLY_ALIKE
        self.near_repeats: Flags = self.cosines >= _NEARLY_SAME

    def told_by(self, sentences: Iterable[int]) -> Floats:
        """The share of each sentence that these have said."""
        is_said = self._holds[list(sentences)].sum(axis=0) > 0
        return np.asarray(self._holds @ (self._weights * is_said) / self._totals)

    def is_told_by(self, sentences: list[int]) -> Flags:
        """Unlike a repeat, this goes one way: a sentence that holds another and says more is not told by it."""
        return np.asarray((self.parts[:, sentences] >= _HELD).any(axis=1) | (self.told_by(sentences) >= _TOLD))

    @staticmethod
    def says_nothing_new(told: Floats) -> Flags:
        return told >= _TOLD

    def _shared(self, weights: Floats | Flags) -> Floats:
        return np.asarray((self._holds.multiply(weights) @ self._holds.T).toarray())


def _is_telling(term: Term) -> bool:
    return term.is_content or term.fact in (Fact.NUMBER, Fact.UNIT)


def _root(term: Term) -> str:
    return term.meaning[: _ROOT + 2 * term.meaning.isascii()] if term.fact in (None, Fact.NAME) else term.meaning
