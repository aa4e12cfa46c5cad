"""Which of the article's sentences an edited one was made from."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from summarizer.engine.document import Document, Span
from summarizer.engine.review.terms import Term, terms_of
from summarizer.engine.words import Words

_MOST_SOURCES = 4  # merged into one sentence
_FEWEST_PAIRS = 2
_MOST_PLACES = 50  # a word or pair that is commoner than this tells little, and would cost much


class Sources:
    """The article's lines: its title, and each sentence with and without what is struck out."""

    def __init__(self, document: Document) -> None:
        self._document = document
        forms = [form for sentence in document.sentences for form in sentence.forms]
        self.texts = list(dict.fromkeys([*forms, *filter(None, [document.title])]))
        self.numbers = {text: line for line, text in enumerate(self.texts)}
        self.terms = list(terms_of(Words(self.texts, document.words.language)))
        self._places: dict[str, list[tuple[int, int]]] = defaultdict(list)
        self._lines_with: dict[tuple[str, str], list[int]] = defaultdict(list)
        for line, terms in enumerate(self.terms):
            for place, term in enumerate(terms):
                self._places[term.meaning].append((line, place))
            for pair in _pairs(terms):
                self._lines_with[pair].append(line)

    def places(self, meaning: str) -> list[tuple[int, int]]:
        """Where the article has a term: its line, and its place in the line."""
        return self._places.get(meaning, [])[:_MOST_PLACES]

    def are_neighbours(self, first: str, second: str) -> bool:
        return (first, second) in self._lines_with or (second, first) in self._lines_with

    def lines_behind(self, typed: Sequence[Term], spans: Iterable[Span]) -> list[int]:
        """Those of its spans, then whichever hold the most pairs of neighbouring terms that are still unexplained."""
        document = self._document
        lines = {self.numbers[form] for n in document.sentences_at(spans) for form in document.sentences[n].forms}
        unexplained = _pairs(typed)
        for _ in range(_MOST_SOURCES):
            shared = Counter(line for pair in unexplained for line in self._lines_with.get(pair, [])[:_MOST_PLACES])
            shared |= Counter({line: len(unexplained & _pairs(self.terms[line])) for line in lines})
            most = max(shared.values(), default=0)
            if most < _FEWEST_PAIRS:
                break
            # Lines that fit equally well all count, so that a doubt between them stays a doubt.
            best = sorted(line for line in shared if shared[line] == most)[:_MOST_SOURCES]
            lines.update(best)
            unexplained -= _pairs(self.terms[best[0]])
        return sorted(lines)


def _pairs(terms: Sequence[Term]) -> set[tuple[str, str]]:
    return set(pairwise(term.meaning for term in terms))
