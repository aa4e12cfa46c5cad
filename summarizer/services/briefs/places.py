"""Where a brief's excerpts stand in its own text."""

from collections.abc import Iterator

from summarizer.engine import Brief, Excerpt
from summarizer.engine.document import Span


def placed_excerpts(brief: Brief) -> Iterator[tuple[Span, Excerpt]]:
    end = 0
    for excerpt in brief.excerpts:
        start = brief.text.index(excerpt.text, end)
        end = start + len(excerpt.text)
        yield Span(start, end), excerpt
