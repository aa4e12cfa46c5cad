"""Where each story of a page begins: a headline starts one, and a subheading does not."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress, pairwise

from summarizer.engine.document import PROSE, Role
from summarizer.engine.segmenting.furniture import dateline_length, opens_story
from summarizer.engine.words import Words, cosine
from summarizer.engine.words.phrases import phrases

_ABOVE, _BELOW = 40, 12  # sentences compared on each side of a heading
# The cosine under which two passages are on different subjects. Subheadings are short, so each word adds to the doubt.
_OTHER_SUBJECT, _FOR_EACH_WORD = 0.06, 0.03
_BRIEF = 4  # sentences, with its headline
_ANNOUNCED_WORDS = 3  # of a heading, new to the page and taken up by the text below


def mark_subheadings(roles: list[Role], words: Words) -> None:
    if Role.HEADLINE not in roles:
        return
    headings = [n for n, role in enumerate(roles) if role == Role.HEADLINE]
    first_prose = roles.index(Role.BODY)
    page_has_headlines = headings[0] < first_prose
    story_start = 0
    for n, following in pairwise([*headings, len(roles)]):
        if n == headings[0] and page_has_headlines:
            continue
        is_deck = n < first_prose or roles[n - 1] == Role.HEADLINE
        if is_deck or not _starts_story(story_start, n, following, page_has_headlines, words):
            roles[n] = Role.SUBHEADING
        else:
            story_start = n


def mark_next_lines(roles: list[Role], has_title: bool) -> None:
    if not has_title and Role.HEADLINE not in roles:
        return
    awaited = has_title
    for n, role in enumerate(roles):
        if role == Role.BODY and awaited:
            roles[n] = Role.NEXT_LINE
        awaited = role == Role.HEADLINE or (awaited and role != Role.BODY)


def number_stories(roles: list[Role], paragraphs: Sequence[int], words: Words) -> list[int]:
    """A headline starts a story. In a column of briefs that has none, each dateline does."""

    def has_dateline(n: int) -> bool:
        opens_paragraph = n == 0 or paragraphs[n] != paragraphs[n - 1]
        return opens_paragraph and dateline_length(words.sentence_texts[n], words.language) > 0

    is_briefs = roles[0] == Role.BODY and Role.HEADLINE not in roles and has_dateline(0)
    if not is_briefs and Role.HEADLINE not in roles[1:]:
        return [0] * len(roles)
    numbers, story, has_prose = [], 0, False
    for n, role in enumerate(roles):
        if has_prose and (role == Role.HEADLINE or (is_briefs and has_dateline(n))):
            story, has_prose = story + 1, False
        has_prose = has_prose or role in PROSE
        numbers.append(story)
    return numbers


def _starts_story(story_start: int, heading: int, next_heading: int, page_has_headlines: bool, words: Words) -> bool:
    if opens_story(words.sentence_texts[heading + 1], words.language):
        return True
    if phrases(words.language, "leaning_connectives").length_at(words.keys, words.bounds[heading + 1]):
        return False  # no story opens with "but" or "meanwhile"
    end = min(next_heading if next_heading > heading + 1 else len(words.sentence_texts), heading + _BELOW)
    above = _subject(words, max(story_start, heading - _ABOVE), heading)
    own, below = _subject(words, heading, heading + 1), _subject(words, heading + 1, end)
    announced = len(own.keys() & below.keys() - above.keys())
    if not page_has_headlines and announced < _ANNOUNCED_WORDS:
        return False
    # Briefs of one kind share their stock phrases, so there the heading's own words decide.
    if heading - story_start <= _BRIEF and announced > 1 and own.keys().isdisjoint(above):
        return True
    return cosine(above, own + below) < _OTHER_SUBJECT + _FOR_EACH_WORD * words.sentence_lengths[heading]


def _subject(words: Words, first: int, end: int) -> Counter[str]:
    passage = slice(words.bounds[first], words.bounds[end])
    return Counter(compress(words.stems[passage], words.is_content[passage].tolist()))
