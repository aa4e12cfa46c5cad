"""Where each story of a page begins: a headline starts one, and a subheading does not."""

import json
import re
from collections.abc import Collection, Sequence
from functools import cache
from itertools import filterfalse
from pathlib import Path
from typing import Literal

from summarizer.engine.document import PROSE, Role
from summarizer.engine.languages import LATIN
from summarizer.engine.segmenting.datelines import dateline_length, names_a_place
from summarizer.engine.segmenting.furniture import is_promo
from summarizer.engine.segmenting.story_signs import Signs, find_signs
from summarizer.engine.segmenting.strikes.teasers import without_teasers
from summarizer.engine.words import Words
from summarizer.engine.words.phrases import keys_of
from summarizer.engine.words.tokens import INDIC

Stories = Literal["", "one", "several"]  # the editor's word, if any

WEIGHTS_FILE = Path(__file__).with_name("story_weights.json")
# Log odds. One heading must show that the page holds several stories, and then the rest need less.
_SEVERAL, _ANOTHER = 0.75, -2.0
_LONGEST_LABEL, _OPENING = 4, 100  # words
_has_indic = re.compile(f"[{INDIC}]").search
_SAME_HEADLINE = 0.8  # of the shorter one's words


def mark_subheadings(
    roles: list[Role], words: Words, title: str | None, stories: Stories = "", marked: Collection[int] = ()
) -> None:
    """Every heading comes as a HEADLINE. The `marked` sentences keep the role that the editor gave them."""
    if Role.HEADLINE not in roles or Role.BODY not in roles:
        return
    first_prose = roles.index(Role.BODY)
    headings = [n for n, role in enumerate(roles) if role == Role.HEADLINE]
    kept = {n for n in headings if n in marked}
    top = _top_headline([n for n in headings if n < first_prose] or headings[:1], first_prose, words)
    if top < first_prose and not any(n < first_prose for n in kept):
        kept.add(top)
    if stories != "one":
        signs = find_signs(roles, words, title)
        odds = {n: _log_odds(signs[n]) for n in signs if n + 1 not in kept and not _is_site_label(n, words)}
        kept |= _story_openers(odds, stories)
    if title and kept == {top} and top < first_prose and top not in marked:
        kept = {n for n in kept if _repeats(title, n, words)}  # under a title, another heading is a deck or a caption
    for n in set(headings) - kept:
        roles[n] = Role.SUBHEADING


def _top_headline(headings: Sequence[int], first_prose: int, words: Words) -> int:
    """The first that is no section's name, masthead or byline: those are short, and a place or nothing of the story."""
    start = words.bounds[first_prose]
    opening = set(words.stems[start : start + _OPENING])

    def is_label(n: int) -> bool:
        is_apart = opening.isdisjoint(words.stems[words.of_sentence(n)])
        is_no_news = is_apart or names_a_place(words.sentence_texts[n], words.language)
        return _is_foreign(n, words) or (is_no_news and words.sentence_lengths[n] <= _LONGEST_LABEL)

    return next(filterfalse(is_label, headings), headings[0])


def _is_site_label(heading: int, words: Words) -> bool:
    """A page copied from a browser has lines such as "Advertisement". Unlike the story, they look like a new one."""
    text = without_teasers(words.sentence_texts[heading], words.language)
    return _is_foreign(heading, words) or is_promo(text, keys_of(text, words.language), words.language)


def _is_foreign(heading: int, words: Words) -> bool:
    return words.language.script != LATIN and not _has_indic(words.sentence_texts[heading])


def _repeats(title: str, heading: int, words: Words) -> bool:
    own, titles = set(words.keys[words.of_sentence(heading)]), set(keys_of(title, words.language))
    return len(own & titles) >= _SAME_HEADLINE * min(len(own), len(titles))


def _story_openers(odds: dict[int, float], stories: Stories) -> set[int]:
    likely = {n for n in odds if odds[n] > _ANOTHER}
    if stories == "several":
        return likely or set(odds)
    return likely if any(odds[n] >= _SEVERAL for n in likely) else set()


def _log_odds(signs: Signs) -> float:
    weights = _weights()
    odds = weights["bias"] + sum(weights[name] * sign for name, sign in signs.items())
    # Reports of one event share their words, and so do briefs of one kind. There a byline or dateline under the
    # heading settles it, or the heading's own words do.
    is_settled = signs["headline"] and (signs["credit_below"] or signs["another_brief"])
    return max(odds, _SEVERAL) if is_settled else odds


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return weights


def mark_next_lines(roles: list[Role], has_title: bool) -> None:
    if not has_title and Role.HEADLINE not in roles:
        return
    awaited = has_title
    for n, role in enumerate(roles):
        if role == Role.BODY and awaited:
            roles[n] = Role.NEXT_LINE
        awaited = role == Role.HEADLINE or (awaited and role != Role.BODY)


def number_stories(
    roles: list[Role], paragraphs: Sequence[int], words: Words, stories: Stories = "", outline: Collection[int] = ()
) -> list[int]:
    openers = {n for n, role in enumerate(roles) if n and role == Role.HEADLINE}.union(outline)
    if not openers and stories != "one":
        openers = _briefs(roles, paragraphs, words, stories)
    numbers, story, has_prose = [], 0, False
    for n, role in enumerate(roles):
        if has_prose and n in openers:
            story, has_prose = story + 1, False
        has_prose = has_prose or role in PROSE
        numbers.append(story)
    return numbers


def _briefs(roles: list[Role], paragraphs: Sequence[int], words: Words, stories: Stories) -> set[int]:
    """In a column with no headlines each dateline starts a story, or each paragraph if the editor says several."""

    def has_dateline(n: int) -> bool:
        return dateline_length(words.sentence_texts[n], words.language) > 0

    if stories != "several" and not (roles[0] == Role.BODY and has_dateline(0)):
        return set()
    openings = [n for n in range(1, len(roles)) if paragraphs[n] != paragraphs[n - 1] and roles[n] in PROSE]
    dated = {n for n in openings if has_dateline(n)}
    return dated if dated or stories != "several" else set(openings)
