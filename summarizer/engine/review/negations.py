"""A negation that one sentence has, where another with the same words around it has none."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from summarizer.engine.review.terms import EDGE, Fact, Term, context, passage

_FEWEST_AGREEING = 3  # terms, on the two sides together
_MOST_PLACES = 20  # of one word; only a text that has lost its stops has more in a sentence
_WIDEST_GAP = 2  # terms in the negation's place


class Gap(NamedTuple):
    """The places of the terms that agree, before and after the difference."""

    negated: tuple[int, int]
    plain: tuple[int, int]
    agreeing: int


def lost_negations(negated: Sequence[Term], plain: Sequence[Term]) -> Iterator[Gap]:
    """Each may be several sentences, with their edges."""
    places: dict[str, list[int]] = {}
    for place, term in enumerate(plain):
        places.setdefault(term.meaning, []).append(place)
    untouched = {passage(plain, m) for m in places.get("not", [])}
    for n in (
        n for n, term in enumerate(negated) if term.fact is Fact.NEGATION and passage(negated, n) not in untouched
    ):
        gap = max(_gaps(negated, n, plain, places), key=lambda gap: gap.agreeing, default=None)
        kept = (context(negated, n, plain, m, -1) + context(negated, n, plain, m, 1) for m in places.get("not", []))
        if gap and gap.agreeing >= _FEWEST_AGREEING and gap.agreeing > max(kept, default=0):
            yield gap


def negations_gained(original: Sequence[Term], typed: Sequence[Term]) -> int | None:
    """Of a sentence that keeps the original's words in any order; below 0 if it lost some. Else None."""
    gained = sum(term.fact is Fact.NEGATION for term in typed) - sum(term.fact is Fact.NEGATION for term in original)
    negated, plain = (
        {term.meaning: term.is_content for term in terms if term.fact is not Fact.NEGATION}
        for terms in ((typed, original) if gained > 0 else (original, typed))
    )
    # An "is" may stand in the negation's place. Other small words that go with it were a phrase, such as "not only".
    is_same = negated.keys() <= plain.keys() and not any(plain[word] for word in plain.keys() - negated.keys())
    return gained if is_same and sum(plain.values()) >= _FEWEST_AGREEING else None


def _gaps(negated: Sequence[Term], n: int, plain: Sequence[Term], places: dict[str, list[int]]) -> Iterator[Gap]:
    """A word on either side may change with the negation: "did not agree" becomes "agreed"."""
    for before, after in product((n - 1, n - 2), (n + 1, n + 2)):
        if EDGE in negated[before + 1 : after] or before < 0:
            continue
        if (before < n - 1 and negated[before] is EDGE) or (after > n + 1 and negated[after] is EDGE):
            continue  # a whole opening or closing clause, which may be cut or moved
        for start, width in product(places.get(negated[before].meaning, [])[:_MOST_PLACES], range(_WIDEST_GAP + 1)):
            end = start + width + 1
            if end >= len(plain) or plain[end].meaning != negated[after].meaning or EDGE in plain[start + 1 : end]:
                continue
            if width and (
                negated[before + 1].meaning == plain[start + 1].meaning
                or negated[after - 1].meaning == plain[end - 1].meaning
            ):
                continue  # a narrower gap says the same
            is_moved = any(term.fact is Fact.NEGATION for term in plain[max(0, start - 1) : end + 2])
            # ਬਿਨਾਂ ਦੇਰੀ (without delay) goes with the word that it negates.
            is_cut_whole = not width and any(negated[m].is_content for m in range(before + 1, after) if m != n)
            if not is_moved and not is_cut_whole and not _is_elsewhere(negated, before, plain, start, end):
                left = context(negated, before + 1, plain, start + 1, -1)
                right = context(negated, after - 1, plain, end - 1, 1)
                yield Gap((before, after), (start, end), left + right)


def _is_elsewhere(negated: Sequence[Term], before: int, plain: Sequence[Term], start: int, end: int) -> bool:
    """Whether the plain words come from another clause: "A agreed", out of "A agreed but B never agreed"."""
    here = context(negated, before + 1, plain, start + 1, -1)
    return any(
        context(negated, n, plain, start + 1, -1) >= here
        for n in range(1, len(negated))
        if n != before + 1
        and negated[n - 1].meaning == plain[start].meaning
        and [term.meaning for term in negated[n : n + end - start]]
        == [term.meaning for term in plain[start + 1 : end + 1]]
    )
