"""JSONL: one object a line, under the same names as a table's columns. A JSON list of objects is read alike."""

import json
import re
from collections.abc import Iterator

from summarizer.engine.messages import InputError, Message
from summarizer.formats.collections.names import DETAIL, author_named, field_named
from summarizer.formats.collections.rows import BadRow, Row, refuse_if_too_many, row_of_cells

# Only these end a line: JSON strings may hold the other line breaks of Unicode as they are.
_LINE = re.compile(r"([^\r\n]*+)(?:\r\n?|\n|\Z)")
_LIST = re.compile(r"\s*\[")


def read_json_lines(text: str) -> Iterator[Row | BadRow]:
    if _LIST.match(text) and isinstance(entries := _parse(text), list):
        refuse_if_too_many(len(entries))
        return (_row(number, entry) for number, entry in enumerate(entries, 1))
    for count, _ in enumerate(_lines(text), 1):
        refuse_if_too_many(count)
    if text[:20].lstrip().startswith(("{\n", "{\r")) and isinstance(entry := _parse(text), dict):
        return iter([_row(1, entry)])
    return (_row(number, _parse(line)) for number, line in _lines(text))


def _lines(text: str) -> Iterator[tuple[int, str]]:
    return ((number, line[1]) for number, line in enumerate(_LINE.finditer(text), 1) if line[1].strip())


def _parse(text: str) -> object:
    try:
        return json.loads(text.strip("\ufeff, \t"), strict=False, parse_constant=lambda name: None)
    except (ValueError, RecursionError):
        return None


def _row(number: int, entry: object) -> Row | BadRow:
    if not isinstance(entry, dict):
        return BadRow(number, Message("The line is not a whole JSON object. Write one object a line."))
    keys: dict[str, list[str]] = {}
    for key, value in entry.items():
        if (field := field_named(key)) and field != DETAIL and value not in (None, ""):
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
    return row_of_cells(number, cells, references)


def _references(key: str, value: object) -> Iterator[tuple[str, str]]:
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, dict):
            yield str(item.get("author") or ""), _text(key, item.get("text"))
        elif item is not None:
            yield author_named(key), _text(key, item)


def _text(key: str, value: object) -> str:
    """A list of strings is a text's sentences or paragraphs."""
    lines = value if isinstance(value, list) else [value]
    if not all(isinstance(line, str) for line in lines):
        raise InputError("The value of “%(key)s” is not text. Write it as a string.", key=key)
    return "\n".join(map(str, lines))
