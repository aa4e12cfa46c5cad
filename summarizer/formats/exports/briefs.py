"""A brief as every export sees it."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from summarizer.engine import Brief, Role
from summarizer.formats.copy import Origin

_TITLE_WORDS = 8


class Block(NamedTuple):
    """A headline or a paragraph."""

    sentences: tuple[str, ...]
    is_headline: bool

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


@dataclass(frozen=True)
class Export:
    brief: Brief
    created: datetime
    origin: Origin | None = None  # of its article

    @property
    def blocks(self) -> list[Block]:
        return [
            Block(tuple(excerpt.text for excerpt in paragraph), paragraph[0].role == Role.HEADLINE)
            for paragraph in self.brief.paragraphs
            if paragraph
        ]

    @property
    def name(self) -> str:
        """The opening headline, else the title, else the first few words."""
        first = self.blocks[0]
        return first.text if first.is_headline else self.brief.title or " ".join(first.text.split()[:_TITLE_WORDS])
