"""An article's sentences as the templates need them."""

import re
from collections.abc import Iterable
from html import escape
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from summarizer.engine import Document, Sentence
from summarizer.engine.document import LINE_BREAKS
from summarizer.engine.words.tokens import count_words
from summarizer.services.drafts.fit import Count
from summarizer.services.drafts.workspace import Workspace
from summarizer.services.merging.reports import sources_of

_LINE_BREAK = re.compile(rf"\s*[{LINE_BREAKS}]\s*")
_BLOCK = 30  # sentences: about a screenful


class Panes(NamedTuple):
    article: SafeString
    extract: SafeString


def count_of_article(document: Document) -> Count:
    texts = [sentence.text for sentence in document.sentences]
    return Count(len(texts), sum(map(count_words, texts)), sum(map(len, texts)))


def pins(workspace: Workspace) -> dict[int, str]:
    own = workspace.marks.pins(workspace.document)
    return dict.fromkeys(own.dropped, "drop") | dict.fromkeys(own.kept, "keep")


def panes(workspace: Workspace) -> Panes:
    """Built here because a template loop costs several times the whole summary. The user's own text is escaped."""
    sentences = workspace.document.sentences
    chosen, pinned = {sentence.index for sentence in workspace.chosen}, pins(workspace)
    article, extract, label = [], [], escape(_("More for this sentence"))
    names = _report_names(workspace)
    for sentence in sentences:
        n, role, text = sentence.index, sentence.role, _with_strikes(sentence, chosen)
        aside = " data-aside" * (n in workspace.document.set_aside or n in workspace.document.outline)  # uncounted
        source = f' data-source="{sentence.source + 1}"' if workspace.document.reports else ""
        name = names.pop(sentence.source, "")
        article.append(
            f'{name}<span id="s{n}"{source} class="sentence {role}" role="button" '
            f'aria-pressed="{str(n in chosen).lower()}" '
            f'tabindex="{-1 if n else 0}" data-role="{role}"{aside} data-span="{sentence.start}-{sentence.end}" '
            f'data-pin="{pinned.get(n, "")}">{f"<mark>{text}</mark>" if n in chosen else text}</span>'
            f'<button class="handle" tabindex="{-1 if n else 0}" aria-haspopup="true" aria-label="{label}"></button> '
        )
        published = escape(sentence.published(chosen)) if n in chosen else ""
        extract.append(f'<span id="x{n}"{source} class="excerpt {role}">{published} </span>' if published else "")
    paragraphs = [[s.index for s in group] for _number, group in groupby(sentences, attrgetter("paragraph"))]
    return Panes(_arrange("article", article, paragraphs), _arrange("extract", extract, paragraphs))


def _report_names(workspace: Workspace) -> dict[int, str]:
    """By source, what stands before each report of a merged article."""
    labels = (escape(source.label) for source in sources_of(workspace.article.revision))
    return {n: f'<b class="report-name" data-number="{n + 1}">{label}</b>' for n, label in enumerate(labels)}


def _with_strikes(sentence: Sentence, chosen: set[int]) -> str:
    if not sentence.strikes:
        return escape(sentence.unwrapped)

    def part(start: int, end: int) -> str:
        return escape(_LINE_BREAK.sub(" ", sentence.text[start - sentence.start : end - sentence.start]))

    html: list[str] = []
    position = sentence.start
    for strike in sentence.strikes:
        start, end = strike.span
        state = "restored" if strike.is_restored else "struck" if strike.applies(chosen) else "needed"
        unless = "" if strike.unless is None or strike.is_restored else f' data-unless="{strike.unless}"'
        html += part(position, start), f'<span data-strike="{state}" data-span="{start}-{end}"{unless}>'
        html += part(start, end), "</span>"
        position = end
    return "".join(html) + part(position, sentence.end)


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
