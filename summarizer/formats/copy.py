"""What a reader gives back."""

from dataclasses import dataclass

from summarizer.engine.messages import Message


@dataclass(frozen=True)
class Copy:
    text: str  # cleaned once, and never rewritten after this
    original: str  # before cleaning or font conversion
    notices: tuple[Message, ...] = ()
    font: str | None = None  # the pre-Unicode font that the text was converted from
    damaged: bool = False  # the editor must correct the text before it is summarised; a notice says why
