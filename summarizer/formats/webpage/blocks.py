"""A page as a row of blocks of text, each in its nest of boxes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from summarizer.engine.document import Role
from summarizer.engine.messages import Message
from summarizer.engine.screening.unreadable import looks_like_keys
from summarizer.formats.fonts import INDIC_LETTER
from summarizer.formats.webpage.labels import Label
from summarizer.formats.webpage.wording import has_full_stop, has_several_sentences, has_stop, is_time_stamp, subject_of

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
PAGE = ("", "html", "head", "body")
_POST = re.compile(
    r"pic\.twitter\.com/|https?://t\.co/|^A post shared by |^View this post on "
    r"|^[—–-].{1,60}\(@[\w.]+\).{0,25}\Z|^.{1,60}\(@\w+\) .{5,14} \d{4}\Z"  # its writer and date
)
_FRONT = re.compile(r"(?:(?:https?:)?//[^/]+)?/?[^/?]{0,30}/?(?:\?.*)?")
_LONG = 22  # words; more than a title has
_TITLE = 4  # words; more than a linked name has
_SENTENCE = 7  # words
_LONGEST_POST = 350  # characters
_MOSTLY_LINKED = 0.6


@dataclass(eq=False)
class Box:
    """An element that starts a new line. It holds the blocks from `start` up to `end`."""

    tag: str
    parent: "Box | None" = None
    label: Label | None = None
    path: int = 0  # equal for boxes that the same template made
    named_path: int = 0  # the same, passing over wrappers that have no class
    names: frozenset[str] = frozenset()  # its classes
    start: int = 0
    end: int = 0
    has_picture: bool = False
    has_linked_picture: bool = False
    has_control: bool = False  # a button or a field
    has_time: bool = False
    left_out: frozenset[Message] = frozenset()  # a notice of each kind
    is_centred: bool = False

    def __len__(self) -> int:
        return self.end - self.start

    def holds(self, block: "Block | None") -> bool:
        return block is not None and self.start <= block.index < self.end

    @property
    def wrappers(self) -> list[frozenset[str]]:
        """The names of the two nearest boxes that have any."""
        return list(islice((box.names for box in self.outwards() if box.names), 2))

    def outwards(self) -> Iterator["Box"]:
        box: Box | None = self
        while box is not None:
            yield box
            box = box.parent


@dataclass(eq=False)
class Block:
    """A paragraph, a heading, a table's row, or what stands between two line breaks."""

    text: str
    box: Box
    index: int = 0
    unlinked: str = ""  # the text, with a tab in place of each link
    addresses: list[str] = field(default_factory=list)
    is_bold: bool = False
    is_slanted: bool = False
    is_cells: bool = False  # set out side by side
    is_heading: bool = False
    follows_picture: bool = False
    repeats_picture: bool = False  # that is, the picture's alternative text
    continues_paragraph: bool = False  # after a single line break

    @cached_property
    def length(self) -> int:
        return len(self.text.split())

    @cached_property
    def subject(self) -> set[str]:
        return subject_of(self.text)

    @cached_property
    def is_link(self) -> bool:
        """A link and perhaps its label, as against a sentence with links in it."""
        if len(self.unlinked) > (1 - _MOSTLY_LINKED) * len(self.text) + 12 or "\t" not in self.unlinked:
            return False
        label, _, rest = self.unlinked.partition("\t")
        if label.rstrip().endswith((":", "-", "–", "—", "|", ">", "»")) and not any(map(str.isalpha, rest)):
            return True
        has_words_after = any(map(str.isalpha, rest)) or "\t" in rest
        is_sentence = has_stop(self.text) if has_words_after else has_full_stop(self.text) and self.length > 2
        return not is_sentence or self.is_heading

    @property
    def is_title_link(self) -> bool:
        return self.is_link and self.length >= _TITLE

    @property
    def leads_away(self) -> bool:
        return any("#" not in address for address in self.addresses)

    @property
    def is_plain(self) -> bool:
        """A finished sentence that nothing sets off, as appeals and notes are set off."""
        is_set_off = self.is_bold or self.is_slanted or self.is_heading or self.box.is_centred
        return has_full_stop(self.text) and not is_set_off and not self.fronts

    @property
    def is_quoted(self) -> bool:
        return any(box.tag == "blockquote" for box in self.box.outwards())

    @property
    def fronts(self) -> set[str]:
        """The sites, sections and accounts that it links to. A story's own links go deeper, to topics and stories."""
        return set(filter(_FRONT.fullmatch, self.addresses))

    @cached_property
    def is_post(self) -> bool:
        return len(self.text) <= _LONGEST_POST and bool(_POST.search(self.text))

    @cached_property
    def is_stamp(self) -> bool:
        return is_time_stamp(self.text)

    @cached_property
    def is_prose(self) -> bool:
        if self.is_link or self.is_stamp or ("©" in self.text and self.length < _LONG):
            return False
        if self.is_heading:  # some sites set their paragraphs as headings, for the size
            signs = has_full_stop(self.text), has_several_sentences(self.text), self.length >= _LONG
            return sum(signs) > 1 or self.length >= 2 * _LONG
        if has_stop(self.text):
            return True
        # A pre-Unicode font's stop may be on any key.
        is_keys = self.length >= _SENTENCE and not INDIC_LETTER.search(self.text) and looks_like_keys(self.text)
        return (self.length >= _LONG or is_keys) and not self.is_cells

    @cached_property
    def card(self) -> Box:
        """The smallest box that it shares with another block."""
        return next((box for box in self.box.outwards() if len(box) > 1), self.box)

    @cached_property
    def labelled(self) -> list[Box]:
        """The boxes around it that have a label, from the inside out."""
        return [box for box in self.box.outwards() if box.label]


class Kept(NamedTuple):
    block: Block
    role: Role  # BODY leaves it to the engine, which knows bylines and datelines by their words
