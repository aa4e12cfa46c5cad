"""Who last changed each part of a draft."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from summarizer.engine.messages import Message, listed
from summarizer.models import Draft
from summarizer.services.conflicts import changed_by


class Part(StrEnum):
    ARTICLE = "article"
    TITLE = "title"
    LENGTH = "length"
    METHOD = "method"
    FOCUS = "focus"
    STORIES = "stories"
    MARKS = "marks"
    TEXT = "text"
    APPROVAL = "approval"


_NAMES = {
    Part.ARTICLE: Message("the article itself"),
    Part.TITLE: Message("the article’s headline"),
    Part.LENGTH: Message("the length"),
    Part.METHOD: Message("the method"),
    Part.FOCUS: Message("the focus words"),
    Part.STORIES: Message("the number of stories"),
    Part.MARKS: Message("the marks on sentences"),
    Part.TEXT: Message("the wording"),
    Part.APPROVAL: Message("the approval"),
}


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


def what_changed(draft: Draft, parts: Iterable[Part], version: int, hand: Hand) -> Message:
    """Who changed which of these parts, since the two texts alone may not show it."""
    unseen = {part for part in parts if unseen_touch(draft, [part], version, hand)}
    if not (latest := unseen_touch(draft, unseen, version, hand)):
        return changed_by("")
    names = listed(name for part, name in _NAMES.items() if part in unseen)
    return Message("%(who)s What changed: %(parts)s.", who=changed_by(latest.editor), parts=names)
