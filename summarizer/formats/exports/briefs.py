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
    level: int = 0  # of a headline: 1, or 2 under a bulletin's title
    is_note: bool = False  # a bulletin's date, or a story's link

    @property
    def is_headline(self) -> bool:
        return self.level > 0

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


@dataclass(frozen=True)
class Export:
    brief: Brief
    created: datetime
    origin: Origin | None = None  # of its article
    report_origins: tuple[Origin, ...] = ()  # if that is merged

    @property
    def links(self) -> list[str]:
        return list(
            dict.fromkeys(origin.url for origin in (self.origin, *self.report_origins) if origin and origin.url)
        )

    @property
    def blocks(self) -> list[Block]:
        return [
            Block(tuple(excerpt.text for excerpt in paragraph), int(paragraph[0].role == Role.HEADLINE))
            for paragraph in self.brief.paragraphs
            if paragraph
        ]

    @property
    def text(self) -> str:
        return self.brief.text

    @property
    def name(self) -> str:
        """The opening headline, else the title, else the first few words."""
        first = self.blocks[0]
        return first.text if first.is_headline else self.brief.title or " ".join(first.text.split()[:_TITLE_WORDS])
