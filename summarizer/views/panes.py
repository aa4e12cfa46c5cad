"""An article's sentences as the templates need them."""

from collections.abc import Iterable
from html import escape
from itertools import groupby
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe

from summarizer.engine import Sentence
from summarizer.engine.tokens import count_words
from summarizer.services.drafts import Workspace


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
    chosen = {sentence.index for sentence in workspace.summary.sentences}
    pinned = pins(workspace)
    article, extract = [], []
    for number, sentences in groupby(workspace.ranking.document.sentences, lambda sentence: sentence.paragraph):
        spans, excerpts = [], []
        for sentence in sentences:
            n, role, plain = sentence.index, sentence.role, sentence.unwrapped
            text = escape(plain)
            spans.append(
                f'<span id="s{n}" class="sentence {role}" role="button" aria-pressed="{str(n in chosen).lower()}" '
                f'tabindex="{-1 if n else 0}" data-role="{role}" data-span="{sentence.start}-{sentence.end}" '
                f'data-pin="{pinned.get(n, "")}" data-words="{count_words(plain)}" '
                f'data-characters="{len(plain)}">{f"<mark>{text}</mark>" if n in chosen else text}</span>'
            )
            if n in chosen:
                excerpts.append(f'<span id="x{n}" class="excerpt {role}">{text} </span>')
        article.append(f'<p data-paragraph="{number}">{" ".join(spans)}</p>')
        extract.append(f'<p id="extract-{number}"{"" if excerpts else " hidden"}>{"".join(excerpts)}</p>')
    return Panes(mark_safe("\n".join(article)), mark_safe("\n".join(extract)))
