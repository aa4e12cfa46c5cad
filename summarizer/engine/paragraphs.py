"""Lines into paragraphs: which line ends are the writer's, and which are only hard wrapping."""

import re
from itertools import pairwise

from summarizer.engine.document import LINE_BREAKS, Span
from summarizer.engine.furniture import LIST_MARKER, opens_story
from summarizer.engine.languages import Kind, Language
from summarizer.engine.phrases import keys_of
from summarizer.engine.sentences import QUOTES, ends_with_stop
from summarizer.engine.tokens import WORD

_LINE = re.compile(rf"[^\s\u200b\ufeff](?:[^{LINE_BREAKS}]*[^\s\u200b\ufeff])?")
_WIDTHS = range(20, 200)
# In a proportional font, as in text copied from a PDF, full lines differ this much in their letter count.
_RAGGED = 0.75


def find_paragraphs(text: str, language: Language) -> list[Span]:
    spans = [Span(*line.span()) for line in _LINE.finditer(text) if WORD.search(line[0])]
    lines = [text[start:end] for start, end in spans]
    adjacent = [n for n, (a, b) in enumerate(pairwise(spans)) if _is_one_break(text[a.end : b.start])]
    unfinished = {n for n in adjacent if not ends_with_stop(lines[n], language)}
    full = _full_lines(lines, adjacent, unfinished)

    def runs_on(n: int) -> bool:
        line, following = lines[n], lines[n + 1]
        if n not in unfinished:  # a wrap may fall between a quotation and its speaker, or inside a headline
            return n in full and line[-1] in QUOTES + "?!"
        if n in full and line[-1] == ".":
            return True
        if (n not in full and LIST_MARKER.match(following)) or _heads_story(n, lines, full, language):
            return False
        return n in full or _breaks_mid_sentence(line, following, language)

    joined = {n + 1 for n in unfinished | full if runs_on(n)}
    # A comma runs on even over a blank line, as between "She said," and her words.
    joined |= {n for n, line in enumerate(lines[:-1], 1) if line[-1] == "," and not LIST_MARKER.match(lines[n])}
    paragraphs: list[Span] = []
    for n, span in enumerate(spans):
        paragraphs.append(Span(paragraphs.pop().start, span.end) if n in joined else span)
    return paragraphs


def _is_one_break(gap: str) -> bool:
    return len(f".{gap}.".splitlines()) == 2


def _full_lines(lines: list[str], adjacent: list[int], unfinished: set[int]) -> set[int]:
    """The lines that reach the margin, if the text is hard-wrapped."""
    lengths = sorted(len(lines[n]) for n in unfinished)
    if len(lengths) < 2:
        return set()
    width = lengths[len(lengths) * 9 // 10]
    reach = {n: len(lines[n]) + 1 + len(lines[n + 1].split(maxsplit=1)[0]) for n in adjacent}
    full = {n for n in adjacent if reach[n] > _RAGGED * width and len(lines[n]) * _RAGGED <= width}
    overlong = sum(len(line) * _RAGGED > width for line in lines)
    wrapped = full & unfinished
    if width not in _WIDTHS or len(wrapped) < max(2, 0.6 * len(unfinished), 0.35 * len(adjacent), 3 * overlong):
        return set()
    # Wrapped by counting letters, a line is full only if the next word would not have fitted.
    exact = {n for n in full if reach[n] > width}
    return exact if len(wrapped) >= 8 and len(exact & unfinished) >= 0.85 * len(wrapped) else full


def _heads_story(n: int, lines: list[str], full: set[int], language: Language) -> bool:
    """A headline can fill its line too. A byline or dateline under it gives it away."""
    return n - 1 not in full and opens_story(lines[n + 1], language)


def _breaks_mid_sentence(line: str, following: str, language: Language) -> bool:
    if following[0].islower() and line[-1].isascii():
        return True
    last, first = keys_of(line[-40:], language)[-1:], keys_of(following[:40], language)[:1]
    enders = language.keys("sentence_enders")
    if not last or not first or last[0] in enders:
        return False
    if line[-1] == "." or last[0] in language.keys("dangling_words"):
        return True
    # An auxiliary and a stop, alone at the start of a line, finish the line above: ਹਨ। (are.)
    is_auxiliary = first[0] in enders and bool(language.word(first[0]).kinds & Kind.STOP)
    return is_auxiliary and ends_with_stop(following.split(maxsplit=1)[0], language)
