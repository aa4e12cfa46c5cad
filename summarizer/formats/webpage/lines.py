"""A line of a page, gathered piece by piece until something ends it."""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from summarizer.formats.cleaning import remove_invisibles
from summarizer.formats.figures import GAP, close_gaps
from summarizer.formats.webpage.blocks import Block, Box
from summarizer.formats.webpage.phrasing import calls_to_read
from summarizer.formats.webpage.wording import has_full_stop, has_stop, trails_off

TITLE = 5  # words: the least that a story's title has
_SENTENCE_END = re.compile(r"(?:[।?!]|[^\s.\d]{3}\.)\Z")
_LABEL_AFTER_STOP = re.compile(r"[।.?!][\"'”’)]*+((?:\s*+[^\s।.?!:]++){1,4}?\s*+[:–—-]+\s*+)\Z")
_AROUND_LINK = " \n\t\xa0)]"
_LONGEST_LABEL = 100  # characters


class Manner(NamedTuple):
    """What text takes from the elements around it."""

    address: str | None = None
    is_bold: bool = False
    is_slanted: bool = False
    is_heading: bool = False
    keeps_lines: bool = False
    typeface: str = ""


Pieces = list[tuple[str, Manner]]


@dataclass
class Line:
    pieces: Pieces = field(default_factory=list)
    end: str = ""  # of its text so far
    words: int = 0
    continues_paragraph: bool = False
    picture: str | None = None  # the alternative text of one that comes just before it
    shifted: tuple[int, int, str] = (0, 0, "")  # its last raised or lowered piece: where it ends, which way, its text

    @property
    def is_mid_sentence(self) -> bool:
        return bool(self.end) and not has_stop(self.end)

    @property
    def is_unfinished(self) -> bool:
        """And neither a label nor a subheading."""
        return self.is_mid_sentence and self.words > 1 and self.end[-1] != ":" and not self.pieces[-1][1].is_bold

    def write(self, text: str, manner: Manner) -> None:
        if shown := text.replace(GAP, "").strip():
            if _SENTENCE_END.search(self.end) and text[0].isalpha() and not text[0].islower():
                text = f" {text}"  # the site's style sheet parts these spans
            self.end = (self.end + " " * text[0].isspace() + shown)[-20:]
            self.words += len(shown.split())
        if self.end:
            self.pieces.append((text, manner))

    def as_block(self, box: Box, index: int) -> Block | None:
        if not (text := _tidy(_text(self.pieces))):
            return None
        manners = [manner for text, manner in self.pieces if any(map(str.isalnum, text))] or [Manner()]
        unlinked = "".join(" ".join(text.split()) if manner.address is None else "\t" for text, manner in self.pieces)
        return Block(
            text,
            box,
            index,
            unlinked=re.sub("\t+", "\t", unlinked),
            addresses=[manner.address for manner in manners if manner.address],
            is_bold=all(manner.is_bold for manner in manners),
            is_slanted=all(manner.is_slanted for manner in manners),
            is_heading=manners[0].is_heading,
            follows_picture=self.picture is not None,
            repeats_picture=text == _tidy(self.picture or ""),
            continues_paragraph=self.continues_paragraph,
        )

    def parted_at_links(self) -> list["Line"]:
        """In several, if it is a paragraph with "Also read: …" run on to one of its sentences."""
        runs = [list(run) for _, run in groupby(self.pieces, lambda piece: piece[1].address is not None)]
        last = max((n for n, run in enumerate(runs) if _text(run).strip(_AROUND_LINK)), default=0)
        lines = [replace(self, pieces=[])]
        for n, run in enumerate(runs):
            if n and (label := _label_of_link(_text(runs[n - 1]), run, is_last=n == last)) is not None:
                _cut_end(lines[-1].pieces, len(label))
                lines += [Line([(label, Manner()), *run]), Line()]
            elif n and not lines[-1].pieces:
                lines[-1].pieces = [(run[0][0].lstrip(_AROUND_LINK + ".।"), run[0][1]), *run[1:]]
            else:
                lines[-1].pieces += run
        return lines


def _label_of_link(before: str, link: Pieces, is_last: bool) -> str | None:
    """What a link to another story has before it. In mid-paragraph only the words tell that from "He said:"."""
    title = _text(link)
    if link[0][1].address is None:
        return None
    if len(title.split()) < TITLE:  # "Read in full", unless the stop before it is that of a name's initial
        if not (is_last and has_full_stop(before)) or has_full_stop(title):
            return None
        return "" if trails_off(title) or before.rstrip().endswith("।") or calls_to_read(title.strip()) else None
    if not (found := _LABEL_AFTER_STOP.search(before[-_LONGEST_LABEL:])):
        return "" if has_stop(before) and calls_to_read(title) else None
    return found[1] if (is_last and not has_full_stop(title)) or calls_to_read(found[1].strip(" (")) else None


def _cut_end(pieces: Pieces, length: int) -> None:
    while length and length >= len(pieces[-1][0]):
        length -= len(pieces.pop()[0])
    text, manner = pieces[-1]
    pieces[-1] = (text[: len(text) - length], manner)


def _text(pieces: Pieces) -> str:
    return "".join(text for text, _ in pieces)


def _tidy(text: str) -> str:
    return " ".join(remove_invisibles(close_gaps(text)).split())
