"""JSONL: one object a line, under the same names as a table's columns. A JSON list of objects is read alike."""

import json
import re
from collections.abc import Iterator
from typing import TextIO

from summarizer.engine.messages import InputError, Message
from summarizer.formats.cleaning import mark_half_characters
from summarizer.formats.collections.columns import IGNORE, SHEET, Columns, field_holding, field_of, may_be_summary
from summarizer.formats.collections.rows import (
    BadRow,
    Counted,
    Row,
    Written,
    count_within_limit,
    not_text,
    row_of_cells,
)
from summarizer.formats.field_names import DETAIL, LONGEST_NAME, author_named, field_named

_LAID_OUT = re.compile(r"^[\[ \t]*\{[ \t]*[\r\n]", re.MULTILINE)  # an object over many lines
_OPENING = 1000  # characters


def read_json_lines(
    text: TextIO, columns: Columns | None, counted: Counted, font: str | None
) -> Iterator[Row | BadRow]:
    """`columns` may name a field's key."""
    chosen = {key: field_of(name) for name, key in (columns or {}).items() if isinstance(key, str) and name != SHEET}
    overruled = {field_of(name) for name, key in (columns or {}).items() if not isinstance(key, int)} - {"reference"}
    told: set[str] = set()  # each unread key is named once

    def row(number: int, entry: object) -> Row | BadRow:
        if not isinstance(entry, dict):
            return BadRow(number, Message("The line is not a whole JSON object. Write one object a line."))
        entry = {mark_half_characters(key): value for key, value in entry.items()}  # a notice may quote it
        named = {key: field_holding(key, _strings(entry[key])) for key in entry}
        fields = {key: field for key, field in named.items() if field and field not in overruled}
        fields |= {key: chosen[key] for key in entry if key in chosen}
        others = (key for key in entry if key not in chosen and key not in told)
        unread = [key for key in others if any(may_be_summary(key, text) for text in _strings(entry[key]))]
        found = _row(number, entry, fields, font, list(map(_not_read, unread)))
        told.update(unread if isinstance(found, Row) else ())
        return found

    if (entries := _whole_file(text)) is not None:
        counted(count_within_limit(entries))
        return (row(number, entry) for number, entry in enumerate(entries, 1))
    counted(count_within_limit(_lines(text)))
    return (row(number, _parse(line)) for number, line in _lines(text))


def _whole_file(text: TextIO) -> list[object] | None:
    """The entries of a file that is one list or one object. None if it is to be read by lines."""
    text.seek(0)
    opening = text.read(_OPENING)
    is_laid_out = _LAID_OUT.search(opening)
    if not is_laid_out and not opening.lstrip().startswith("["):
        return None
    whole = _parse(opening + text.read())
    if whole is None and is_laid_out:
        raise InputError("The JSON has a mistake in it, or is cut short. Correct it, or write one object a line.")
    return whole if whole is None or isinstance(whole, list) else [whole]


def _lines(text: TextIO) -> Iterator[tuple[int, str]]:
    text.seek(0)
    return ((number, line) for number, line in enumerate(text, 1) if line.strip())


def _parse(text: str) -> object:
    try:
        return json.loads(text.strip("\ufeff, \t\r\n"), strict=False, parse_constant=lambda name: None)
    except (ValueError, RecursionError):
        return None


def _row(
    number: int, entry: dict[str, object], fields: dict[str, str], font: str | None, notices: list[Message]
) -> Row | BadRow:
    keys: dict[str, list[str]] = {}
    for key, field in fields.items():
        if field not in (DETAIL, IGNORE) and entry[key] not in (None, ""):
            keys.setdefault(field, []).append(key)
    try:
        references = [pair for key in keys.pop("reference", []) for pair in _references(key, entry[key])]
        cells = {}
        for field, named in keys.items():
            key = field if field in named else named[0]
            if field in ("text", "title") and key != field and len(named) > 1:
                names = ", ".join(f"“{name}”" for name in named)
                raise InputError("The keys %(names)s may mean the same. Keep one of them.", names=names)
            if field == "text" or (field == "title" and not isinstance(entry[key], int | float)):
                if (text := _text(entry[key])) is None:
                    raise not_text(key)
                cells[field] = text
            elif isinstance(entry[key], str | int | float):
                cells[field] = str(entry[key]).removesuffix(".0" if isinstance(entry[key], float) else "")
    except InputError as error:
        return BadRow(number, error.message)
    return row_of_cells(number, cells, references, font, notices)


def _not_read(key: str) -> Message:
    return Message(
        "The key “%(name)s” was not read. If it holds summaries, add “summary” to it.", name=key[:LONGEST_NAME]
    )


def _strings(value: object) -> Iterator[str]:
    """All that it holds, however deep."""
    waiting = [value]
    while waiting:
        if isinstance(one := waiting.pop(), str):
            yield one
        elif isinstance(one, list | dict):
            waiting += one.values() if isinstance(one, dict) else one


def _references(key: str, value: object) -> Iterator[Written]:
    """Each is a text, an object with a text and its author, or an object of texts by their authors."""
    for item in value if isinstance(value, list) else [value]:
        if not isinstance(item, dict):
            yield Written(key, author_named(key), _text(item))
        elif named := [name for name in item if field_named(name) in ("text", "reference")]:
            author = str(item.get("author") or item.get("name") or "")
            yield from (Written(key, author or author_named(name), _text(item[name])) for name in named)
        else:
            yield from (Written(f"{key}: {name}", name, _text(text)) for name, text in item.items())


def _text(value: object) -> str | None:
    """A list of strings is a text's sentences or paragraphs."""
    lines = value if isinstance(value, list) else [] if value is None else [value]
    return "\n".join(map(str, lines)) if all(isinstance(line, str) for line in lines) else None
