"""From raw text to a Document: check, segment, and give each sentence its role."""

from collections.abc import Sequence
from itertools import count, repeat

from summarizer.engine.document import KINDS, NEWS, PROSE, STORY, Document, Role, Sentence
from summarizer.engine.languages import LATIN, Language, get_language
from summarizer.engine.languages.detection import detect_language, main_script
from summarizer.engine.messages import InputError, Message
from summarizer.engine.screening import checks
from summarizer.engine.screening.characters import Census
from summarizer.engine.screening.damage import find_damage, has_opening_sign
from summarizer.engine.segmenting import stories
from summarizer.engine.segmenting.books import Shape, find_shape
from summarizer.engine.segmenting.duplicates import mark_duplicates
from summarizer.engine.segmenting.furniture import is_promo
from summarizer.engine.segmenting.segments import Corrections, correct_segments, find_segments, marked_roles
from summarizer.engine.segmenting.sentences import ends_with_stop
from summarizer.engine.segmenting.strikes import find_strikes
from summarizer.engine.segmenting.strikes.teasers import without_teasers
from summarizer.engine.words import Words
from summarizer.engine.words.phrases import keys_of, sentences_with
from summarizer.engine.words.tokens import count_words

# Raise it whenever stems or features change, and fit the shipped model again. An upgrade then rebuilds the search index
# and refits profiles.
ANALYSER_VERSION = 2
_LONGEST_PHRASE, _LONGEST_SENTENCE = 8, 60  # words, without a closing stop and with one
_OF_THE_STORY = (Role.HEADLINE, Role.SUBHEADING, Role.BODY)


def analyze(
    text: str,
    language: str | None = None,
    title: str | None = None,
    *,
    strict: bool = False,
    corrections: Corrections | None = None,
    is_accepted: bool = False,
    kind: str | None = None,
) -> Document:
    """A stored text `is_accepted` in its language, whatever a later release would make of it."""
    kind = kind or NEWS
    if kind not in KINDS:
        raise InputError("There is no kind “%(name)s”. Choose from %(names)s.", name=kind, names=", ".join(KINDS))
    checks.refuse_if_too_long(text)
    checks.refuse_if_too_long(title or "")
    census = Census(text)
    checks.refuse_if_unreadable(census)
    rules = get_language(language) if is_accepted and language else _choose_language(text, census, language)
    counts = census.counts(rules.script)
    notices = checks.check_mixture(counts, rules, strict)

    segments = find_segments(text, rules, corrections.roles if corrections else ())
    if corrections:
        segments = correct_segments(text, segments, corrections)
    corrections = corrections or Corrections()
    starts, ends, paragraphs, first_roles = zip(*segments, strict=True)
    words = Words([text[start:end] for start, end, _, _ in segments], rules)
    # The readers look for all damage. This is for callers who skip them.
    if has_opening_sign(text) and (damage := find_damage(text)) and damage.needs_correction:
        notices.append(damage.notice)
    title = (title or "").strip() or None
    marked = marked_roles(segments, corrections)
    is_page = corrections.stories == "several"
    shape = Shape() if is_page else find_shape(text, segments, words, marked, kind == STORY, title is not None)
    marked, how_many = {**shape.roles, **marked}, "one" if shape.is_one_work else corrections.stories
    roles = _assign_roles(list(first_roles), words, title, how_many, marked)
    outline = frozenset(n for n in shape.outline if roles[n] == Role.SUBHEADING)
    has_prose = not PROSE.isdisjoint(roles)
    set_aside = frozenset(n for n, role in marked.items() if has_prose and role not in _OF_THE_STORY)
    story_numbers = stories.number_stories(roles, paragraphs, words, how_many, outline)
    strikes = find_strikes(
        words, title, starts, roles, paragraphs, story_numbers, corrections.restored, corrections.keeps_datelines
    )
    columns = words.sentence_texts, starts, ends, roles, count(), paragraphs, story_numbers, strikes, repeat(words)
    sentences = tuple(map(Sentence, *columns))
    if _lacks_boundaries(sentences, rules):
        notices.append(
            Message("No sentence boundaries were found, so the text is kept whole. Add stops to shorten it.")
        )
    return Document(
        text, rules.code, title, sentences, counts, tuple(notices), words, set_aside, kind=kind, outline=outline
    )


def _choose_language(text: str, census: Census, code: str | None) -> Language:
    chosen = get_language(code) if code else None
    script = main_script(census.scripts)
    if script == LATIN and not (chosen and chosen.script != LATIN and census.scripts[chosen.script]):
        from summarizer.engine.screening.unreadable import refuse_unless_english

        refuse_unless_english(text)
    return chosen or detect_language(text, script)


def _assign_roles(
    roles: list[Role], words: Words, title: str | None, how_many: stories.Stories, marked: dict[int, Role]
) -> list[Role]:
    roles = [marked.get(n, role) for n, role in enumerate(roles)]
    stories.mark_subheadings(roles, words, title, how_many, marked)
    # Web copy often runs its links into the story's own paragraphs.
    for n in sentences_with(words, "promo_phrases").nonzero()[0].tolist():
        rest = without_teasers(words.sentence_texts[n], words.language)
        if roles[n] == Role.BODY and is_promo(rest, keys_of(rest, words.language), words.language):
            roles[n] = Role.ALSO_READ
    mark_duplicates(roles, words)
    roles = [marked.get(n, role) for n, role in enumerate(roles)]
    stories.mark_next_lines(roles, has_title=title is not None)
    return roles


def _lacks_boundaries(sentences: Sequence[Sentence], language: Language) -> bool:
    body = (sentence.text for sentence in sentences if sentence.role != Role.HEADLINE)
    first = next(body, "")
    if any(body):
        return False
    return count_words(first) > (_LONGEST_SENTENCE if ends_with_stop(first, language) else _LONGEST_PHRASE)
