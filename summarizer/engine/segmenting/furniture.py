"""Lines of a page that are not the story: bylines, datelines, captions and "also read" links."""

import re
from collections.abc import Sequence
from functools import cache

from summarizer.engine.document import Role
from summarizer.engine.languages import Language
from summarizer.engine.segmenting.datelines import LONGEST_CREDIT, dateline_length, has_date, is_verbless
from summarizer.engine.segmenting.sentences import ends_with_stop
from summarizer.engine.segmenting.wrappers import wrapper_role
from summarizer.engine.words import Words
from summarizer.engine.words.phrases import keys_of, phrases
from summarizer.engine.words.tokens import WORD, count_words

LIST_MARKER = re.compile(r"[•●▪◆►*–—-]\s|\(?\d{1,2}[.)]\s")
_SIGN_OFF = re.compile(r"""(?<=[।|.?!"”’])\s*+([-–—][^।.()]{2,40}|\([^()]{2,40}\))\Z""")
_LABEL = re.compile(r"[^:：,|/–—-]{1,40}[:：,|/–—-]")
_BRACKETED_END = re.compile(r"[(\[]([^()\[\]]{1,60})[)\]]\W{0,2}\Z")
_LONGEST_NAME = 5  # words
_MOSTLY = 0.66
_LONGEST_PROMO = 35
_LONGEST_LINE, _OPENING, _CREDIT = 300, 20, 70  # characters


def furniture_role(line: str, language: Language, under_headline: bool) -> Role | None:
    """The role of a paragraph that is wholly furniture."""
    if len(line) > _LONGEST_LINE or _is_plain_prose(line, language):
        return None
    keys = keys_of(line.replace("-", " "), language)  # a label may be hyphened to what follows it
    if _is_caption(line, keys, language):
        return Role.CAPTION
    if phrases(language, "promo_phrases").length_at(keys) and is_promo(line, keys, language):
        return Role.ALSO_READ
    if role := wrapper_role(line, keys, language):
        return role
    if len(keys) > LONGEST_CREDIT or not is_verbless(line, language):
        return None
    is_dated = has_date(line, keys, language)
    if under_headline and dateline_length(line, language) == len(line):
        return Role.DATELINE
    if is_dated and len(keys) <= (LONGEST_CREDIT if under_headline else 5) and ("," in line or under_headline):
        return Role.DATELINE
    credit_words = sum(end - start for start, end in phrases(language, "byline_words").find(keys))
    is_set_off = under_headline or line[0] in "(-–—" or 2 * credit_words >= len(keys)
    return Role.BYLINE if credit_words and is_set_off else None


def is_promo(text: str, keys: Sequence[str], language: Language) -> bool:
    """A lone word such as "read" is a link's label only when it is set off from what follows."""
    if len(keys) > _LONGEST_PROMO:
        return False
    for start, end in phrases(language, "promo_phrases").find(keys):
        if end - start > 1 and (start == 0 or end >= len(keys) - 1):
            return True
        label = _LABEL.match(text)
        if start == 0 and (len(keys) == 1 or (label and len(keys_of(label[0], language)) == 1)):
            return True
    return False


def opens_story(line: str, language: Language) -> bool:
    """Whether a line is a byline or dateline, or begins with one: मुंबई : (Mumbai:)."""
    if furniture_role(line, language, under_headline=True) in (Role.BYLINE, Role.DATELINE):
        return True
    return dateline_length(line, language) > 0 or _opens_with_credit(line, language)


def sign_off_start(paragraph: str, language: Language) -> int | None:
    """Where a credit after the last stop begins: …ਹੈ। -ਪੀਟੀਆਈ (…is. -PTI)."""
    credit = _SIGN_OFF.search(paragraph, max(0, len(paragraph) - _CREDIT))
    return credit.start(1) if credit and furniture_role(credit[1], language, False) == Role.BYLINE else None


def is_only_names(line: str, language: Language) -> bool:
    """Under a headline, such a line is its writer's."""
    is_short = count_words(line) <= _LONGEST_NAME and is_verbless(line, language)
    return is_short and Words([line], language).is_name.mean() >= _MOSTLY


def describes_picture(line: str, language: Language) -> bool:
    """A participle, and a noun where the verb should be: …आंदोलन करताना शेतकरी. (Farmers holding a protest.)"""
    keys = keys_of(line, language) if len(line) <= _LONGEST_LINE // 2 else []
    has_participle = any(f"{ending} " in " ".join(keys) for ending in language.keys("caption_endings"))
    return (
        has_participle and keys[-1] in language.keys("nouns") and language.keys("sentence_enders").isdisjoint(keys[-1:])
    )


def _opens_with_credit(line: str, language: Language) -> bool:
    """Web copy often loses the break after its byline: प्रतिनिधी, पुणे शहरात… (Correspondent, Pune In the city…)."""
    credit, comma, _ = line[: 2 * _OPENING].partition(",")
    keys = keys_of(credit, language) if comma else []
    return phrases(language, "byline_words").end(keys) and is_verbless(credit, language)


def _is_plain_prose(line: str, language: Language) -> bool:
    """A quick way out for most paragraphs: too long for a credit, with no label before and no source after."""
    if not ends_with_stop(line, language) and count_words(line) <= 2 * LONGEST_CREDIT:
        return False
    opening, closing = WORD.search(line, 0, _OPENING), line[-_CREDIT:]
    is_labelled = opening and language.key_of(opening[0]) in _label_openings(language)
    return not is_labelled and ":" not in closing and not _BRACKETED_END.search(closing)


@cache
def _label_openings(language: Language) -> frozenset[str]:
    return frozenset().union(*(phrases(language, name).first_words for name in ("caption_words", "promo_phrases")))


def _is_caption(line: str, keys: Sequence[str], language: Language) -> bool:
    captions = phrases(language, "caption_words")
    if not captions.occur_in(keys):
        return False
    if opening := captions.length_at(keys):
        label = _LABEL.match(line)
        if opening == len(keys) or (label and len(keys_of(label[0], language)) <= opening + 1):
            return True
    credit = _BRACKETED_END.search(line[-_CREDIT:])
    if credit and captions.occur_in(keys_of(credit[1], language)):
        return True
    # …ਕਿਸਾਨ। -ਫੋਟੋ: ਪੀਟੀਆਈ (…farmers. Photo: PTI)
    before_credit, colon, source = line.rpartition(":")
    return bool(colon) and len(source.split()) <= 3 and captions.occur_in(keys_of(before_credit[-20:], language)[-1:])
