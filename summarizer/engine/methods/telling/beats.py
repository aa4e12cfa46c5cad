"""A tale in beats: a sentence of narration, or a whole quotation with the words that name its speaker."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import groupby
from typing import NamedTuple

from summarizer.engine.document import PROSE, Document, Role, Sentence
from summarizer.engine.quotations import quotations
from summarizer.engine.segmenting.furniture import LIST_MARKER
from summarizer.engine.segmenting.sentences import CLOSERS, ends_with_stop
from summarizer.engine.words import Flags
from summarizer.engine.words.phrases import sentences_with

_OPENS = re.compile(r"""(?:^|[\s,:(-])(?:["“]|['‘](?!(?:ਤੇ|ਚ|ਚੋਂ?)[\s,।]))\w""")  # not 'ਤੇ (on), 'ਚ (in)
_CLOSES = re.compile(r"""[^\w\s]\s?["”'’](?!\w)|["”](?!\w)""")
_TAG = 12  # words; a longer sentence tells more than who spoke
_CRY = 5  # words; a longer exclamation is often the narrator's
_FEWEST_ITEMS, _LEAD_IN = 3, 6  # sentences
_SHORTEST_TALE = 0.4  # of the prose
_LONGEST_BEAT = 5  # sentences


class Voice(IntEnum):
    NARRATION = 0
    SPEECH = 1  # whole, and with its speaker
    TALK = 2  # a question, a cry, words to a listener, or a quotation without its speaker
    FRAGMENT = 3


class Beat(NamedTuple):
    sentences: list[int]
    voice: Voice


def beats_of(document: Document) -> list[Beat]:
    prose = [sentence for sentence in document.sentences if sentence.role in PROSE]
    speaks, addresses = (sentences_with(document.words, name) for name in ("speech_verbs", "second_person"))
    quoted = _quoted(prose)
    broken = set(_broken(prose, {n for run in quoted for n in run}))
    broken.update(range(_exercises(document, prose), len(prose)))
    runs = {run.start: run for run in _with_tags(quoted, prose, speaks)}
    beats, n = [], 0
    while n < len(prose):
        run = runs.get(n, range(n, n + 1))
        indexes = [prose[m].index for m in run]
        if len(run) > _LONGEST_BEAT or not broken.isdisjoint(run):
            beats += [Beat([index], Voice.FRAGMENT) for index in indexes]
        elif n in runs and speaks[indexes].any():
            beats.append(Beat(indexes, Voice.SPEECH))
        elif n in runs and (len(run) > 1 or _is_all_quoted(prose[n].text)):
            beats.append(Beat(indexes, Voice.TALK))
        elif not ends_with_stop(prose[n].text, document.words.language):
            beats.append(Beat(indexes, Voice.FRAGMENT))
        else:
            beats.append(Beat(indexes, Voice.TALK if addresses[indexes[0]] or _calls(prose[n]) else Voice.NARRATION))
        n = run.stop
    return beats


def _exercises(document: Document, prose: Sequence[Sentence]) -> int:
    """Where a recipe, a craft or a quiz follows the tale: at a late list, or at the heading just above it."""
    items = [n for n, sentence in enumerate(prose) if LIST_MARKER.match(sentence.text) and sentence.text[0].isdigit()]
    if len(items) < _FEWEST_ITEMS or items[0] < _SHORTEST_TALE * len(prose) or document.outline:
        return len(prose)
    above = range(items[0], max(0, items[0] - _LEAD_IN), -1)
    headed = (n for n in above if document.sentences[prose[n].index - 1].role == Role.SUBHEADING)
    return min(headed, default=items[0])


def _calls(sentence: Sentence) -> bool:
    """Whether it asks, cries out or trails off."""
    text = sentence.text.rstrip(CLOSERS)
    return text.endswith(("?", "…", "..")) or (text.endswith("!") and len(sentence.keys) <= _CRY)


def _is_all_quoted(text: str) -> bool:
    return bool(_OPENS.match(text)) or text[-1] in CLOSERS


def _quoted(prose: Sequence[Sentence]) -> list[range]:
    """Quotations that share a sentence are one."""
    runs: list[range] = []
    for run in sorted(quotations([sentence.unwrapped for sentence in prose]), key=lambda run: run.start):
        if runs and run.start < runs[-1].stop:
            runs[-1] = range(runs[-1].start, max(run.stop, runs[-1].stop))
        else:
            runs.append(run)
    return runs


def _broken(prose: Sequence[Sentence], quoted: set[int]) -> Iterator[int]:
    """Speech that has lost a mark, or is very long, is taken to run to the edge of its paragraph."""
    for _, paragraph in groupby(range(len(prose)), lambda n: prose[n].paragraph):
        waiting: list[int] = []
        is_open = False
        for n in paragraph:
            if n in quoted:
                waiting = []
                continue
            waiting.append(n)
            if _CLOSES.search(prose[n].text):
                yield from waiting
                waiting, is_open = [], False
            elif is_open or _OPENS.search(prose[n].text):
                yield n
                waiting, is_open = [], True


def _with_tags(quoted: Sequence[range], prose: Sequence[Sentence], speaks: Flags) -> Iterator[range]:
    """A "she said" that stands as a sentence of its own goes with the quotation beside it."""
    taken = {n for run in quoted for n in run}

    def is_tag(n: int, beside: int) -> bool:
        is_free = 0 <= n < len(prose) and n not in taken and prose[n].paragraph == prose[beside].paragraph
        if not is_free or len(prose[n].keys) > _TAG:
            return False
        ends_paragraph = n > beside and (n + 1 == len(prose) or prose[n + 1].paragraph != prose[n].paragraph)
        return ends_paragraph or bool(speaks[prose[n].index])

    for run in quoted:
        tagged = run
        if prose[run[-1]].text[-1] in CLOSERS and _OPENS.match(prose[run[0]].text):
            if is_tag(run.stop, run[-1]):
                tagged = range(run.start, run.stop + 1)
            elif is_tag(run.start - 1, run.start):
                tagged = range(run.start - 1, run.stop)
        taken.update(tagged)
        yield tagged
