"""Where each story of a page begins: a headline starts one, and a subheading does not."""

from itertools import pairwise

from summarizer.engine.document import Role
from summarizer.engine.furniture import opens_story
from summarizer.engine.words import Words

_SHORTEST_HEADLINE = 5
_CONTEXT = 12  # sentences compared on each side of a heading
_ANNOUNCED_WORDS = 3  # of a heading, new to the page and taken up by the text below
_SAME_SUBJECT = 0.12
_CLEARLY_SAME_SUBJECT = 0.3


def mark_subheadings(roles: list[Role], words: Words) -> None:
    headings = [n for n, role in enumerate(roles) if role == Role.HEADLINE]
    first_prose = roles.index(Role.BODY)
    page_has_headlines = bool(headings) and headings[0] < first_prose
    for n, following in pairwise([*headings, len(roles)]):
        if n == headings[0] and page_has_headlines:
            continue
        is_deck = n < first_prose or roles[n - 1] == Role.HEADLINE
        if is_deck or not _starts_story(n, following, page_has_headlines, words):
            roles[n] = Role.SUBHEADING


def mark_next_lines(roles: list[Role], has_title: bool) -> None:
    awaited = has_title
    for n, role in enumerate(roles):
        if role == Role.BODY and awaited:
            roles[n] = Role.NEXT_LINE
        awaited = role == Role.HEADLINE or (awaited and role != Role.BODY)


def number_stories(roles: list[Role]) -> list[int]:
    numbers, story, has_prose = [], 0, False
    for role in roles:
        if role == Role.HEADLINE and has_prose:
            story, has_prose = story + 1, False
        has_prose = has_prose or role in (Role.BODY, Role.NEXT_LINE)
        numbers.append(story)
    return numbers


def _starts_story(heading: int, next_heading: int, page_has_headlines: bool, words: Words) -> bool:
    if opens_story(words.sentence_texts[heading + 1], words.language):
        return True
    end = next_heading if next_heading > heading + 1 else len(words.sentence_texts)
    above = _subject(words, max(0, heading - _CONTEXT), heading)
    below = _subject(words, heading, min(end, heading + _CONTEXT))
    shared = len(above & below) / max(1, min(len(above), len(below)))
    is_long = words.sentence_lengths[heading] >= _SHORTEST_HEADLINE
    if page_has_headlines:
        return shared < (_CLEARLY_SAME_SUBJECT if is_long else _SAME_SUBJECT)
    announced = _subject(words, heading, heading + 1) & _subject(words, heading + 1, min(end, heading + _CONTEXT))
    return shared < _SAME_SUBJECT and len(announced - above) >= _ANNOUNCED_WORDS


def _subject(words: Words, first: int, end: int) -> set[int]:
    passage = slice(words.bounds[first], words.bounds[end])
    return set(words.stem_ids[passage][words.is_content[passage]].tolist())
