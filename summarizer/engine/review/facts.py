"""Slips of the hand: a figure, unit, date, name or negation that differs from the sentence it was edited from."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from rapidfuzz import fuzz

from summarizer.engine.brief import Brief, Excerpt
from summarizer.engine.document import Document, Span
from summarizer.engine.messages import Message
from summarizer.engine.review.negations import Gap, lost_negations, negations_gained
from summarizer.engine.review.sources import Sources
from summarizer.engine.review.terms import EDGE, Fact, Term, context, has_value, passage, terms_of
from summarizer.engine.words import Words

_ANCHORED, _CERTAIN = 3, 4  # terms that agree around a fact, with some on each side
_MISSPELT = 65  # how alike, of 100, an unknown word is to the name in its place
_MOST_SLIPS = 50
_LOST_NEGATION = Message("The article has a negation here, and this sentence has none.")
_ADDED_NEGATION = Message("This sentence has a negation that the article does not.")


class Slip(NamedTuple):
    message: Message
    span: Span  # in the brief's text
    remedy: str | None  # what to put at that span, where the article leaves no doubt


def find_slips(document: Document, brief: Brief) -> list[Slip]:
    """In the order of the text. A sentence that the article has word for word holds none."""
    quoted = {form for sentence in document.sentences for form in sentence.forms}
    edited = [(place.start, excerpt) for place, excerpt in brief.placed if excerpt.text not in quoted]
    if not edited:
        return []
    typed = list(terms_of(Words([excerpt.text for _, excerpt in edited], document.words.language)))
    sources = Sources(document, typed)
    slips = (
        slip._replace(span=Span(start + slip.span.start, start + slip.span.end))
        for (start, excerpt), terms in zip(edited, typed, strict=True)
        for slip in _Comparison(excerpt, terms, sources).slips()
    )
    return list(islice(slips, _MOST_SLIPS))


class _Match(NamedTuple):
    """A term of the article, and how many terms agree on each side of it and of a typed one."""

    term: Term
    line: int
    left: int
    right: int
    exactly: tuple[int, int]  # the same two, up to the first difference

    @property
    def agreeing(self) -> int:
        return self.left + self.right


class _Comparison:
    def __init__(self, excerpt: Excerpt, typed: list[Term], sources: Sources) -> None:
        self.text, self.typed, self.sources = excerpt.text, typed, sources
        self.lines = sources.lines_behind(typed, excerpt.spans)
        self.places = [(line, place) for line in self.lines for place in range(len(sources.terms(line)))]
        self.original = [sources.terms(line)[place] for line, place in self.places]
        self.passages = {passage(self.original, n) for n in range(len(self.original))}

    def slips(self) -> Iterator[Slip]:
        """In order and apart, so that each remedy can be applied by itself."""
        touched = (n for n in range(1, len(self.typed) - 1) if passage(self.typed, n) not in self.passages)
        found = chain(filter(None, map(self._changed_fact, touched)), self._changed_negations())
        end = 0
        for slip in sorted(found, key=lambda slip: slip.span):
            if slip.span.start >= end:
                end = slip.span.end
                yield slip

    def _changed_fact(self, n: int) -> Slip | None:
        term = self.typed[n]
        places = self.sources.places(term.meaning)
        if term.fact is Fact.NEGATION or (term.fact is None and (places or not term.is_content)):
            return None
        alike = [
            self._match(n, *place)
            for place, other in zip(self.places, self.original, strict=True)
            if other.meaning == term.meaning or self._could_replace(term, other)
        ]
        same = [match for match in alike if match.term.meaning == term.meaning]
        others = [match for match in alike if match.term.meaning != term.meaning]
        # Shortening brings a fact's neighbours from one side only, so a rival must fit better on both.
        rivals = [
            match
            for match in others
            if match.left
            and match.right
            and match.agreeing >= _ANCHORED
            and all(match.exactly[0] > own.exactly[0] and match.exactly[1] > own.exactly[1] for own in same)
        ]
        best = max(rivals, key=lambda match: match.agreeing, default=None)
        elsewhere = (self._match(n, line, place) for line, place in places if line not in self.lines)
        if best and all(best.agreeing > own.agreeing for own in elsewhere):
            return self._replaced(term, best, others)
        return None if places else self._stray(term)

    def _match(self, n: int, line: int, place: int) -> _Match:
        terms = self.sources.terms(line)
        left, right, *exactly = (
            context(self.typed, n, terms, place, step, exact) for exact in (False, True) for step in (-1, 1)
        )
        return _Match(terms[place], line, left, right, (exactly[0], exactly[1]))

    def _could_replace(self, typed: Term, original: Term) -> bool:
        if original.fact is not Fact.NAME:
            is_unvalued = typed.fact is Fact.NUMBER and not has_value(typed) and not self._is_figure(typed)
            return typed.fact is not None and typed.fact is original.fact and not (is_unvalued and has_value(original))
        if typed.fact is None:
            return fuzz.ratio(typed.meaning, original.meaning) >= _MISSPELT
        # A given name for a surname is the same person.
        return typed.fact is Fact.NAME and not self.sources.are_neighbours(typed.meaning, original.meaning)

    def _is_figure(self, term: Term) -> bool:
        return self.text[term.start].isdecimal()

    def _replaced(self, term: Term, best: _Match, others: Sequence[_Match]) -> Slip:
        original = self.sources.texts[best.line][best.term.start : best.term.end]
        span, remedy = _differing_words(self.text, Span(term.start, term.end), original)
        written = self.text[span.start : span.end]
        is_alone = all(
            best.left >= match.left and best.right >= match.right and best.agreeing > match.agreeing
            for match in others
            if match.term.meaning != best.term.meaning
        )
        if is_alone and best.agreeing >= _CERTAIN:
            return Slip(
                Message("The article has %(right)s here, not %(text)s.", right=remedy, text=written), span, remedy
            )
        return Slip(Message("The article does not have %(text)s in this place.", text=written), span, None)

    def _stray(self, term: Term) -> Slip | None:
        """What the article has nowhere. A number word alone is not enough: "one" and "two" come into any rewording."""
        text = self.text[term.start : term.end]
        if term.fact is Fact.NUMBER and (self._is_figure(term) or " " in text):
            message = Message("The article does not have the number %(text)s.", text=text)
        elif term.fact is Fact.NAME:
            message = Message("The article does not have the name %(text)s.", text=text)
        elif term.fact in (Fact.MONTH, Fact.WEEKDAY):
            message = Message("The article does not have the date %(text)s.", text=text)
        else:
            return None
        return Slip(message, Span(term.start, term.end), None)

    def _changed_negations(self) -> list[Slip]:
        original, typed = self.original, self.typed
        lost = [self._mended(_LOST_NEGATION, gap, gap.plain, gap.negated) for gap in lost_negations(original, typed)]
        added = [self._mended(_ADDED_NEGATION, gap, gap.negated, gap.plain) for gap in lost_negations(typed, original)]
        return lost + added or self._recounted_negations()

    def _recounted_negations(self) -> list[Slip]:
        """Words in a new order leave no place to compare, so the whole sentence is pointed out."""
        gains = {negations_gained(self.sources.terms(line), self.typed) for line in self.lines}
        if 0 in gains or not (gain := next(filter(None, gains), 0)):
            return []
        return [Slip(_ADDED_NEGATION if gain > 0 else _LOST_NEGATION, Span(0, len(self.text)), None)]

    def _mended(self, message: Message, gap: Gap, ours: tuple[int, int], theirs: tuple[int, int]) -> Slip:
        """Where either side of the gap is empty, a neighbour is taken in, so that the remedy brings its own space."""
        first, last = 1, -1
        if 1 in (ours[1] - ours[0], theirs[1] - theirs[0]):
            first, last = (1, 0) if self.typed[ours[0]] is EDGE else (0, -1)
        span = Span(self.typed[ours[0] + first].start, self.typed[ours[1] + last].end)
        line, _ = self.places[theirs[0] + first]
        remedy = self.sources.texts[line][self.original[theirs[0] + first].start : self.original[theirs[1] + last].end]
        # With more than one word changed, the editor may have said the same in other words.
        is_certain = gap.agreeing >= _CERTAIN and max(ours[1] - ours[0], theirs[1] - theirs[0]) == 2
        return Slip(message, span, remedy if is_certain else None)


def _differing_words(text: str, span: Span, original: str) -> tuple[Span, str]:
    """Of "25 million" for "20 million", only the 25 is wrong."""
    (start, end), ours, theirs = span, text[span.start : span.end].split(" "), original.split(" ")
    while len(ours) > 1 and len(theirs) > 1 and ours[0] == theirs[0]:
        start += len(ours.pop(0)) + 1
        del theirs[0]
    while len(ours) > 1 and len(theirs) > 1 and ours[-1] == theirs[-1]:
        end -= len(ours.pop()) + 1
        del theirs[-1]
    return Span(start, end), " ".join(theirs)
