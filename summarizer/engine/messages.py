"""What the engine tells an editor, in a form that the page can translate."""

from collections.abc import Iterable
from functools import partial, reduce
from typing import Any, Self


class Message(str):
    """English text that remembers its template, so that translating needs no Django here."""

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        message = super().__new__(cls, template % values if values else template)
        message.template, message.values = template, values
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Message, self.template, **self.values), ()


def listed(names: Iterable[Message]) -> Message:
    """One or more, parted by commas. `str.join` would lose their templates."""
    return reduce(lambda first, second: Message("%(first)s, %(second)s", first=first, second=second), names)


class InputError(ValueError):
    """Input that is refused. The message is one line that names the cause and what to change."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.message = Message(template, **values)
        super().__init__(str(self.message))

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.message.template, **self.message.values), ()
