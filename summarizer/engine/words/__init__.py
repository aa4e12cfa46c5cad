"""A text's words: where they are, their table, and the listed phrases and names among them."""

from summarizer.engine.words.named import Words
from summarizer.engine.words.table import Flags, Floats, Integers, cosine

__all__ = ["Flags", "Floats", "Integers", "Words", "cosine"]
