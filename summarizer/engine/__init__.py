"""Text in, summary out. No Django, no database, no network."""

from typing import TYPE_CHECKING

from summarizer.engine.analysis import analyze
from summarizer.engine.brief import Brief, Excerpt
from summarizer.engine.document import Document, Role, Sentence, Strike, Token
from summarizer.engine.messages import InputError, Message
from summarizer.engine.summary import Summary, summarize

__all__ = [
    "Brief",
    "Document",
    "Excerpt",
    "InputError",
    "Message",
    "Role",
    "Sentence",
    "Strike",
    "Summary",
    "Token",
    "analyze",
    "rouge",
    "summarize",
]

if TYPE_CHECKING:
    from summarizer.engine.evaluation import rouge
else:

    def __getattr__(name):
        """Load the evaluation code on first use: summarising starts quicker without it."""
        if name != "rouge":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from summarizer.engine.evaluation import rouge

        return rouge
