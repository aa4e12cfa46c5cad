"""A bulletin as every export sees it: its title and date, then each story with its links."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from summarizer.engine import Brief, Excerpt, Role
from summarizer.formats.exports.briefs import Block, Export


@dataclass(frozen=True)
class BulletinExport(Export):
    """Its own brief is the title and the date."""

    stories: tuple[Export, ...] = ()

    @classmethod
    def of(cls, title: str, date: str, stories: Sequence[Export], created: datetime) -> Self:
        head = (Excerpt(Role.HEADLINE, title),), (Excerpt(Role.DATELINE, date),)
        return cls(Brief(main_language(stories), title, head), created, stories=tuple(stories))

    @property
    def sections(self) -> list[list[Block]]:
        title, date = super().blocks
        return [[title, date._replace(is_note=True)], *map(_story, self.stories)]

    @property
    def blocks(self) -> list[Block]:
        return [block for section in self.sections for block in section]

    @property
    def text(self) -> str:
        return "\n\n".join("\n".join(block.text for block in section) for section in self.sections)


def main_language(stories: Sequence[Export]) -> str:
    return next(iter(Counter(story.brief.language for story in stories).most_common(1)), ("en",))[0]


def _story(story: Export) -> list[Block]:
    """A headline that was given apart from the text is printed here, or one story would run into the next."""
    blocks = [block._replace(level=2 * block.level) for block in story.blocks]
    if story.brief.title and not any(block.is_headline for block in blocks[:1]):
        blocks.insert(0, Block((story.brief.title,), level=2))
    return blocks + [Block((link,), is_note=True) for link in story.links]
