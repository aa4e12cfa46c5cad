"""Figures on which reports disagree: 12 dead in one, and 14 in another."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from summarizer.engine.document import PROSE, Document, Role, Sentence, Span
from summarizer.engine.languages import Language
from summarizer.engine.merging.overlap import Overlap
from summarizer.engine.messages import Message
from summarizer.engine.review.terms import Fact, Term, has_value

_TOLL_WITHIN, _TOLL_OF_ONE_WITHIN = 6, 3  # terms
_ALIKE = 0.3  # cosine of two sentences, without their figures
_ALIKE_FOR_DATES = 0.55  # reports of one story mention many days
_YEAR = re.compile(r"(19|20)\d\d")
_CLAUSE_END = re.compile("[,;]")
_TOLD = (*PROSE, Role.HEADLINE)


class Claim(NamedTuple):
    sentence: Sentence
    span: Span  # of the figure, in the document's text
    value: str
    phrase: str  # the figure with the words that say what it counts

    @property
    def figure(self) -> str:
        return self.sentence.text[self.span.start - self.sentence.start : self.span.end - self.sentence.start]


class Disagreement(NamedTuple):
    claims: tuple[Claim, ...]  # in the document's order

    def sides(self, chosen: Collection[int] = ()) -> list[Claim]:
        """One claim for each report's figure: from a chosen sentence if there is one, and else from the prose."""
        ranked = sorted(self.claims, key=lambda c: (c.sentence.index not in chosen, c.sentence.role not in PROSE))
        sides = {(claim.sentence.source, claim.value): claim for claim in reversed(ranked)}
        return sorted(sides.values(), key=lambda claim: claim.span)

    def is_open(self, chosen: Collection[int], kept: Collection[int] = ()) -> bool:
        """Whether a brief gives two of the figures, or one that no editor has chosen."""
        told = [claim for claim in self.claims if claim.sentence.index in chosen]
        is_chosen = any(claim.sentence.index in kept for claim in told)
        return len({claim.value for claim in told}) > is_chosen

    @property
    def message(self) -> Message:
        sides = " / ".join(f"“{claim.phrase}” [{claim.sentence.source + 1}]" for claim in self.sides())
        return Message("The reports give different figures: %(sides)s. Check which is right.", sides=sides)


def find_disagreements(document: Document, overlap: Overlap) -> list[Disagreement]:
    """Two figures count the same thing if both are one toll, or have the same word after them in like sentences."""
    by_subject: dict[str, list[Claim]] = defaultdict(list)
    tolls = _tolls(document.words.language)
    for sentence, terms in zip(document.sentences, overlap.terms, strict=True):
        if sentence.role in _TOLD:
            for subject, claim in _claims(sentence, terms, tolls):
                by_subject[subject].append(claim)
    found = (group for subject, claims in by_subject.items() for group in _clashes(subject, claims, overlap))
    return sorted(map(Disagreement, found), key=lambda disagreement: disagreement.claims[0].span)


def _clashes(subject: str, claims: Sequence[Claim], overlap: Overlap) -> Iterator[tuple[Claim, ...]]:
    least = 0 if subject.startswith("toll ") else _ALIKE_FOR_DATES if subject.startswith("month ") else _ALIKE
    given = {(claim.sentence.source, claim.value) for claim in claims}
    groups: list[set[str]] = []
    for one, other in combinations(claims, 2):
        # A report that gives both figures is counting two things, or telling how the count has grown.
        has_theirs, has_ours = (one.sentence.source, other.value) in given, (other.sentence.source, one.value) in given
        is_clash = not (has_theirs and has_ours) if least == 0 else not (has_theirs or has_ours)
        if is_clash and overlap.cosines[one.sentence.index, other.sentence.index] >= least:
            values = {one.value, other.value}
            joined = values.union(*(group for group in groups if group & values))
            groups = [*(group for group in groups if not group & values), joined]
    return (tuple(claim for claim in claims if claim.value in group) for group in groups)


def _claims(sentence: Sentence, terms: Sequence[Term], tolls: dict[str, str]) -> Iterator[tuple[str, Claim]]:
    places = [n for n, term in enumerate(terms) if term.fact is Fact.NUMBER and has_value(term)]
    free_from = 1  # the words before this belong to an earlier figure
    for n, following in pairwise([*places, len(terms) - 1]):
        figure, counted = terms[n], _unit_at(terms, n)
        if not counted and not _is_year(sentence, figure):
            ahead, behind = range(n + 1, following), range(n - 1, free_from - 1, -1)
            counted = _toll_at(sentence, terms, n, ahead, tolls) or _toll_at(sentence, terms, n, behind, tolls)
            counted = counted or (n + 1 if terms[n + 1].is_content and n + 1 != following else None)
        if counted:
            what, free_from = terms[counted], max(n, counted) + 1
            span = Span(sentence.start + figure.start, sentence.start + figure.end)
            phrase = " ".join(sentence.text[min(figure.start, what.start) : max(figure.end, what.end)].split())
            yield tolls.get(what.meaning, what.meaning), Claim(sentence, span, figure.meaning, phrase)


def _unit_at(terms: Sequence[Term], n: int) -> int | None:
    """The place of a figure's unit or month: ₹500, 500 km, 5 May, May 5."""
    before, figure, after = terms[n - 1 : n + 2]
    if before.fact is Fact.UNIT and before.end == figure.start:
        return n - 1
    if after.fact in (Fact.UNIT, Fact.MONTH):
        return n + 1
    return n - 1 if before.fact is Fact.MONTH and not _YEAR.fullmatch(figure.meaning) else None


def _is_year(sentence: Sentence, figure: Term) -> bool:
    written = sentence.text[figure.start : figure.end]
    return written.isdecimal() and bool(_YEAR.fullmatch(figure.meaning))


def _toll_at(sentence: Sentence, terms: Sequence[Term], n: int, places: range, tolls: dict[str, str]) -> int | None:
    """The nearest word such as "dead" or "injured" in the figure's own clause."""
    may_be_article = terms[n].meaning == "1" and not sentence.text[terms[n].start].isdecimal()  # ਇੱਕ is also "a"
    for place in places[: _TOLL_OF_ONE_WITHIN if may_be_article else _TOLL_WITHIN]:
        first, last = sorted((place, n))
        if _CLAUSE_END.search(sentence.text, terms[first].end, terms[last].start):
            break
        if terms[place].meaning in tolls:
            return place
    return None


@cache
def _tolls(language: Language) -> dict[str, str]:
    """By key and by stem, either of which may be a term's meaning."""
    rows = map(str.split, language.entries("tolls"))
    listed = [(language.word(word), f"toll {toll}") for toll, *words in rows for word in words]
    return {form: toll for word, toll in listed for form in (word.key, word.stem)}
