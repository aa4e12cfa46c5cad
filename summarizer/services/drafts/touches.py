"""Who last changed each part of a draft."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from summarizer.models import Draft


class Part(StrEnum):
    ARTICLE = "article"
    LENGTH = "length"
    METHOD = "method"
    FOCUS = "focus"
    STORIES = "stories"
    MARKS = "marks"
    TEXT = "text"
    APPROVAL = "approval"


class Hand(NamedTuple):
    editor: str
    page: str = ""  # tells one opened page from another; a program has none


class Touch(NamedTuple):
    version: int
    editor: str
    page: str

    def is_by(self, hand: Hand) -> bool:
        return bool(self.page) and (self.editor, self.page) == hand


def touch(draft: Draft, parts: Iterable[Part], hand: Hand) -> None:
    draft.version += 1
    draft.touches = draft.touches | {part.value: Touch(draft.version, *hand) for part in parts}


def last_touch(draft: Draft, part: Part) -> Touch:
    return Touch(*draft.touches.get(part, (0, "", "")))


def unseen_touch(draft: Draft, parts: Iterable[Part], version: int, hand: Hand) -> Touch | None:
    """The latest change to one of these parts that a page of that version does not know of."""
    touches = (last_touch(draft, part) for part in parts)
    return max((one for one in touches if one.version > version and not one.is_by(hand)), default=None)
