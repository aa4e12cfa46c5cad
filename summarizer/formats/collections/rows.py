"""One article of a collection, whatever kind of file it came from."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from summarizer.engine.document import Roles
from summarizer.engine.languages import all_languages, get_language
from summarizer.engine.messages import InputError, Message
from summarizer.formats.article import read_article, read_beside
from summarizer.formats.cleaning import one_line
from summarizer.formats.copy import Copy, Origin
from summarizer.formats.field_names import KINDS, plain_name
from summarizer.formats.limits import MAX_ROWS
from summarizer.formats.roles import carry_roles

_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NAME\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|SPILL!|ERROR!)")
_WHOLE_NUMBER = re.compile(r"(\d{1,6})(?:[.,]00?)?")
_GOLD = {name: name for name in ("extractive", "abstractive", "headline")}
_HTML_TAG = re.compile(r"</(?:p|div|span|a|b|i|em|strong|li|h[1-6])>|<br ?/?>", re.IGNORECASE)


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

    @property
    def fingerprint(self) -> str:
        """Equal for the same article, wherever it stands and whatever its references."""
        return hashlib.sha256(json.dumps([self.title, self.text]).encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class BadRow:
    number: int
    cause: Message
    id: str = ""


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
    references: Sequence[tuple[str, str]],
    font: str | None,
    notices: Sequence[Message] = (),
) -> Row | BadRow:
    """`cells` are by field, and `references` are pairs of author and text."""
    try:
        article = _read_cell(cells.get("text", ""), font, read_article)
        title = _read_cell(cells.get("title", ""), article.font)
        copies = [(author, _read_cell(text, article.font)) for author, text in references]
        if tag := _HTML_TAG.search(article.text):
            notices = [*notices, Message("HTML such as %(tag)s was read as text. Export plain text.", tag=tag[0])]
        return make_row(number, cells, article, title, copies, notices)
    except InputError as error:
        return BadRow(number, error.message, one_line(cells.get("id", "")))


def make_row(
    number: int,
    cells: Mapping[str, str],
    article: Copy,
    title: Copy | None,
    references: Sequence[tuple[str, Copy]],
    notices: Sequence[Message] = (),
) -> Row:
    copies = [article, *([title] if title else []), *(copy for _, copy in references)]
    if not article.text.strip():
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
    filled = [(author, copy.text.strip()) for author, copy in references if copy.text.strip()]
    return Row(
        number=number,
        id=one_line(cells.get("id", "")) or str(number),
        title=one_line(title.text) or None if title else None,
        text=article.text.strip(),
        original=article.original,
        language=_language_code(one_line(cells.get("language", ""))),
        kind=kind,
        references=tuple(text for _, text in filled),
        notices=tuple(dict.fromkeys(notices)),
        authors=tuple(one_line(author) for author, _ in filled),
        gold=gold,
        sentences=int(sentences[1]) or None if sentences else None,
        font=article.font,
        roles=carry_roles(article.text, article.roles, article.text.strip()),
        origin=article.origin,
    )


def _read_cell(cell: str, font: str | None, read: Callable[..., Copy] = read_beside) -> Copy:
    if _SPREADSHEET_ERROR.fullmatch(cell.strip()):
        raise InputError("A cell holds the spreadsheet error %(error)s. Put the text in its place.", error=cell.strip())
    if not cell.strip():
        return Copy("", cell)
    return read(cell, font=font)


def _language_code(named: str) -> str | None:
    name = plain_name(re.split("[-_(]", named)[0]).replace("panjabi", "punjabi")
    if name in ("", "auto"):
        return None
    for code, language in all_languages().items():
        if name in (code, plain_name(language.name), plain_name(language.native_name)):
            return code
    return get_language(named[:40]).code  # which refuses it
