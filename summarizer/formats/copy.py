"""What a reader gives back."""

from dataclasses import dataclass
from functools import reduce

from summarizer.engine.messages import InputError, Message


@dataclass(frozen=True)
class Copy:
    text: str  # cleaned once, and never rewritten after this
    original: str  # before cleaning or font conversion
    notices: tuple[Message, ...] = ()
    font: str | None = None  # the pre-Unicode font that the text was converted from
    damaged: bool = False  # it should be corrected before it is summarised; one of the notices says why
    title: str | None = None  # a headline that was given apart from the text


def refuse_if_damaged(copy: Copy) -> None:
    if copy.damaged:
        cause = reduce(lambda first, second: Message("%(first)s %(second)s", first=first, second=second), copy.notices)
        raise InputError(cause.template, **cause.values)
