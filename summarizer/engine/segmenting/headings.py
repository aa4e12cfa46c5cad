"""Which paragraphs are headings or furniture (Gupta and Lehal, section 3.5).

The paper takes any line without a closing stop for a headline. Here it must also be short and head
some prose, and a line that ends in ? or ! can be one too.
"""

from collections.abc import Sequence
from itertools import takewhile
from statistics import median

from summarizer.engine.document import Role
from summarizer.engine.languages import Language
from summarizer.engine.segmenting.datelines import dateline_length
from summarizer.engine.segmenting.furniture import (
    LIST_MARKER,
    describes_picture,
    furniture_role,
    is_only_names,
    opens_story,
)
from summarizer.engine.segmenting.sentences import CLOSERS, DANDAS, QUOTES, ends_with_stop, split_sentences
from summarizer.engine.words.phrases import keys_of, phrases
from summarizer.engine.words.tokens import count_words

_HEADING_STOPS = ("?", "!", "…", "..")
_LONGEST_HEADING = 28
_USUAL_HEADING = 14
_SHORTEST_SENTENCE = 6
_TOP = 4  # paragraphs; a byline or a caption may stand above the first headline
_LONGEST_RUN = 2  # a headline and its deck; more such lines together are a list or a verse
_FULL_PARAGRAPH = 25
_COUNTED_WORDS = 2 * _FULL_PARAGRAPH  # beyond this, a paragraph is simply long
_MOST_LINKS, _LONGEST_MENU = 6, 40
_LONGEST_MENU_ITEM, _SHORTEST_HEADLINE = 3, 5


def paragraph_roles(paragraphs: Sequence[str], language: Language, known: Sequence[Role | None]) -> list[Role]:
    """A role for each paragraph. Every heading is a HEADLINE here; `stories` tells subheadings from them."""
    page = _Page(paragraphs, language)
    roles: list[Role] = []
    for n, paragraph in enumerate(paragraphs):
        under_headline = Role.HEADLINE in roles[-2:] and roles[-1] != Role.BODY
        role = known[n] or furniture_role(paragraph, language, under_headline)
        if role is None and roles[-1:] == [Role.HEADLINE] and is_only_names(paragraph, language):
            role = Role.BYLINE
        if role is None and under_headline and describes_picture(paragraph, language):
            role = Role.CAPTION
        if role is None and page.is_link(n, roles):
            role = Role.ALSO_READ
        if role is None and page.looks_like_heading(n, roles):
            role = Role.HEADLINE
        roles.append(role or Role.BODY)
    _demote_headings_without_prose(roles, page)
    return roles if Role.BODY in roles else [Role.BODY] * len(roles)


class _Page:
    def __init__(self, paragraphs: Sequence[str], language: Language) -> None:
        self.paragraphs, self.language = paragraphs, language
        self.lengths = [len(paragraph.split(maxsplit=_COUNTED_WORDS)) for paragraph in paragraphs]
        self.is_closed = [ends_with_stop(paragraph, language) for paragraph in paragraphs]
        closed = [length for length, is_closed in zip(self.lengths, self.is_closed, strict=True) if is_closed]
        self.has_stops = bool(closed)
        self.has_full_paragraphs = self.has_stops and median(closed) >= _FULL_PARAGRAPH

    def is_link(self, n: int, roles_above: list[Role]) -> bool:
        """One of the short lines listed under a label such as "related stories", which at the top is a menu's."""
        if roles_above[-1:] != [Role.ALSO_READ] or self.lengths[n] > _LONGEST_HEADING or self._is_statement(n):
            return False
        if n + 1 < len(self.paragraphs) and opens_story(self.paragraphs[n + 1], self.language):
            return False
        if n < _LONGEST_MENU and Role.BODY not in roles_above:
            return False
        above = range(n - 1, max(-1, n - 1 - _MOST_LINKS), -1)
        return any(map(self._is_bare_promo, takewhile(lambda m: roles_above[m] == Role.ALSO_READ, above)))

    def menu_length(self, roles: list[Role]) -> int:
        """How many lines at the top are a site's menu, copied with the headline under it."""
        items = sum(1 for _ in takewhile(lambda length: length <= _LONGEST_MENU_ITEM, self.lengths))
        is_menu = _LONGEST_RUN < items < len(roles) and Role.BODY not in roles[:items]
        return items if is_menu and roles[items] == Role.HEADLINE and self.lengths[items] >= _SHORTEST_HEADLINE else 0

    def _is_statement(self, n: int) -> bool:
        return self.is_closed[n] and not self.paragraphs[n].rstrip(CLOSERS).endswith(_HEADING_STOPS)

    def _is_bare_promo(self, n: int) -> bool:
        keys = keys_of(self.paragraphs[n][:100], self.language)
        return phrases(self.language, "promo_phrases").length_at(keys) == len(keys)

    def ends_like_sentence(self, text: str) -> bool:
        last = keys_of(text[-40:], self.language)[-1:]
        return not self.language.keys("sentence_enders").isdisjoint(last)

    def looks_like_heading(self, n: int, roles_above: list[Role]) -> bool:
        text = self.paragraphs[n]
        if self.lengths[n] > _LONGEST_HEADING or n + 1 == len(self.paragraphs):
            return False
        if text.startswith("#") and text.lstrip("#").startswith(" "):
            return True
        is_first = n < _TOP and Role.BODY not in roles_above and Role.HEADLINE not in roles_above
        is_long = self.lengths[n] > _USUAL_HEADING
        if text[-1] in ",;:" or (LIST_MARKER.match(text) and not is_first):
            return False
        is_statement = self._is_statement(n)
        if self.is_closed[n] and not (is_first or self.has_full_paragraphs):
            return not is_statement and self._is_teaser(n) and opens_story(self.paragraphs[n + 1], self.language)
        # A brief has its own dateline, or a credit that signs it off.
        if is_statement and (is_long or dateline_length(text, self.language) or self.paragraphs[n + 1][0] in "(-–—"):
            return False
        # On a page without headlines, a long line is likelier a sentence that lost its stop.
        if is_statement or (is_long and not is_first and Role.HEADLINE not in roles_above[:_TOP]):
            is_likely = False
        elif self.is_closed[n]:
            is_likely = self._is_teaser(n)
        elif self.ends_like_sentence(text) and not self.has_full_paragraphs:
            is_likely = is_first and self.has_stops and not is_long
        else:
            is_likely = is_first or self.has_stops
        # A byline or dateline under it settles any doubt.
        is_heading = is_likely or opens_story(self.paragraphs[n + 1], self.language)
        return is_heading and ((is_first and not is_long) or not self._holds_whole_sentence(n))

    def _is_teaser(self, n: int) -> bool:
        """A question or exclamation over something longer, and no part of a dialogue."""
        text = self.paragraphs[n]
        is_speech = text[-1] in QUOTES and (text[0] in QUOTES or sum(map(text.count, QUOTES)) == 1)
        is_answered = self.paragraphs[n + 1][0] in QUOTES and self.lengths[n + 1] < _FULL_PARAGRAPH
        return not is_speech and not is_answered and self.lengths[n + 1] > self.lengths[n]

    def _holds_whole_sentence(self, n: int) -> bool:
        text = self.paragraphs[n]
        inner = [text[start:end] for start, end in split_sentences(text, self.language)][:-1]
        statements = (part for part in inner if part[-1] in DANDAS + "." and not part.endswith(".."))
        return any(count_words(part) >= _SHORTEST_SENTENCE or self.ends_like_sentence(part) for part in statements)


def _demote_headings_without_prose(roles: list[Role], page: _Page) -> None:
    start = page.menu_length(roles)
    roles[:start] = [Role.ALSO_READ] * start
    top = next((n for n, role in enumerate(roles) if role in (Role.HEADLINE, Role.BODY)), 0)
    while start < len(roles):
        end = start
        while end < len(roles) and roles[end] == Role.HEADLINE:
            end += 1
        if end - start > _LONGEST_RUN:
            kept = start == top
            roles[start + kept : end] = [Role.BODY] * (end - start - kept)
        elif end - start == _LONGEST_RUN and start > top and page.ends_like_sentence(page.paragraphs[start]):
            roles[start] = Role.BODY
        start = end + 1
    for n in reversed(range(len(roles))):
        if roles[n] == Role.BODY:
            break
        if roles[n] == Role.HEADLINE:
            roles[n] = Role.BODY
            break
