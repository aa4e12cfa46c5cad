"""English keywords that sites put into Indic text for search engines: ( farmers protest ), and Health Tips :.

English in brackets may also be an acronym, a term or a qualifier, and before a colon a speaker or a place. So a tag
is struck only on evidence: it repeats the sentence's own words, has the look of one, or stands among others.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from summarizer.engine.document import Span
from summarizer.engine.languages import LATIN, LATIN_WORDS, Language, get_language
from summarizer.engine.segmenting.datelines import dateline_length
from summarizer.engine.segmenting.sentences import QUOTES
from summarizer.engine.segmenting.strikes.brackets import find_brackets, with_its_space
from summarizer.engine.words import Words
from summarizer.engine.words.phrases import phrases
from summarizer.engine.words.sounds import consonants, sounds_like
from summarizer.engine.words.tokens import INDIC, find_words

_ENGLISH = re.compile(r"[A-Za-z0-9](?:[A-Za-z0-9\s,'’&?!-]|\.(?![a-z]))*+")
_LABEL = re.compile(rf"""([A-Za-z][A-Za-z0-9 ,;'’&./–-]{{2,90}}?)\s?[:|]-?\s*+(?=[{QUOTES}]?\s?[\d{INDIC}A-Z])""")
_BARE_LABEL = re.compile(rf"((?:[A-Z][a-z]++ ){{1,4}})News(?: in)?(?: [A-Z][a-z]++)?\s*+(?=[{INDIC}])")
_has_latin, _indic_words = re.compile("[A-Za-z]").search, re.compile(f"[{INDIC}]+").findall
_ENDS_IN_LATIN = re.compile(r"[A-Za-z][\s.'’”\"]*\Z")
_YEAR = re.compile(r"20\d\d")
_NEAR = 200  # characters
_SHORTEST_REST, _LONGEST_NAME = 3, 3  # words
_MANY_TAGS = 2
_TELLING = ("negations", "telling_tags")
_NAME_JOINERS = ("of", "and", "the")


class Tags:
    def __init__(self, words: Words, headline: str) -> None:
        self._in_headline = set(find_words(headline.lower()))
        self.words, self.language, self.english = words, words.language, get_language(LATIN_WORDS)

    def find(self, text: str, is_lead: bool) -> Iterator[Span]:
        if self.language.script == LATIN or not _has_latin(text) or len(_indic_words(text)) < _SHORTEST_REST:
            return
        start = dateline_length(text, self.language) if is_lead else 0
        if label := _LABEL.match(text, start):
            if self._is_tag_label(label[1], text[label.end() :][:_NEAR], is_lead):
                yield Span(*label.span())
        elif is_lead and (label := _BARE_LABEL.match(text, start)) and self._is_bare_tag(label, text):
            yield Span(*label.span())
        for bracket in self._candidates(text):
            if self._is_plain_tag(text, bracket) or self._is_among_tags(bracket[1]):
                yield from with_its_space(text, bracket, self.language)

    def _is_among_tags(self, gloss: str) -> bool:
        """It could be the writer's own, but not among so many. Several capitals make a name, which always stays."""
        return self._plain_tags >= _MANY_TAGS and (" " not in gloss or gloss.islower())

    @cached_property
    def _plain_tags(self) -> int:
        texts = self.words.sentence_texts
        return sum(self._is_plain_tag(text, bracket) for text in texts for bracket in self._candidates(text))

    def _candidates(self, text: str) -> Iterator[re.Match[str]]:
        for bracket in find_brackets(text):
            if not _ENGLISH.fullmatch(bracket[1]) or _ENDS_IN_LATIN.search(_before(text, bracket)[-6:]):
                continue
            tag = find_words(bracket[1])
            is_short_form = len(tag) == 1 and (len(tag[0]) <= 3 or not (tag[0].istitle() or tag[0].islower()))
            # Reserve Bank of India, RBI: the article may go on to use the acronym.
            defines_acronym = any(word.isupper() and len(word) > 1 and word in self._bare_acronyms for word in tag[1:])
            has_words = any(len(word) > 2 and word[1:].islower() for word in tag)
            if has_words and not is_short_form and not defines_acronym and not self._tells(tag, text, bracket):
                yield bracket

    @cached_property
    def _bare_acronyms(self) -> set[str]:
        outside = re.sub(r"\([^()]*\)", " ", " ".join(self.words.sentence_texts))
        return set(re.findall("[A-Z]{2,}", outside))

    def _tells(self, tag: list[str], text: str, bracket: re.Match[str]) -> bool:
        """Whether it says what the sentence does not: a qualifier, a negation or a figure."""
        around = self.language.key(_before(text, bracket) + text[bracket.end() :][:_NEAR])
        figures = (figure for word in tag for figure in re.findall(r"\d+", word) if not _YEAR.fullmatch(figure))
        return self._holds(tag, *_TELLING, "qualifiers") or any(figure not in around for figure in figures)

    def _is_plain_tag(self, text: str, bracket: re.Match[str]) -> bool:
        tag, before = find_words(bracket[1]), _indic_words(_before(text, bracket))
        is_padded = bracket[0][1].isspace() and bracket[0][-2].isspace()
        if len(tag) == 1:
            return _echo(tag, before[-3:]) == 1 or (is_padded and tag[0].islower())
        near = before + _indic_words(text[bracket.end() :][:_NEAR])
        is_said_again = max(_echo(tag, before[-len(tag) - 1 :]), _echo(tag, near, fewest_consonants=3)) >= 0.5
        return is_padded or is_said_again or self._holds(tag, "tag_words") or not before

    def _is_tag_label(self, label: str, rest: str, is_lead: bool) -> bool:
        tag, near = find_words(label), _indic_words(rest)
        if len(near) < _SHORTEST_REST or self._holds(tag, *_TELLING) or (rest[0].isdecimal() and label[-1].isdecimal()):
            return False
        has_tag_word = self._holds(tag, "tag_words")
        if not has_tag_word and tuple(map(consonants, tag)) in _place_sounds(self.language):  # a dateline
            return False
        if is_lead and rest[0] not in QUOTES and self._names_the_topic(tag):
            return True
        if self._holds(tag, "qualifiers"):
            return False
        # Two consonants match by chance too often to show that a name is said again.
        is_said_again = _echo(tag, near, fewest_consonants=3) >= (0.5 if is_lead else 0.66)
        if "vs" in label.lower().split():  # the sides of a match, in a list
            return is_said_again
        if has_tag_word:
            return is_lead or is_said_again or self._holds(tag[-1:], "tag_words") or label.islower()
        # What is left may be a speaker, or the item of a list that the sentence is about.
        if rest[0] in QUOTES or self._recurs(label):
            return False
        if is_said_again:
            return is_lead or len(tag) > 1
        return is_lead and len(tag) > 1 and not all(word[0].isupper() or word in _NAME_JOINERS for word in tag)

    def _names_the_topic(self, tag: list[str]) -> bool:
        """A site puts its tag on the headline too. Nobody is quoted under a label that long, or under a match."""
        words = [word.lower() for word in tag]
        return len(tag) > _LONGEST_NAME or "vs" in words or self._in_headline.issuperset(words[:2])

    def _is_bare_tag(self, label: re.Match[str], text: str) -> bool:
        """With no colon it may be a channel's name, so the sentence must say it again and not go on from it."""
        near = _indic_words(text[label.end() :][:_NEAR])
        goes_on = self.language.key_of(near[0]) in self.language.keys("clinging_words")
        return not goes_on and _echo(find_words(label[1]), near, fewest_consonants=3) >= 0.5

    def _recurs(self, label: str) -> bool:
        return sum(text.startswith(label) for text in self.words.sentence_texts) > 1

    def _holds(self, tag: list[str], *list_names: str) -> bool:
        keys = list(map(self.english.key_of, tag))
        return any(phrases(self.english, name).occur_in(keys) for name in list_names)


def _before(text: str, bracket: re.Match[str]) -> str:
    return text[max(0, bracket.start() - _NEAR) : bracket.start()]


def _echo(tag: list[str], words: list[str], fewest_consonants: int = 2) -> float:
    """The share of a tag's words that are among these words, in their own script."""
    spelled = [
        word for word in tag if word.isalpha() and not word.isupper() and len(consonants(word)) >= fewest_consonants
    ]
    return sum(any(sounds_like(english, word) for word in words) for english in spelled) / max(1, len(spelled))


@cache
def _place_sounds(language: Language) -> frozenset[tuple[str, ...]]:
    places = (entry.split() for entry in language.entries("places") if len(consonants(entry)) > 1)
    return frozenset(tuple(map(consonants, words)) for words in places)
