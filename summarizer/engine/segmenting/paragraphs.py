"""Lines into paragraphs: which line ends are the writer's, and which are only hard wrapping."""

import re
from collections.abc import Container
from itertools import pairwise

from summarizer.engine.document import LINE_BREAKS, Span
from summarizer.engine.languages import Kind, Language
from summarizer.engine.segmenting.furniture import LIST_MARKER, opens_story, sign_off_start
from summarizer.engine.segmenting.sentences import DANDAS, QUOTES, STOPS, ends_with_stop, split_sentences
from summarizer.engine.words.phrases import keys_of
from summarizer.engine.words.tokens import has_word

_LINE = re.compile(rf"[^\s\u200b\ufeff](?:[^{LINE_BREAKS}]*[^\s\u200b\ufeff])?")
_WIDTHS = range(20, 250)
# In a proportional font, as in text copied from a PDF, full lines differ this much in their letter count.
_RAGGED, _UNEVEN = 0.75, 0.4
_SURELY_WRAPPED = 3  # full lines that break off


def find_paragraphs(text: str, language: Language, own_lines: Container[Span] = ()) -> list[Span]:
    spans = [line.span() for line in _LINE.finditer(text) if has_word(line[0])]
    lines = [text[start:end] for start, end in spans]
    breaks = [len(f".{text[end:start]}.".splitlines()) - 1 for (_, end), (start, _) in pairwise(spans)]
    joined = _lines_that_run_on(lines, breaks, language) if breaks else set()
    if own_lines:
        joined = {n for n in joined if spans[n] not in own_lines and spans[n + 1] not in own_lines}
    starts = [start for n, (start, _) in enumerate(spans) if n - 1 not in joined]
    ends = [end for n, (_, end) in enumerate(spans) if n not in joined]
    return [
        part
        for span in map(Span, starts, ends)
        for part in ([span] if span in own_lines else _without_sign_off(text, span, language))
    ]


def _without_sign_off(text: str, span: Span, language: Language) -> list[Span]:
    if text[span.end - 1] in STOPS:
        return [span]
    paragraph = text[span.start : span.end]
    cut = sign_off_start(paragraph, language)
    if cut is None or not has_word(paragraph, 0, cut):
        return [span]
    return [Span(span.start, span.start + len(paragraph[:cut].rstrip())), Span(span.start + cut, span.end)]


def _lines_that_run_on(lines: list[str], breaks: list[int], language: Language) -> set[int]:
    items = {n for n, line in enumerate(lines) if LIST_MARKER.match(line)}
    # In double-spaced copy, a blank line is only a line end.
    is_double_spaced = 1 not in breaks
    adjacent = [
        n for n, count in enumerate(breaks) if count == 1 + is_double_spaced and not (n + 1 in items and len(items) > 1)
    ]
    unfinished = {
        n for n in adjacent if not ends_with_stop(lines[n], language) and sign_off_start(lines[n], language) is None
    }
    broken = {n for n in unfinished if _breaks_mid_sentence(lines[n], lines[n + 1], language)}
    overrun = {n for n in unfinished if _starts_another_sentence(lines[n], language)}
    # Where many lines break off in their second sentence, the text is wrapped however uneven its margin.
    is_uneven = len(overrun) >= max(_SURELY_WRAPPED, 0.25 * len(adjacent))
    full = _full_lines(lines, adjacent, unfinished, _RAGGED)
    if is_uneven and len(full & unfinished) < 0.85 * len(unfinished):
        full = _full_lines(lines, adjacent, unfinished, _UNEVEN) or full
    # A few lines of one length may be chance, so the grammar must bear it out.
    if (is_double_spaced or len(full & unfinished) < _SURELY_WRAPPED) and not broken and not full & overrun:
        full = set()

    # Where blank lines part the paragraphs, a sentence that happens to end at the margin does not end one.
    has_blank_lines = not is_double_spaced and sum(count > 1 for count in breaks) > 1

    def runs_on(n: int) -> bool:
        if n not in unfinished:  # a wrap may fall between a quotation and its speaker, or inside a headline
            return lines[n][-1] in QUOTES + "?!" or (has_blank_lines and not _heads_story(n, lines, full, language))
        if n in full and lines[n][-1] == ".":
            return True
        return (n in full or n + 1 not in items) and not _heads_story(n, lines, full, language)

    # A comma runs on over any gap, as between "She said," and her words.
    commas = {n for n, line in enumerate(lines[:-1]) if line[-1] == "," and not ends_with_stop(line, language)}
    return {n for n in commas if n + 1 not in items} | set(filter(runs_on, full if is_double_spaced else full | broken))


def _full_lines(lines: list[str], adjacent: list[int], unfinished: set[int], ragged: float) -> set[int]:
    """The lines that reach the margin, if the text is hard-wrapped."""
    lengths = sorted(len(lines[n]) for n in unfinished)
    if len(lengths) < 2:
        return set()
    width = lengths[len(lengths) * 9 // 10]
    reach = {n: len(lines[n]) + 1 + len(lines[n + 1].split(maxsplit=1)[0]) for n in adjacent}
    full = {n for n in adjacent if reach[n] > ragged * width and len(lines[n]) * ragged <= width}
    overlong = sum(len(line) * ragged > width for line in lines)
    wrapped = full & unfinished
    if width not in _WIDTHS or len(wrapped) < max(2, 0.6 * len(unfinished), 0.35 * len(adjacent), 3 * overlong):
        return set()
    # Wrapped by counting letters, a line is full only if the next word would not have fitted.
    exact = {n for n in full if reach[n] > width}
    return exact if len(wrapped) >= 8 and len(exact & unfinished) >= 0.85 * len(wrapped) else full


def _starts_another_sentence(line: str, language: Language) -> bool:
    return len(line) < _WIDTHS.stop and next(split_sentences(line, language))[1] < len(line)


def _heads_story(n: int, lines: list[str], full: set[int], language: Language) -> bool:
    """A headline can fill its line too. A byline or dateline under it gives it away."""
    return n - 1 not in full and opens_story(lines[n + 1], language)


def _breaks_mid_sentence(line: str, following: str, language: Language) -> bool:
    if following[0].islower() and line[-1].isascii():
        return True
    last, first = keys_of(line[-40:], language)[-1:], keys_of(following[:40], language)[:1]
    enders = language.keys("sentence_enders")
    if not last or not first:
        return False
    if first[0] in language.keys("clinging_words") and following[0].isalpha() and "." not in following[:4]:
        return True
    if last[0] in enders:
        return False
    if line[-1] == "." or last[0] in language.keys("dangling_words"):
        return True
    # An auxiliary or a negation, and a stop within two words, finish the line above: ਨਹੀਂ ਲਿਆ। (did not take.)
    kinds = language.word(first[0]).kinds
    is_tail = bool(kinds & Kind.NEGATION) or (first[0] in enders and bool(kinds & Kind.STOP))
    return (
        is_tail
        and following[0] not in QUOTES
        and any(word[-1] in DANDAS + "." for word in following.split(maxsplit=2)[:2])
    )
