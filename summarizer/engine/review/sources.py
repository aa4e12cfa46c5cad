"""Which of the article's sentences an edited one was made from."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import pairwise

from summarizer.engine.document import Document, Span
from summarizer.engine.review.terms import Fact, Term, terms_of, terms_of_sentence
from summarizer.engine.words import Words

_MOST_SOURCES = 4  # merged into one sentence
_FEWEST_PAIRS = 2
_MOST_PLACES = 50  # a word or pair that is commoner than this tells little, and would cost much


class Sources:
    """The article's lines: its title, and each sentence with and without what is struck out.

    Only what the `typed` sentences hold is indexed, and a line's terms are kept only once they are asked for.
    """

    def __init__(self, document: Document, typed: Sequence[Sequence[Term]]) -> None:
        self._document = document
        forms = [form for sentence in document.sentences for form in sentence.forms]
        self.texts = list(dict.fromkeys([*forms, *filter(None, [document.title])]))
        self.numbers = {text: line for line, text in enumerate(self.texts)}
        words = Words(self.texts, document.words.language)
        self.terms = cache(partial(terms_of_sentence, words))  # by line
        self._places: dict[str, list[tuple[int, int]]] = {term.meaning: [] for terms in typed for term in terms}
        self._lines_with: dict[tuple[str, str], list[int]] = {pair: [] for terms in typed for pair in _pairs(terms)}
        names = (term.meaning for terms in typed for term in terms if term.fact is Fact.NAME)
        self._neighbours: dict[str, set[str]] = {name: set() for name in names}
        for line, terms in enumerate(terms_of(words)):
            for place, term in enumerate(terms):
                if term.meaning in self._places:
                    self._places[term.meaning].append((line, place))
                if term.meaning in self._neighbours:
                    self._neighbours[term.meaning] |= {terms[place - 1].meaning, terms[place + 1].meaning}
            for pair in self._lines_with.keys() & _pairs(terms):
                self._lines_with[pair].append(line)

    def places(self, meaning: str) -> list[tuple[int, int]]:
        """Where the article has a term: its line, and its place in the line."""
        return self._places[meaning][:_MOST_PLACES]

    def are_neighbours(self, name: str, other: str) -> bool:
        return other in self._neighbours[name]

    def lines_behind(self, typed: Sequence[Term], spans: Iterable[Span]) -> list[int]:
        """Those of its spans, then whichever hold the most pairs of neighbouring terms that are still unexplained."""
        document = self._document
        lines = {self.numbers[form] for n in document.sentences_at(spans) for form in document.sentences[n].forms}
        unexplained = _pairs(typed)
        for _ in range(_MOST_SOURCES):
            shared = Counter(line for pair in unexplained for line in self._lines_with[pair][:_MOST_PLACES])
            shared |= Counter({line: len(unexplained & _pairs(self.terms(line))) for line in lines})
            most = max(shared.values(), default=0)
            if most < _FEWEST_PAIRS:
                break
            # Lines that fit equally well all count, so that a doubt between them stays a doubt.
            best = sorted(line for line in shared if shared[line] == most)[:_MOST_SOURCES]
            lines.update(best)
            unexplained -= _pairs(self.terms(best[0]))
        return sorted(lines)


def _pairs(terms: Sequence[Term]) -> set[tuple[str, str]]:
    return set(pairwise(term.meaning for term in terms))
