"""One article of a collection, whatever kind of file it came from."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple, Self

from summarizer.engine.document import Roles
from summarizer.engine.languages import all_languages, get_language
from summarizer.engine.messages import InputError, Message
from summarizer.formats.article import read_article
from summarizer.formats.cleaning import one_line
from summarizer.formats.collections.cells import is_placeholder, read_cell
from summarizer.formats.copy import Copy, Origin
from summarizer.formats.field_names import KINDS, plain_name
from summarizer.formats.limits import MAX_ROWS
from summarizer.formats.roles import carry_roles

_WHOLE_NUMBER = re.compile(r"(\d{1,6})(?:[.,]00?)?")
_GOLD = {name: name for name in ("extractive", "abstractive", "headline")}


class Written(NamedTuple):
    """A reference as the file has it."""

    source: str  # its column, key or file
    author: str
    text: str | None  # None for a JSON value that is no text


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # from 1: the spreadsheet's row, the JSONL's line, or the place among the documents
    id: str  # as the file gives it, else the number
    title: str | None
    text: str
    original: str  # before cleaning or font conversion
    language: str | None
    kind: str | None  # news or story
    references: tuple[str, ...]
    notices: tuple[Message, ...] = ()
    authors: tuple[str, ...] = ()  # one for each reference; empty where the file names none
    gold: str | None = None  # what the references are: extractive, abstractive or headline
    sentences: int | None = None  # their length
    font: str | None = None  # the pre-Unicode font that the text was converted from
    roles: Roles = ()
    origin: Origin = field(default_factory=Origin)
    sources: tuple[str, ...] = ()  # for each reference, its column, key or file
    left_out: tuple[str, ...] = ()  # those that gave no usable reference; a notice has the cause of each

    def with_reference(self, source: str, author: str, read: Callable[[], Copy]) -> Self:
        """One that cannot be used is named, and the article and its other references still go in."""
        try:
            copy = read()
        except InputError as error:
            return self.leaving_out(source, error.message)
        text = copy.text.strip()
        if not any(map(str.isalpha, text)) or is_placeholder(text):
            return self.leaving_out(source, Message("“%(text)s” is not a summary.", text=text[:40]))
        return replace(
            self,
            references=(*self.references, text),
            authors=(*self.authors, one_line(author)),
            sources=(*self.sources, one_line(source)),
            notices=tuple(dict.fromkeys((*self.notices, *copy.notices))),
        )

    def leaving_out(self, source: str, cause: Message) -> Self:
        notice = Message("The reference in “%(source)s” was left out. %(cause)s", source=one_line(source), cause=cause)
        return replace(self, left_out=(*self.left_out, one_line(source)), notices=(*self.notices, notice))

    @property
    def fingerprint(self) -> str:
        """Equal for the same article, wherever it stands and whatever its references."""
        return hashlib.sha256(json.dumps([self.title, self.text]).encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class BadRow:
    number: int
    cause: Message
    id: str = ""
    left_out: tuple[str, ...] = ()  # the summary files that go with it


Counted = Callable[[int], object]  # told how many rows to expect, before the first is given out


def refuse_if_too_many(rows: int) -> None:
    if rows > MAX_ROWS:
        raise InputError("The collection has more than %(limit)s rows. Split it into parts.", limit=f"{MAX_ROWS:,}")


def count_within_limit(rows: Iterable[object]) -> int:
    count = 0
    for count, _ in enumerate(rows, 1):
        refuse_if_too_many(count)
    return count


def row_of_cells(
    number: int,
    cells: Mapping[str, str],
    references: Sequence[Written],
    font: str | None,
    notices: Sequence[Message] = (),
) -> Row | BadRow:
    """`cells` are by field."""
    cells = {name: cell for name, cell in cells.items() if name in ("id", "text") or not is_placeholder(cell)}
    try:
        article = read_cell(cells.get("text", ""), font, read_article)
        row = make_row(number, cells, article, read_cell(cells.get("title", ""), article.font), notices)
    except InputError as error:
        return BadRow(number, error.message, one_line(cells.get("id", "")))
    for source, author, text in references:
        if text is None:
            row = row.leaving_out(source, not_text(source).message)
        elif text.strip():
            row = row.with_reference(source, author, partial(read_cell, text, article.font))
    return row


def not_text(key: str) -> InputError:
    return InputError("The value of “%(key)s” is not text. Write it as a string.", key=key)


def make_row(
    number: int, cells: Mapping[str, str], article: Copy, title: Copy | None = None, notices: Sequence[Message] = ()
) -> Row:
    copies = [article, *([title] if title else [])]
    if not article.text.strip() or (is_placeholder(article.text) and plain_name(article.text)):
        raise InputError("The row has no article text. Fill it in or remove the row.")
    notices = [*notices, *(notice for copy in copies for notice in copy.notices)]
    kind = KINDS.get(plain_name(named := one_line(cells.get("kind", ""))))
    if named and not kind:
        notices.append(Message("The kind “%(kind)s” is neither news nor story, and was left out.", kind=named[:40]))
    gold = _GOLD.get(plain_name(named := one_line(cells.get("gold", ""))))
    if named and not gold:
        notices.append(
            Message("“%(value)s” is not extractive, abstractive or headline, and was left out.", value=named[:40])
        )
    sentences = _WHOLE_NUMBER.fullmatch(named := one_line(cells.get("sentences", "")))
    if named and not sentences:
        notices.append(Message("“%(value)s” is not a number of sentences, and was left out.", value=named[:40]))
    return Row(
        number=number,
        id=one_line(cells.get("id", "")) or str(number),
        title=one_line(title.text) or None if title else None,
        text=article.text.strip(),
        original=article.original,
        language=_language_code(one_line(cells.get("language", ""))),
        kind=kind,
        references=(),
        notices=tuple(dict.fromkeys(notices)),
        gold=gold,
        sentences=int(sentences[1]) or None if sentences else None,
        font=article.font,
        roles=carry_roles(article.text, article.roles, article.text.strip()),
        origin=article.origin,
    )


def _language_code(named: str) -> str | None:
    name = plain_name(re.split("[-_(]", named)[0]).replace("panjabi", "punjabi")
    if name in ("", "auto"):
        return None
    for code, language in all_languages().items():
        if name in (code, plain_name(language.name), plain_name(language.native_name)):
            return code
    return get_language(named[:40]).code  # which refuses it
