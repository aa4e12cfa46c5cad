"""The shape of a tale, a chapter, a report or an order: its sections, and the matter around it."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from summarizer.engine.document import Role
from summarizer.engine.segmenting.books.lines import Line, lines_of
from summarizer.engine.segmenting.books.matter import find_matter, is_labelled
from summarizer.engine.segmenting.books.orders import order_roles
from summarizer.engine.segmenting.segments import Segment
from summarizer.engine.segmenting.sentences import QUOTES, STOPS
from summarizer.engine.words import Words

# In words. News has crossheads and numbered points too, so the fewer a report's signs, the longer it must be.
_SHORTEST_REPORT, _LONG_IF_NUMBERED, _LONG, _LONGER_THAN_NEWS = 200, 1200, 2000, 4000
_LONGEST_TOPIC, _LONGEST_SIGN = 5, 14
_FEWEST_SECTIONS = 3  # unless other signs show a report
_LARGEST_CHAPTER = 0.6  # of a tale; beyond that, the headings are those of a cast list or a game at its end
_SHORTEST_CHAPTER = 150  # on average, in a tale; its verses and cries look like headings too


class Shape(NamedTuple):
    """By sentence."""

    roles: Mapping[int, Role] = {}
    outline: frozenset[int] = frozenset()  # the headings of its sections
    is_one_work: bool = False


def find_shape(
    text: str, segments: Sequence[Segment], words: Words, marked: Mapping[int, Role], is_tale: bool, has_title: bool
) -> Shape:
    if of_order := order_roles(segments, words, has_title):
        return Shape(of_order, is_one_work=True)
    size = len(words.keys)
    if not is_tale and size < _SHORTEST_REPORT:
        return Shape()
    lines = lines_of(text, segments, words, marked)
    signs = _signs(lines)
    if not is_tale and not signs and size < _LONG_IF_NUMBERED:
        return Shape()
    matter = find_matter(lines, is_tale)
    work = [line for n, line in enumerate(lines) if n not in matter]
    headings = _headings(work, is_tale, has_title)
    numbered = sum(line.is_numbered for line in headings)
    if is_tale:
        is_report = signs > 0 or numbered > 1 or size >= max(_LONG, _SHORTEST_CHAPTER * len(headings))
        is_report &= len(headings) >= (2 if signs or numbered else _FEWEST_SECTIONS)
        edges = [0, *(line.sentences[0] for line in headings), len(segments)]
        is_report &= max(end - start for start, end in pairwise(edges)) <= _LARGEST_CHAPTER * len(segments)
    else:
        is_numbered = numbered >= _FEWEST_SECTIONS
        is_report = len(headings) > 1 and signs + is_numbered + (size >= _LONG_IF_NUMBERED) > 1
        if not is_report and not (size >= _LONG or signs > 1):
            return Shape()
    roles = {n: Role.ASIDE for place in matter for n in lines[place].sentences}
    if is_tale:
        roles |= {line.sentences[0]: Role.BODY for line in work[1:] if line.role == Role.HEADLINE and _is_talk(line)}
    is_long = not is_tale and len(headings) >= _FEWEST_SECTIONS and _is_long_report(size, headings)
    outline = frozenset(n for line in headings if is_report or is_long for n in line.sentences)
    if is_report:
        roles |= dict.fromkeys(outline, Role.SUBHEADING)
    return Shape(roles, outline, is_tale or is_report)


def _is_long_report(size: int, headings: Sequence[Line]) -> bool:
    """With no other sign. A report's headings name a topic, where a long feature's crossheads tell or ask."""
    topics = sum(line.size <= _LONGEST_TOPIC and not _is_talk(line) for line in headings)
    return size >= _LONGER_THAN_NEWS or (size >= _LONG and topics >= 0.75 * len(headings))


def _signs(lines: Sequence[Line]) -> int:
    """How much shows a book or a report. A web page may have one such sign, so it takes two."""
    short = [line for line in lines if line.size <= _LONGEST_SIGN]
    chapters = sum(line.is_chapter and line.may_head for line in short)
    named = {line.keys for line in short if line.is_label("report_headings")}
    return len({line.keys for line in short if is_labelled(line)}) + 2 * (chapters > 1) + max(0, len(named) - 1)


def _headings(work: Sequence[Line], is_tale: bool, has_title: bool) -> list[Line]:
    """Those with prose under them, or one more heading and then prose. The title is not among them."""
    found = []
    for n, line in enumerate(work):
        is_title = line.sentences[0] == 0 and not has_title and not line.is_numbered
        if not line.may_head or (is_title and not line.is_label("report_headings")) or (is_tale and _is_talk(line)):
            continue
        below = next((other for other in work[n + 1 : n + 3] if not other.may_head), None)
        if below and (below.is_prose or not line.is_numbered or line.role != Role.BODY):
            found.append(line)
    return found


def _is_talk(line: Line) -> bool:
    return not line.is_numbered and (line.text[0] in QUOTES or line.text[-1] in QUOTES + STOPS)
