"""A line of a page, gathered piece by piece until something ends it."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from summarizer.formats.cleaning import remove_invisibles
from summarizer.formats.figures import GAP, close_gaps
from summarizer.formats.webpage.blocks import Block, Box
from summarizer.formats.webpage.wording import has_full_stop, has_stop

TITLE = 5  # words: the least that a story's title has
_SENTENCE_END = re.compile(r"(?:[।?!]|[^\s.\d]{3}\.)\Z")
_CLOSING_LABEL = re.compile(r"[।.?!][\"'”’)]*+((?:\s*+[^\s।.?!:]++){1,4}?\s*+[:–—-]+\s*+)\Z")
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


@dataclass
class Line:
    pieces: list[tuple[str, Manner]] = field(default_factory=list)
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
        if not (text := _tidy("".join(text for text, _ in self.pieces))):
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

    def without_closing_link(self) -> list["Line"]:
        """In two, if it is a paragraph with "Also read: …" run on to its end."""
        start = len(self.pieces)
        while start and (
            self.pieces[start - 1][1].address is not None or not self.pieces[start - 1][0].strip(_AROUND_LINK)
        ):
            start -= 1
        title = "".join(text for text, _ in self.pieces[start:])
        if len(title.split()) < TITLE or has_full_stop(title):
            return [self]
        before = "".join(text for text, _ in self.pieces[:start])
        if not (label := _CLOSING_LABEL.search(before, max(0, len(before) - _LONGEST_LABEL))):
            return [self]
        head, extra = self.pieces[:start], len(label[1])
        while extra >= len(head[-1][0]):
            extra -= len(head.pop()[0])
        head[-1] = (head[-1][0][: len(head[-1][0]) - extra], head[-1][1])
        return [replace(self, pieces=head), Line([(label[1], Manner()), *self.pieces[start:]])]


def _tidy(text: str) -> str:
    return " ".join(remove_invisibles(close_gaps(text)).split())
