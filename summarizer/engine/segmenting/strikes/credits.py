"""Timestamps, bureau lines and the credits of embedded posts. A dateline's place and date stay."""

import re
from collections.abc import Iterator

from summarizer.engine.document import Span
from summarizer.engine.languages import Kind, Language
from summarizer.engine.segmenting.datelines import dated_opening, is_verbless, names_a_place
from summarizer.engine.segmenting.sentences import QUOTES, STOPS
from summarizer.engine.segmenting.strikes.brackets import find_brackets
from summarizer.engine.segmenting.timestamps import DAY, STAMP
from summarizer.engine.words.phrases import keys_of, phrases
from summarizer.engine.words.tokens import INDIC, WORD

# A closing bracket, a colon or a stop is what is left of a credit on the line above.
_STAMP_FIRST = re.compile(rf"(?:{STAMP.pattern}[\s|:–—-]*+)++|\)\s*+|[.:|]\s++", re.VERBOSE)
_STAMP_LAST = re.compile(rf"(?<![\s|])[\s|]++(?=[A-Z]){STAMP.pattern}\Z", re.VERBOSE)

_HANDLE = rf"\(@[\w.]{{1,30}}\)(?:\s+(?:on\s)?{DAY})?"
# The credit of the post above, or a whole post in English, that runs into the next sentence.
_POST_FIRST = re.compile(
    rf"""(?: (?:View\ this\ post\ on\ Instagram\s*+)?A\ post\ shared\ by\s[^()]{{0,60}}{_HANDLE}
           | [—–]\s?[^()—–]{{1,60}}{_HANDLE}
           | [^{INDIC}—]{{1,300}}+—[^()—]{{1,60}}{_HANDLE}(?=\s*+["“‘']?[{INDIC}])
         )\s*+""",
    re.VERBOSE,
)
_POST_LINK = re.compile(r"(?:pic\.twitter\.com|https?://t\.co)/[A-Za-z0-9]++")

_OPENING = re.compile(r"([^:ः|?!\"“‘]{4,70}?)\s?(?:[:ः|]|[-–—])[-–—]?\s++")
_PART = re.compile(r"[^,;/\s][^,;/]*")
_AFTER_DATELINE = re.compile(r"\s*[:ः–—-]")
_LONGEST_CREDIT, _LONGEST_DATELINE = 5, 6  # words


def find_credits(text: str, language: Language, is_lead: bool) -> Iterator[Span]:
    start = 0
    if opening := _STAMP_FIRST.match(text) or ("(@" in text and _POST_FIRST.match(text)):
        following = keys_of(text[opening.end() :][:30], language)[:1]
        # "— X (@x) said" and "Updated 3 May 2021, 9:00 in the list" go on, so what opens them is no credit.
        if language.keys("clinging_words").isdisjoint(following) and not text[opening.end() :][:1].islower():
            start = opening.end()
            yield Span(0, start)
    if text[-1] not in STOPS and (stamp := _STAMP_LAST.search(text, max(0, len(text) - 80))):
        yield Span(*stamp.span())
    for link in _POST_LINK.finditer(text) if "/" in text else ():
        if link.start() == 0:
            yield Span(0, len(text) - len(text[link.end() :].lstrip()))
        elif link[0].startswith("pic") or text[link.end() :].lstrip()[:1] in "—":
            yield Span(len(text[: link.start()].rstrip()), link.end())
    yield from _bracketed_credits(text, start, language, is_lead)
    if is_lead:
        yield from _bureau_line(text, start, language)


def _bracketed_credits(text: str, start: int, language: Language, is_lead: bool) -> Iterator[Span]:
    """ਮੋਗਾ, 5 ਮਈ (ਬਿਊਰੋ) : (Moga, 5 May (Bureau):). Elsewhere (ਪੀਟੀਆਈ) may be a party, and not the agency."""
    if is_lead and (dated := dated_opening(text[start:], language)) and dated["credit"]:
        opening, closing = dated.span("credit")
        # With no mark, only the brackets part the date from the story.
        if dated["mark"] and not names_a_place(dated["credit"], language):
            yield Span(len(text[: start + opening - 1].rstrip(", ")), start + closing + 1)
        return
    for bracket in find_brackets(text, start, start + 120):
        before, keys = text[start : bracket.start()], keys_of(bracket[1], language)
        place, is_credit = keys_of(before, language), phrases(language, "byline_words").occur_in(keys)
        if len(keys) > _LONGEST_CREDIT or len(place) > _LONGEST_DATELINE:
            return
        if not place and is_credit:
            yield Span(start, len(text) - len(text[bracket.end() :].lstrip().lstrip(":-–— ")))
        elif place and _AFTER_DATELINE.match(text, bracket.end()) and is_verbless(before, language):
            is_placed, is_dated = names_a_place(before, language), any(map(str.isdecimal, place))
            if (is_credit and (is_dated or is_placed)) or (is_lead and is_placed and _is_reporter(keys, language)):
                yield Span(len(text[: bracket.start()].rstrip(", ")), bracket.end())


def _is_reporter(keys: list[str], language: Language) -> bool:
    """After a place, the brackets may as well hold its district."""
    is_name = any(not language.keys(name).isdisjoint(keys) for name in ("given_names", "surnames", "second_names"))
    return is_name and not phrases(language, "places").occur_in(keys)


def _bureau_line(text: str, start: int, language: Language) -> Iterator[Span]:
    """म. टा. प्रतिनिधी, पुणे : (M. T. correspondent, Pune:) loses its credit, and its place too if no colon follows."""
    opening = _OPENING.match(text, start)
    if opening and "(" not in opening[1] and len(opening[1].split()) <= _LONGEST_CREDIT + _LONGEST_DATELINE:
        parts = list(_PART.finditer(text, start, opening.end(1)))
        credits = [n for n, part in enumerate(parts) if _is_credit(part[0], language)]
        if credits and is_verbless(opening[1], language):
            places = [n for n, part in enumerate(parts) if _is_place_or_date(part[0], language)]
            last = credits[-1]
            if places and places[0] < credits[0]:
                yield Span(len(text[: parts[credits[0] - 1].end()].rstrip()), parts[last].end())
            elif last + 1 < len(parts):
                yield Span(start, parts[last + 1].start())
            elif len(opening[1].split()) > 1 and text[opening.end()] not in QUOTES:  # or it may be a speaker
                yield Span(start, opening.end())
            return
    yield from _run_in_credit(text, start, language)


def _run_in_credit(text: str, start: int, language: Language) -> Iterator[Span]:
    comma = text.find(",", start, start + 40)
    if comma < 0 or not _is_credit(credit := text[start:comma], language):
        return
    words = list(WORD.finditer(text, comma, comma + 80))
    keys = [language.key_of(word[0]) for word in words]
    label = keys_of(credit.rpartition(".")[2], language)
    if phrases(language, "byline_words").length_at(label) < len(label):
        return  # शेतकरी प्रतिनिधी, … (farmers' representatives, …)
    # Initials are a newspaper's, so what follows is its town, listed or not.
    length = phrases(language, "places").length_at(keys) or int("." in credit)
    if 0 < length < len(words) and text[words[length - 1].end()].isspace():
        is_joined = keys[length] in language.keys("clinging_words") or keys[length] in language.keys("name_followers")
        if not is_joined:
            yield Span(start, len(text) - len(text[words[length - 1].end() :].lstrip()))


def _is_credit(text: str, language: Language) -> bool:
    keys = keys_of(text, language)
    return phrases(language, "byline_words").end(keys) and len(keys) <= _LONGEST_CREDIT


def _is_place_or_date(text: str, language: Language) -> bool:
    keys = keys_of(text, language)
    is_place = phrases(language, "places").match(keys)
    return is_place or text.isupper() or any(language.word(key).kinds & Kind.NUMBER for key in keys)
