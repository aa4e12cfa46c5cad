"""From raw text to a Document: check, segment, and give each sentence its role."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from summarizer.engine import checks, stories
from summarizer.engine.characters import LATIN, Census
from summarizer.engine.damage import find_damage, opens_with_sign
from summarizer.engine.document import Document, Role, Sentence, Span
from summarizer.engine.duplicates import mark_duplicates
from summarizer.engine.furniture import is_promo
from summarizer.engine.headings import paragraph_roles
from summarizer.engine.languages import Language, get_language
from summarizer.engine.languages.detection import detect_language, main_script
from summarizer.engine.messages import InputError, Message
from summarizer.engine.paragraphs import find_paragraphs
from summarizer.engine.phrases import sentences_with
from summarizer.engine.sentences import ends_with_stop, split_sentences
from summarizer.engine.tokens import WORD, count_words
from summarizer.engine.words import Words

# Raise it whenever stems or features change: the search index is then rebuilt and profiles are refitted.
ANALYSER_VERSION = 1
_LONGEST_PHRASE, _LONGEST_SENTENCE = 8, 60  # words, without a closing stop and with one


@dataclass(frozen=True)
class Corrections:
    """An editor's word on where sentences end, as offsets into the text."""

    splits: Collection[int] = ()  # a sentence starts here
    joins: Collection[int] = ()  # the sentence that would start here goes on from the one before


class _Segment(NamedTuple):
    start: int
    end: int
    paragraph: int
    role: Role


def analyze(
    text: str,
    language: str | None = None,
    title: str | None = None,
    *,
    strict: bool = False,
    corrections: Corrections | None = None,
) -> Document:
    checks.refuse_if_too_long(text)
    checks.refuse_if_too_long(title or "")
    census = Census(text)
    checks.refuse_if_unreadable(census)
    rules = _choose_language(text, census, language)
    counts = census.counts(rules.script)
    notices = checks.check_mixture(counts, rules, strict)

    segments = _segment(text, rules)
    if corrections:
        segments = _correct(text, segments, corrections)
    words = Words([text[start:end] for start, end, _, _ in segments], rules)
    # The readers look for all damage. This is for callers who skip them, and the commonest kind is quick to see.
    if opens_with_sign(words.vocabulary) and (damage := find_damage(text)) and damage.needs_correction:
        notices.append(damage.notice)
    title = (title or "").strip() or None
    roles = _assign_roles([segment.role for segment in segments], words, has_title=title is not None)
    story_numbers = stories.number_stories(roles, [segment.paragraph for segment in segments], words)
    sentences = tuple(
        Sentence(words.sentence_texts[n], segment.start, segment.end, roles[n], n, segment.paragraph, story, words)
        for n, (segment, story) in enumerate(zip(segments, story_numbers, strict=True))
    )
    if _lacks_boundaries(sentences, rules):
        notices.append(
            Message("No sentence boundaries were found, so the text is kept whole. Add stops to shorten it.")
        )
    return Document(text, rules.code, title, sentences, counts, tuple(notices), words)


def _choose_language(text: str, census: Census, code: str | None) -> Language:
    chosen = get_language(code) if code else None
    script = main_script(census.scripts)
    if script == LATIN and not (chosen and chosen.script != LATIN and census.scripts[chosen.script]):
        from summarizer.engine.languages.unreadable import refuse_unless_english

        refuse_unless_english(text)
    return chosen or detect_language(text, script)


def _segment(text: str, language: Language) -> list[_Segment]:
    spans = find_paragraphs(text, language)
    if not spans:
        raise InputError("The text has no words. Paste running text.")
    paragraphs = [text[start:end] for start, end in spans]
    segments = []
    for n, role in enumerate(paragraph_roles(paragraphs, language)):
        offset, paragraph = spans[n].start, paragraphs[n]
        parts = split_sentences(paragraph, language) if role == Role.BODY else [Span(0, len(paragraph))]
        segments += [_Segment(offset + start, offset + end, n, role) for start, end in parts]
    return segments


def _correct(text: str, segments: Sequence[_Segment], corrections: Corrections) -> list[_Segment]:
    joins, splits = set(corrections.joins), sorted(corrections.splits)
    joined: list[_Segment] = []
    for segment in segments:
        if joined and segment.start in joins:
            segment = joined.pop()._replace(end=segment.end, role=Role.BODY)
        joined.append(segment)
    corrected = []
    for segment in joined:
        cuts = [segment.start]
        for cut in splits[bisect_left(splits, segment.start) : bisect_left(splits, segment.end)]:
            if WORD.search(text, cuts[-1], cut) and WORD.search(text, cut, segment.end):
                cuts.append(cut)
        for start, end in pairwise([*cuts, segment.end]):
            role = segment.role if start == segment.start else Role.BODY
            corrected.append(_Segment(start, start + len(text[start:end].rstrip()), segment.paragraph, role))
    return corrected


def _assign_roles(roles: list[Role], words: Words, has_title: bool) -> list[Role]:
    stories.mark_subheadings(roles, words)
    # Web copy often runs its links into the story's own paragraphs.
    for n in sentences_with(words, "promo_phrases").nonzero()[0].tolist():
        if roles[n] == Role.BODY and is_promo(
            words.sentence_texts[n], words.keys[words.of_sentence(n)], words.language
        ):
            roles[n] = Role.ALSO_READ
    mark_duplicates(roles, words)
    stories.mark_next_lines(roles, has_title)
    return roles


def _lacks_boundaries(sentences: Sequence[Sentence], language: Language) -> bool:
    body = [sentence.text for sentence in sentences if sentence.role != Role.HEADLINE]
    longest = _LONGEST_SENTENCE if ends_with_stop(body[0], language) else _LONGEST_PHRASE
    return len(body) == 1 and count_words(body[0]) > longest
