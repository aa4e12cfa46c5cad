"""A sentence as terms to compare: its words, with each fact among them under what it means.

੧੨੮ ਕਰੋੜ and 128 ਕਰੋੜ (crore) are one term of one value, and so are 5 and ਪੰਜ (five), or % and ਫ਼ੀਸਦੀ (per cent).
"""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from enum import Enum, auto
from functools import cache
from itertools import compress
from typing import NamedTuple

from summarizer.engine.languages import Kind, Language, Word
from summarizer.engine.words import Words
from summarizer.engine.words.phrases import keys_of
from summarizer.engine.words.sounds import consonants
from summarizer.engine.words.tokens import WORD

_PIECE = re.compile(r"\d+(?:[.:।]\d+|,\d\d+)*|[^\d‐‑-]+")
_TOKEN = re.compile(rf"[%₹$£€]|{WORD.pattern}", re.VERBOSE)
_PLAIN_NUMBER = re.compile(r"[0-9]{1,20}(?:\.[0-9]{1,8})?")
_SMALLEST_MAGNITUDE = 100
_NEAR, _FAR = 3, 8  # terms; context beyond the second settles nothing more


class Fact(Enum):
    NUMBER = auto()
    UNIT = auto()
    MONTH = auto()
    WEEKDAY = auto()
    NAME = auto()
    NEGATION = auto()


class Term(NamedTuple):
    meaning: str  # a fact's value, or a word's stem
    fact: Fact | None = None
    start: int = 0
    end: int = 0
    is_content: bool = False


EDGE = Term("")  # before and after each sentence


def terms_of(words: Words) -> Iterator[list[Term]]:
    return (terms_of_sentence(words, index) for index in range(len(words.sentence_texts)))


def terms_of_sentence(words: Words, index: int) -> list[Term]:
    """Its terms, between two edges."""
    lists, text = _lists(words.language), words.sentence_texts[index]
    is_name = words.is_name[words.of_sentence(index)].tolist()
    names = {word.start() for word in compress(WORD.finditer(text), is_name)} if any(is_name) else set()
    terms = [EDGE]
    for token in _TOKEN.finditer(text):
        for piece in _PIECE.finditer(text, *token.span()):
            term = lists.term(piece, token.start() in names, terms[-1].fact is Fact.NUMBER)
            if term.fact is Fact.NUMBER:
                *before, number = lists.with_fraction(terms.pop(), term, text)
                terms += [*before, lists.by_the_clock(number, text)]
            else:
                terms.append(term)
    has_numbers = sum(term.fact is Fact.NUMBER for term in terms) > 1
    return [*(_with_magnitudes(terms, text) if has_numbers else terms), EDGE]


def context(ours: Sequence[Term], n: int, theirs: Sequence[Term], m: int, step: int, exact: bool = False) -> int:
    """How many terms agree, going from two places in the direction of `step`.

    An edge counts, and ends the run. Unless `exact`, the run goes on past another slip.
    """
    agreed = 0
    for distance in range(step, step * (_FAR + 1), step):
        one, other = ours[n + distance], theirs[m + distance]
        if one.meaning == other.meaning:
            agreed += 1
        elif exact or one.fact is not other.fact or one.fact in (None, Fact.NAME):
            break
        if one is EDGE:
            break
    return agreed


def passage(terms: Sequence[Term], n: int) -> tuple[str, ...]:
    """A term with its neighbours. Where the source has the same passage, the editor has not touched it."""
    return tuple(term.meaning for term in terms[max(0, n - _NEAR) : n + _NEAR + 1])


def _with_magnitudes(terms: list[Term], text: str) -> list[Term]:
    """Make one number of 128 crore, and of 2 lakh 50 thousand."""
    multiplied: list[Term] = []
    scaled = set()
    for term in terms:
        if multiplied and _are_one_number(multiplied[-1], term, text) and _is_magnitude(term, text):
            first = multiplied.pop()
            term = first._replace(meaning=_plain(Decimal(first.meaning) * Decimal(term.meaning)), end=term.end)
            scaled.add(term.start)
        multiplied.append(term)
    added: list[Term] = []
    for term in multiplied:
        are_scaled = term.start in scaled and added[-1].start in scaled if added else False
        if are_scaled and _are_one_number(added[-1], term, text) and Decimal(term.meaning) < Decimal(added[-1].meaning):
            first = added.pop()
            term = first._replace(meaning=_plain(Decimal(first.meaning) + Decimal(term.meaning)), end=term.end)
        added.append(term)
    return added


def _are_one_number(first: Term, second: Term, text: str) -> bool:
    are_numbers = all(term.fact is Fact.NUMBER and has_value(term) for term in (first, second))
    return are_numbers and not text[first.end : second.start].strip()


def _is_magnitude(term: Term, text: str) -> bool:
    return (
        not text[term.start].isdecimal()
        and term.meaning.rstrip("0") == "1"
        and int(term.meaning) >= _SMALLEST_MAGNITUDE
    )


def has_value(term: Term) -> bool:
    return bool(_PLAIN_NUMBER.fullmatch(term.meaning))


def _plain(number: Decimal) -> str:
    return f"{number.normalize():f}"


class _Lists:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.values, self.units, self.weekdays = map(self._meanings, ("number_values", "units", "weekdays"))
        self.fractions = self._meanings("fractions")
        magnitudes = {key: value for key, value in self.values.items() if float(value) >= _SMALLEST_MAGNITUDE}
        self.magnitudes, self.unit_stems, self.weekday_stems = (
            {language.word(key).stem: meaning for key, meaning in meanings.items()}
            for meanings in (magnitudes, self.units, self.weekdays)
        )
        self.units |= {unit: unit for unit in self.units.values()}
        # A month's spellings differ in their vowels, and in English in their length.
        months = {key: key[:3] if key.isascii() else consonants(key) for key in language.keys("months")}
        self.months = months | {language.word(key).stem: month for key, month in months.items() if len(key) > 3}
        self.negative_endings = tuple(language.keys("negative_endings"))

    def _meanings(self, list_name: str) -> dict[str, str]:
        rows = map(str.split, self.language.entries(list_name))
        return {self.language.key(word): meaning for meaning, *spellings in rows for word in spellings}

    def term(self, piece: re.Match[str], is_name: bool, follows_number: bool) -> Term:
        word = self.language.word(piece[0])
        meaning, fact = self._meaning(piece[0], word, is_name, follows_number)
        return Term(meaning, fact, *piece.span(), not word.kinds & Kind.STOP)

    def with_fraction(self, before: Term, number: Term, text: str) -> list[Term]:
        """ਸਾਢੇ ਤਿੰਨ (three and a half) is one number. Before a magnitude the one is unsaid: ਸਵਾ ਲੱਖ is 1.25 lakh."""
        fraction = self.fractions.get(self.language.key(text[before.start : before.end]))
        if not fraction or not has_value(number) or text[before.end : number.start].strip():
            return [before, number]
        if _is_magnitude(number, text):
            return [before._replace(meaning=_plain(1 + Decimal(fraction)), fact=Fact.NUMBER), number]
        return [number._replace(meaning=_plain(Decimal(number.meaning) + Decimal(fraction)), start=before.start)]

    def by_the_clock(self, number: Term, text: str) -> Term:
        """Half past ten is 10.30, and not 10.5."""
        following = [] if text[number.start].isdecimal() else keys_of(text[number.end :][:20], self.language)[:1]
        if self.language.keys("clock_words").isdisjoint(following) or not has_value(number):
            return number
        hours, part = divmod(Decimal(number.meaning), 1)
        return number._replace(meaning=_plain(hours + part * Decimal("0.6")))

    def _meaning(self, text: str, word: Word, is_name: bool, follows_number: bool) -> tuple[str, Fact | None]:
        key, stem, kinds = word
        if text[0].isdecimal():
            figure = key.replace(":", ".")
            return _plain(Decimal(figure)) if _PLAIN_NUMBER.fullmatch(figure) else figure, Fact.NUMBER
        if kinds & Kind.NEGATION or key.endswith(self.negative_endings):
            return "not", Fact.NEGATION
        if value := self.values.get(key) or (follows_number and self.magnitudes.get(stem)):
            return value, Fact.NUMBER
        if key in "%₹$£€" or (follows_number and (key in self.units or stem in self.unit_stems)):
            return f"in {self.units.get(key) or self.unit_stems[stem]}", Fact.UNIT
        if (month := self.months.get(key) or self.months.get(stem)) and not text[0].islower():  # not "may"
            return f"month {month}", Fact.MONTH
        if day := self.weekdays.get(key) or self.weekday_stems.get(stem):
            return f"day {day}", Fact.WEEKDAY
        if kinds & Kind.NUMBER:
            return stem, Fact.NUMBER
        return key if kinds & Kind.STOP else stem, Fact.NAME if is_name else None


@cache
def _lists(language: Language) -> _Lists:
    return _Lists(language)
