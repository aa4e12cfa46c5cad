"""Which paragraphs are headings or furniture (Gupta and Lehal, section 3.5).

The paper takes any line without a closing stop for a headline. Here it must also be short and head
some prose, and a line that ends in ? or ! can be one too.
"""

from collections.abc import Sequence
from statistics import median

from summarizer.engine.document import Role
from summarizer.engine.furniture import LIST_MARKER, furniture_role, opens_story
from summarizer.engine.languages import Language
from summarizer.engine.phrases import keys_of, phrases
from summarizer.engine.sentences import CLOSERS, DANDAS, QUOTES, ends_with_stop, split_sentences
from summarizer.engine.tokens import count_words

_LONGEST_HEADING = 28
_USUAL_HEADING = 14
_SHORTEST_SENTENCE = 6
_TOP = 4  # paragraphs; a byline or a caption may stand above the first headline
_LONGEST_RUN = 2  # a headline and its deck; more such lines together are a list or a verse
_FULL_PARAGRAPH = 25


def paragraph_roles(paragraphs: Sequence[str], language: Language) -> list[Role]:
    """A role for each paragraph. Every heading is a HEADLINE here; `stories` tells subheadings from them."""
    page = _Page(paragraphs, language)
    roles: list[Role] = []
    for n, paragraph in enumerate(paragraphs):
        under_headline = Role.HEADLINE in roles[-2:] and roles[-1] != Role.BODY
        role = furniture_role(paragraph, language, under_headline)
        if role is None and page.looks_like_heading(n, roles):
            role = Role.ALSO_READ if roles and page.is_bare_promo(n - 1) else Role.HEADLINE
        roles.append(role or Role.BODY)
    _demote_headings_without_prose(roles, page)
    return roles if Role.BODY in roles else [Role.BODY] * len(roles)


class _Page:
    def __init__(self, paragraphs: Sequence[str], language: Language) -> None:
        self.paragraphs, self.language = paragraphs, language
        self.lengths = list(map(count_words, paragraphs))
        self.is_closed = [ends_with_stop(paragraph, language) for paragraph in paragraphs]
        closed = [length for length, is_closed in zip(self.lengths, self.is_closed, strict=True) if is_closed]
        self.has_stops = bool(closed)
        self.has_full_paragraphs = self.has_stops and median(closed) >= _FULL_PARAGRAPH

    def is_bare_promo(self, n: int) -> bool:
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
        is_first = n == 0 or (n < _TOP and Role.BODY not in roles_above and Role.HEADLINE not in roles_above)
        if text[-1] in ",;:" or (LIST_MARKER.match(text) and not is_first):
            return False
        if not is_first and self._holds_whole_sentence(n):
            return False
        is_long = self.lengths[n] > _USUAL_HEADING
        # Far from any headline, a long line without its stop is likelier a slip than the start of another story.
        if is_long and not is_first and Role.HEADLINE not in roles_above[:_TOP]:
            return self._heads_credit(n)
        if not self.is_closed[n]:
            forgot_its_stop = self.ends_like_sentence(text) and not self.has_full_paragraphs
            if is_first:
                return not forgot_its_stop or (self.has_stops and not is_long) or self._heads_credit(n)
            return self.has_stops and (not forgot_its_stop or self._heads_credit(n))
        if text.rstrip(CLOSERS).endswith(("?", "!", "…", "..")) and not (text[0] in QUOTES and text[-1] in QUOTES):
            heads_more = self.lengths[n + 1] > self.lengths[n] and self.paragraphs[n + 1][0] not in QUOTES
            is_speech_ending = text[-1] in QUOTES and sum(map(text.count, QUOTES)) == 1
            if heads_more and not is_speech_ending and (is_first or self.has_full_paragraphs):
                return True
        return (is_first or self.has_full_paragraphs) and self._heads_credit(n)

    def _holds_whole_sentence(self, n: int) -> bool:
        first = self.paragraphs[n][: next(split_sentences(self.paragraphs[n], self.language)).end]
        is_statement = first[-1] in DANDAS + "." and not first.endswith("..")
        is_whole = count_words(first) >= _SHORTEST_SENTENCE or self.ends_like_sentence(first)
        return is_statement and is_whole and count_words(first) < self.lengths[n]

    def _heads_credit(self, n: int) -> bool:
        return opens_story(self.paragraphs[n + 1], self.language)


def _demote_headings_without_prose(roles: list[Role], page: _Page) -> None:
    start = 0
    while start < len(roles):
        end = start
        while end < len(roles) and roles[end] == Role.HEADLINE:
            end += 1
        if end - start > _LONGEST_RUN:
            kept = start == 0
            roles[start + kept : end] = [Role.BODY] * (end - start - kept)
        elif end - start == _LONGEST_RUN and start and page.ends_like_sentence(page.paragraphs[start]):
            roles[start] = Role.BODY
        start = end + 1
    for n in reversed(range(len(roles))):
        if roles[n] == Role.BODY:
            break
        if roles[n] == Role.HEADLINE:
            roles[n] = Role.BODY
            break
