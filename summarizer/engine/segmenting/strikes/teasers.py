"""Calls to read on that are fused to a sentence: (हेही वाचा : …) (also read), or a closing ", watch the video"."""

import re
from collections.abc import Iterator

from summarizer.engine.document import Span
from summarizer.engine.languages import Language
from summarizer.engine.segmenting.sentences import STOPS
from summarizer.engine.segmenting.strikes.brackets import find_brackets, with_its_space
from summarizer.engine.words.phrases import keys_of, phrases
from summarizer.engine.words.tokens import WORD

_LAST_CLAUSE = re.compile(rf"(?:[,;|–—…]|\.\.|\s-)\s*+([^,;|–—…{STOPS}\"“”]{{5,40}}+)[{STOPS}\s]*+\Z")
_NEAR_THE_END = 50  # characters
_LONGEST_LINK = 20  # words


def find_teasers(text: str, language: Language) -> Iterator[Span]:
    promos, teasers = phrases(language, "promo_phrases"), phrases(language, "teasers")
    for bracket in find_brackets(text):
        keys, label = keys_of(bracket[1], language), keys_of(re.split("[:–—-]", bracket[1])[0], language)
        words = [key for key in keys if not key.isdecimal()]  # (पान २ वर), "on page 2"
        if label and (promos.length_at(keys) == len(label) or teasers.match(words)):
            yield from with_its_space(text, bracket, language)
    if clause := _LAST_CLAUSE.search(text, max(0, len(text) - _NEAR_THE_END)):
        keys = keys_of(clause[1], language)
        if teasers.match(keys):
            yield Span(len(text[: clause.start()].rstrip(". \n")), clause.start(1) + len(clause[1].rstrip()))
    if ":" in text and text[-1] not in "।.":
        yield from _trailing_link(text, language)


def without_teasers(text: str, language: Language) -> str:
    """What is left to judge, so that a good sentence is not taken for a link because one clings to it."""
    for teaser in sorted(find_teasers(text, language), reverse=True):
        rest = text[: teaser.start] + text[teaser.end :]
        last = keys_of(rest[-_NEAR_THE_END:], language)[-1:]
        if last and (last[0] in language.keys("sentence_enders") or "(" in text[teaser.start : teaser.end]):
            text = rest
    return text


def _trailing_link(text: str, language: Language) -> Iterator[Span]:
    """A finite verb that lost its stop, then "also read:" and a headline."""
    words = list(WORD.finditer(text))
    keys = [language.key_of(word[0]) for word in words]
    for start, end in phrases(language, "promo_phrases").find(keys):
        is_label = end - start > 1 and text[words[end - 1].end() :].lstrip().startswith(":")
        follows_verb = start > 0 and keys[start - 1] in language.keys("sentence_enders")
        if is_label and follows_verb and len(keys) - end <= _LONGEST_LINK:
            gap = text[words[start - 1].end() : words[start].start()]
            if gap.isspace():
                yield Span(words[start - 1].end(), len(text))
            return
