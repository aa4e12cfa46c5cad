"""Text in, summary out. No Django, no database, no network."""

from importlib import import_module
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
    "merge",
    "related",
    "rouge",
    "summarize",
]

if TYPE_CHECKING:
    from summarizer.engine.evaluation import rouge
    from summarizer.engine.merging.likeness import related
    from summarizer.engine.merging.summary import merge
else:
    _HOMES = {"rouge": "evaluation", "related": "merging.likeness", "merge": "merging.summary"}

    def __getattr__(name):
        """Load these on first use: summarising starts quicker without them."""
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
