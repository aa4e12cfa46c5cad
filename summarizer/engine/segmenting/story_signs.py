"""What tells a heading that starts another story from a crosshead. Each sign is a number, and `stories` weighs them."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import compress, pairwise
from math import log, sqrt
from statistics import fmean

from summarizer.engine.document import Role
from summarizer.engine.segmenting.furniture import opens_story
from summarizer.engine.segmenting.sentences import CLOSERS, QUOTES, ends_with_stop
from summarizer.engine.words import Words, cosine
from summarizer.engine.words.phrases import phrases

_ABOVE, _BELOW, _LEAD = 40, 12, 2  # sentences read on each side of a heading, and those that open a story
_USUAL_LENGTH = 12  # words of a headline
_MOST_ANNOUNCED = 5
_BRIEF = 4  # sentences, with its headline
_OF_THE_PAGE = ("length", "like_above", "told_below", "prose_below", "new_lead", "new_names", "lead_leans")

Signs = dict[str, float]


def find_signs(roles: Sequence[Role], words: Words, title: str | None) -> dict[int, Signs]:
    """For each heading that could start a story: it has prose above it, and is not the deck of another."""
    first_prose = roles.index(Role.BODY)
    headings = [n for n in range(first_prose, len(roles)) if roles[n] == Role.HEADLINE != roles[n - 1]]
    if not headings:
        return {}
    page = _Page(roles, words, title, headings)
    ends = [*headings[1:], len(roles)]
    signs = {
        heading: page.form(heading) | page.surroundings(previous, heading, end) | page.subject(previous, heading, end)
        for (previous, heading), end in zip(pairwise([0, *headings]), ends, strict=True)
    }
    # A page's headings are mostly of one kind, so each is also judged by all of them.
    whole = {f"page_{name}": fmean(each[name] for each in signs.values()) for name in _OF_THE_PAGE}
    return {heading: each | whole | {"headings": log(len(headings))} for heading, each in signs.items()}


class _Page:
    def __init__(self, roles: Sequence[Role], words: Words, title: str | None, headings: Sequence[int]) -> None:
        self.roles, self.words, self.language, self.texts = roles, words, words.language, words.sentence_texts
        first_prose = roles.index(Role.BODY)
        self.has_title, self.has_headline = bool(title), Role.HEADLINE in roles[:first_prose]
        named = Words([title or ""], self.language)
        self.headline = self._stems(0, first_prose) + Counter(compress(named.stems, named.is_content.tolist()))
        self.opening = self.headline + self._stems(first_prose, first_prose + _LEAD)
        # Names are dear to find, so they are sought only in the sentences that are read.
        read = sorted({n for at in headings for n in range(max(0, at - _ABOVE), min(len(roles), at + _BELOW))})
        self._names_in = dict(zip(read, _names(Words([self.texts[n] for n in read], self.language)), strict=True))

    def form(self, heading: int) -> Signs:
        text, keys = self.texts[heading], self.words.keys[self.words.of_sentence(heading)]
        return {
            "length": log(len(keys)),
            "overlong": max(0.0, log(len(keys) / _USUAL_LENGTH)),
            "question": text.rstrip(CLOSERS).endswith("?"),
            "closed": ends_with_stop(text, self.language),
            "finite_verb": keys[-1] in self.language.keys("sentence_enders"),
            "leans": self._leans(heading),
            "opens_with_mark": not text[0].isalnum() and text[0] not in QUOTES,
        }

    def surroundings(self, previous: int, heading: int, end: int) -> Signs:
        lead = self._lead(heading, end)
        return {
            "title": self.has_title,
            "headline": self.has_headline,
            "credit_below": opens_story(self.texts[heading + 1], self.language),
            "heading_below": self.roles[heading + 1] == Role.HEADLINE,
            "unfinished_above": not ends_with_stop(self.texts[heading - 1], self.language),
            "lead_leans": self._leans(lead),
            "lead_quotes": self.texts[lead][0] in QUOTES,
            "lead_length": log(self.words.sentence_lengths[lead]),
            "prose_above": log(1 + min(_BELOW, self.roles[previous:heading].count(Role.BODY))),
            "prose_below": log(1 + min(_BELOW, self.roles[heading:end].count(Role.BODY))),
            "depth": log(min(_ABOVE, heading)),
        }

    def subject(self, previous: int, heading: int, end: int) -> Signs:
        start, end = self._lead(heading, end), min(end, heading + _BELOW)
        above, own = self._stems(max(0, heading - _ABOVE), heading), self._stems(heading, heading + 1)
        lead, below = self._stems(start, min(end, start + _LEAD)), self._stems(heading + 1, end)
        section = own + below
        names_above, names = self._names(max(0, heading - _ABOVE), heading), self._names(heading, end)
        announced = len(own.keys() & below.keys() - above.keys())
        is_among_briefs = max(heading - previous, end - heading) <= _BRIEF
        return {
            "another_brief": is_among_briefs and announced > 1 and own.keys().isdisjoint(above),
            "like_above": sqrt(cosine(above, section)),
            "like_previous": sqrt(cosine(self._stems(max(previous, heading - _BELOW), heading), section)),
            "like_opening": sqrt(cosine(self.opening, section)),
            "headline_goes_on": _share(self.headline, section),
            "told_above": _share(own, above),
            "told_below": _share(own, below),
            "told_in_lead": _share(own, lead),
            "announced": min(_MOST_ANNOUNCED, announced),
            "new_lead": 1 - _share(lead, above),
            "old_subject": _share([stem for stem, times in section.items() if times > 1], above),
            "old_names": _share(list(names.elements()), names_above),
            "new_names": log(1 + len(self._names(heading, min(end, start + 1)).keys() - above.keys())),
            "subject_goes_on": _share([stem for stem, times in above.items() if times > 2], section),
        }

    def _lead(self, heading: int, end: int) -> int:
        return next((n for n in range(heading, end) if self.roles[n] == Role.BODY), heading)

    def _leans(self, n: int) -> bool:
        """No story opens with "but" or "he"."""
        lists = (phrases(self.language, name) for name in ("leaning_connectives", "leaning_pronouns"))
        return any(listed.length_at(self.words.keys, self.words.bounds[n]) for listed in lists)

    def _stems(self, first: int, end: int) -> Counter[str]:
        passage = slice(self.words.bounds[first], self.words.bounds[min(end, len(self.roles))])
        return Counter(compress(self.words.stems[passage], self.words.is_content[passage].tolist()))

    def _names(self, first: int, end: int) -> Counter[str]:
        return Counter(name for n in range(first, end) for name in self._names_in[n])


def _names(words: Words) -> list[list[str]]:
    """The stems of each sentence's names."""
    is_name = words.is_name.tolist()
    return [list(compress(words.stems[start:end], is_name[start:end])) for start, end in pairwise(words.bounds)]


def _share(stems: Collection[str], passage: Counter[str]) -> float:
    return sum(stem in passage for stem in stems) / max(1, len(stems))
