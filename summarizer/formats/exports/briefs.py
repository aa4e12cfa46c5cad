"""The final text of an extract, as every export sees it."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime

from summarizer.engine.languages import get_language
from summarizer.engine.messages import InputError
from summarizer.engine.segmenting.sentences import split_sentences
from summarizer.formats.cleaning import one_line, unify_line_ends

_TITLE_WORDS = 8


@dataclass(frozen=True, slots=True)
class Headline:
    text: str


@dataclass(frozen=True, slots=True)
class Paragraph:
    sentences: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


@dataclass(frozen=True, slots=True)
class Brief:
    language: str
    blocks: tuple[Headline | Paragraph, ...]
    title: str | None  # names the document in its properties; only the blocks are its text
    created: datetime

    @property
    def name(self) -> str:
        """The title, else the opening headline, else the first few words."""
        first = self.blocks[0]
        return self.title or (
            first.text if isinstance(first, Headline) else " ".join(first.text.split()[:_TITLE_WORDS])
        )


def make_brief(
    text: str,
    language: str,
    headlines: Collection[str] = (),
    title: str | None = None,
    created: datetime | None = None,
) -> Brief:
    """Each line is a paragraph, or a headline if it is one of `headlines`."""
    rules = get_language(language)
    headline_lines = set(map(one_line, headlines))
    blocks: list[Headline | Paragraph] = []
    for line in filter(None, map(one_line, unify_line_ends(text).split("\n"))):
        if line in headline_lines:
            blocks.append(Headline(line))
        else:
            blocks.append(Paragraph(tuple(line[start:end] for start, end in split_sentences(line, rules))))
    if not blocks:
        raise InputError("The extract is empty, so there is nothing to export. Keep at least one sentence.")
    return Brief(language, tuple(blocks), one_line(title or "") or None, created or datetime.now(UTC))
