"""An article's sentences as the templates need them."""

from collections.abc import Iterable
from html import escape
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe

from summarizer.engine import Sentence
from summarizer.engine.words.tokens import count_words
from summarizer.services.drafts.working import Workspace

_BLOCK = 30  # sentences: about a screenful


class Count(NamedTuple):
    sentences: int
    words: int
    characters: int


class Panes(NamedTuple):
    article: SafeString
    extract: SafeString


def count(sentences: Iterable[Sentence]) -> Count:
    texts = [sentence.unwrapped for sentence in sentences]
    return Count(len(texts), sum(map(count_words, texts)), len(" ".join(texts)))


def pins(workspace: Workspace) -> dict[int, str]:
    return dict.fromkeys(workspace.pins.dropped, "drop") | dict.fromkeys(workspace.pins.kept, "keep")


def panes(workspace: Workspace) -> Panes:
    """Built here because a template loop costs several times the whole summary. Only `text` is a user's own."""
    sentences = workspace.ranking.document.sentences
    chosen, pinned = {sentence.index for sentence in workspace.summary.sentences}, pins(workspace)
    article, extract = [], []
    for sentence in sentences:
        n, role, plain = sentence.index, sentence.role, sentence.unwrapped
        text = escape(plain)
        article.append(
            f'<span id="s{n}" class="sentence {role}" role="button" aria-pressed="{str(n in chosen).lower()}" '
            f'tabindex="{-1 if n else 0}" data-role="{role}" data-span="{sentence.start}-{sentence.end}" '
            f'data-pin="{pinned.get(n, "")}" data-words="{count_words(plain)}" '
            f'data-characters="{len(plain)}">{f"<mark>{text}</mark>" if n in chosen else text}</span> '
        )
        extract.append(f'<span id="x{n}" class="excerpt {role}">{text} </span>' if n in chosen else "")
    paragraphs = [[s.index for s in group] for _number, group in groupby(sentences, attrgetter("paragraph"))]
    return Panes(_arrange("article", article, paragraphs), _arrange("extract", extract, paragraphs))


def _arrange(pane: str, spans: list[str], paragraphs: list[list[int]]) -> SafeString:
    """In blocks, which the browser can lay out apart: short paragraphs share one, and a long paragraph holds several.

    Both panes get the same elements, so a sentence's place in the article gives panes.js its place in the extract.
    """

    def element(tag: str, attributes: str, numbers: Iterable[int], content: Iterable[str]) -> str:
        hidden = "" if any(spans[n] for n in numbers) else " hidden"
        return f"<{tag}{attributes}{hidden}>{''.join(content)}</{tag}>"

    def holder(tag: str, attributes: str, numbers: list[int]) -> str:
        return element(tag, f' id="{pane}-{numbers[0]}"{attributes}', numbers, (spans[n] for n in numbers))

    def paragraph(numbers: list[int]) -> str:
        if len(numbers) < 2 * _BLOCK:
            return holder("p", "", numbers)
        runs = (numbers[start : start + _BLOCK] for start in range(0, len(numbers), _BLOCK))
        # The space that ends a block is not copied with it, so one follows.
        return element("p", "", numbers, (holder("span", ' class="block"', run) + " " for run in runs))

    blocks = (list(group) for _number, group in groupby(paragraphs, lambda numbers: numbers[0] // _BLOCK))
    return mark_safe("\n".join(element("div", ' class="block"', chain(*some), map(paragraph, some)) for some in blocks))
