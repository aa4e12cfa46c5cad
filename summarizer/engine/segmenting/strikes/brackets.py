"""Short bracketed passages, and how much to delete with one."""

import re
from collections.abc import Iterator

from summarizer.engine.document import Span
from summarizer.engine.languages import Language
from summarizer.engine.words.tokens import WORD

find_brackets = re.compile(r"[(\[]\s*+([^()\[\]]{2,200}?)\s*+[)\]]").finditer
_SPACE = re.compile(r"\s*")
_ENDING_LISTS = ("suffixes", "case_endings", "postpositions")


def with_its_space(text: str, bracket: re.Match[str], language: Language) -> Iterator[Span]:
    """The bracket and one of the spaces beside it, or nothing where two words would run together."""
    start, end = bracket.span()
    before = len(text[:start].rstrip())
    if not before:
        space = _SPACE.match(text, end)
        if space and text[space.end() : space.end() + 1] not in ",;:-–":
            yield Span(start, space.end())
    elif not (following := WORD.match(text, end)):
        yield Span(before, end)
    elif any(language.key_of(following[0]) in language.keys(name) for name in _ENDING_LISTS):
        yield Span(before, end)  # an ending goes back to its word: बिर्ला (Birla)ला, "to Birla"
    elif before < start:
        yield Span(start, end)
