"""Text in, summary out. No Django, no database, no network."""

from summarizer.engine.analysis import analyze
from summarizer.engine.document import Document, Role, Sentence, Token
from summarizer.engine.messages import InputError, Message
from summarizer.engine.summary import Summary, summarize

__all__ = ["Document", "InputError", "Message", "Role", "Sentence", "Summary", "Token", "analyze", "summarize"]
