"""JSONL: one object a line, under the same names as a table's columns. A JSON list of objects is read alike."""

import json
import re
from collections.abc import Iterator
from typing import TextIO

from summarizer.engine.messages import InputError, Message
from summarizer.formats.collections.columns import IGNORE, SHEET, Columns, field_of, is_label
from summarizer.formats.collections.rows import BadRow, Counted, Row, Written, count_within_limit, row_of_cells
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
        fields = {key: field for key in entry if (field := field_named(key)) and field not in overruled}
        fields |= {key: chosen[key] for key in entry if key in chosen}
        unread = [
            key for key in entry if key not in {*fields, *told} and not field_named(key) and _is_prose(entry[key])
        ]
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
            if field in ("text", "title"):
                if key != field and len(named) > 1:
                    names = ", ".join(f"“{name}”" for name in named)
                    raise InputError("The keys %(names)s may mean the same. Keep one of them.", names=names)
                cells[field] = _text(key, entry[key])
            elif isinstance(entry[key], str | int | float):
                cells[field] = str(entry[key]).removesuffix(".0" if isinstance(entry[key], float) else "")
    except InputError as error:
        return BadRow(number, error.message)
    return row_of_cells(number, cells, references, font, notices)


def _not_read(key: str) -> Message:
    return Message(
        "The key “%(name)s” was not read. If it holds summaries, add “summary” to it.", name=key[:LONGEST_NAME]
    )


def _is_prose(value: object) -> bool:
    return isinstance(value, str) and not is_label(value)


def _references(key: str, value: object) -> Iterator[Written]:
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, dict):
            yield Written(key, str(item.get("author") or ""), _text(key, item.get("text") or item.get("summary")))
        elif item is not None:
            yield Written(key, author_named(key), _text(key, item))


def _text(key: str, value: object) -> str:
    """A list of strings is a text's sentences or paragraphs."""
    lines = value if isinstance(value, list) else [value]
    if not all(isinstance(line, str) for line in lines):
        raise InputError("The value of “%(key)s” is not text. Write it as a string.", key=key)
    return "\n".join(map(str, lines))
