"""What a reader gives back."""

from dataclasses import dataclass
from functools import reduce
from urllib.parse import urlsplit

from summarizer.engine.document import Roles
from summarizer.engine.messages import InputError, Message


@dataclass(frozen=True)
class Origin:
    """Where a web page says that its article comes from. What it does not say is empty."""

    url: str = ""
    publisher: str = ""
    published: str = ""  # ISO 8601, as exact as the page gives it: a day, a time of day, or a time with its offset

    @property
    def host(self) -> str:
        return (urlsplit(self.url).hostname or "").removeprefix("www.")

    def __bool__(self) -> bool:
        return bool(self.url or self.publisher or self.published)


@dataclass(frozen=True)
class Copy:
    text: str  # cleaned once, and never rewritten after this
    original: str  # before cleaning or font conversion
    notices: tuple[Message, ...] = ()
    font: str | None = None  # the pre-Unicode font that the text was converted from
    damaged: bool = False  # it should be corrected before it is summarised; one of the notices says why
    title: str | None = None  # a headline that was given apart from the text
    roles: Roles = ()  # of the lines whose markup says what they are, such as a caption
    origin: Origin = Origin()


def refuse_if_damaged(copy: Copy) -> None:
    if copy.damaged:
        cause = reduce(lambda first, second: Message("%(first)s %(second)s", first=first, second=second), copy.notices)
        raise InputError(cause.template, **cause.values)
