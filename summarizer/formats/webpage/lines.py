"""A line of a page, gathered piece by piece until something ends it."""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from summarizer.formats.cleaning import remove_invisibles
from summarizer.formats.figures import GAP, close_gaps
from summarizer.formats.webpage.blocks import Block, Box
from summarizer.formats.webpage.wording import calls_to_read, has_full_stop, has_stop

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
        lines = [replace(self, pieces=list(runs[0]) if runs else [])]
        for n, run in enumerate(runs[1:], 1):
            is_last = n >= len(runs) - 2 and not any(_text(rest).strip(_AROUND_LINK) for rest in runs[n + 1 :])
            if label := _label_of_link(runs[n - 1], run, is_last):
                _cut_end(lines[-1].pieces, len(label))
                lines += [Line([(label, Manner()), *run]), Line()]
            else:
                lines[-1].pieces += run if lines[-1].pieces else [(run[0][0].lstrip(_AROUND_LINK), run[0][1]), *run[1:]]
        return lines


def _label_of_link(before: Pieces, link: Pieces, is_last: bool) -> str:
    """In mid-paragraph only its words tell it from "He said:" before a linked quotation."""
    title = _text(link)
    if link[0][1].address is None or len(title.split()) < TITLE:
        return ""
    found = _LABEL_AFTER_STOP.search(_text(before)[-_LONGEST_LABEL:])
    return found[1] if found and ((is_last and not has_full_stop(title)) or calls_to_read(found[1].strip(" ("))) else ""


def _cut_end(pieces: Pieces, length: int) -> None:
    while length >= len(pieces[-1][0]):
        length -= len(pieces.pop()[0])
    text, manner = pieces[-1]
    pieces[-1] = (text[: len(text) - length], manner)


def _text(pieces: Pieces) -> str:
    return "".join(text for text, _ in pieces)


def _tidy(text: str) -> str:
    return " ".join(remove_invisibles(close_gaps(text)).split())
