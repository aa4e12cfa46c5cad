"""What a reader gives back."""

from dataclasses import dataclass

from summarizer.engine.messages import InputError, Message


@dataclass(frozen=True)
class Copy:
    text: str  # cleaned once, and never rewritten after this
    original: str  # before cleaning or font conversion
    notices: tuple[Message, ...] = ()
    font: str | None = None  # the pre-Unicode font that the text was converted from
    damaged: bool = False  # the editor must correct the text before it is summarised; the last notice says why


def refuse_if_damaged(copy: Copy) -> None:
    if copy.damaged:
        # The cause may stand anywhere among the notices.
        cause = copy.notices[0] if len(copy.notices) == 1 else Message("%(causes)s", causes=" ".join(copy.notices))
        raise InputError(cause.template, **cause.values)
