"""The place, date and credit that open a report: ਮੋਗਾ, 5 ਮਈ (ਪੱਤਰ ਪ੍ਰੇਰਕ)- (Moga, 5 May (correspondent)-)."""

import re
from collections.abc import Sequence

from summarizer.engine.languages import Kind, Language
from summarizer.engine.segmenting.sentences import ends_with_stop
from summarizer.engine.words.phrases import keys_of, phrases

# A figure after the colon makes it a row of a list, unless a whole sentence follows.
_SET_OFF = re.compile(
    r"""([^:ः।?!"“‘\n]{2,70}?) (?P<mark>\s?[:ः।|] | \s[-–—] | (?<=\))[-–—] | [-–—](?=\s)) [-–—]?\s*+
        (?: (?!\d) | (?<=\D[:ः–—-][ ])(?=(?:\S++[ ]){9}) )""",
    re.VERBOSE,
)
# Punjabi papers often put nothing after the credit, or a bare hyphen. Their old fonts leave ¸ for a dash.
_DATED = re.compile(
    r"""(?P<place>[^\d:।?!"“‘()\n]{2,40}+)[0-3]?\d\s{0,2}+(?P<month>[^\d\s:,()–—¸-]{2,12}+)(?:,?\s\d{4})?,?\s*+
        (?: \((?P<credit>[^()\d]{2,90})\)\s*+(?P<mark>[:–—¸-]{0,2}+)\s*+ | [:–—¸-]{1,2}+\s*+(?!\d) )""",
    re.VERBOSE,
)
_DATE = re.compile(r"\d{1,2}[./-]\d{1,2}[./-]\d{2,4}")
_PARTS = re.compile(r"[,;/\\()]")
LONGEST_CREDIT = 9  # words
_LONGEST_PLACE, _LONGEST_DATED_PLACE = 3, 5


def dateline_length(line: str, language: Language) -> int:
    """How many characters of a story's first sentence are its dateline, with the space after it."""
    if dated := dated_opening(line, language):
        return dated.end()
    opening = _SET_OFF.match(line)
    keys = keys_of(opening[1], language) if opening else []
    if not opening or not 0 < len(keys) <= LONGEST_CREDIT:
        return 0
    if opening["mark"][-1] in "-–—" and _joins_two(opening[1], line[opening.end() :], language):
        return 0
    place = keys_of(opening[1].partition("(")[0], language)
    is_place = sum(not key.isdecimal() for key in place) <= _LONGEST_PLACE and names_a_place(opening[1], language)
    is_credit = has_date(opening[1], keys, language) or phrases(language, "byline_words").occur_in(keys)
    is_place = is_place and language.keys("sentence_enders").isdisjoint(keys)
    return opening.end() if is_place or (is_credit and is_verbless(opening[1], language)) else 0


def dated_opening(line: str, language: Language) -> re.Match[str] | None:
    """A place and a date that the sentence does not go on from. The match's `credit` is what follows in brackets."""
    if not (dated := _DATED.match(line)):
        return None
    place, following = keys_of(dated["place"], language), keys_of(line[dated.end() :][:30], language)[:1]
    if not 0 < len(place) <= _LONGEST_DATED_PLACE or not language.keys("clinging_words").isdisjoint(following):
        return None
    if any(language.key(dated["credit"] or "") in day.split() for day in language.keys("weekdays")):
        return None
    has_comma, is_month = dated["place"].rstrip().endswith(","), language.key(dated["month"]) in language.keys("months")
    if has_comma and dated["mark"] and is_month:  # so plain a form that the village's name may hold any word
        return dated if language.keys("sentence_enders").isdisjoint(place) else None
    is_placed = (has_comma and not dated["credit"]) or names_a_place(dated["place"], language)
    return dated if is_placed and (is_month or dated["mark"]) and is_verbless(dated["place"], language) else None


def _joins_two(before: str, after: str, language: Language) -> bool:
    """A dash between two places or two dates makes a route or a period: मुंबई - पुणे महामार्ग (Mumbai - Pune highway)."""
    first, second = keys_of(before, language), keys_of(after[:40], language)[:2]
    places = phrases(language, "places")
    if second and second[0].isdecimal():
        return has_date(before, first, language) and has_date("", second, language)
    is_route = places.length_at(second) > 0 or not language.keys("route_words").isdisjoint(second[1:])
    return places.match(first) and is_route and second[0] != first[0]


def names_a_place(text: str, language: Language) -> bool:
    """Whether a part of it is a place and nothing more, but for a date. "Punjab Police" is a speaker."""
    places, of_dates = phrases(language, "places"), language.keys("months") | language.keys("abbreviations")
    for part in _PARTS.split(text):
        keys = keys_of(part, language)
        named = [key for key in keys if not key.isdecimal() and key not in of_dates]
        if places.match(keys) or places.match(named):
            return True
    return text.isupper()


def has_date(line: str, keys: Sequence[str], language: Language) -> bool:
    has_day = any(key.isdecimal() for key in keys)
    return (has_day and not language.keys("months").isdisjoint(keys)) or bool(_DATE.search(line))


def is_verbless(line: str, language: Language) -> bool:
    """Credits are names and labels: no closing stop, and no function word but a label's own."""
    keys = keys_of(line, language)
    labels = {n for start, end in phrases(language, "byline_words").find(keys) for n in range(start, end)}
    exempt = language.keys("months") | language.keys("abbreviations") if keys else frozenset()
    others = (key for n, key in enumerate(keys) if n not in labels and key not in exempt)
    return not ends_with_stop(line, language) and not any(language.word(key).kinds & Kind.STOP for key in others)
