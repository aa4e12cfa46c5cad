"""Summaries written one after another, as text, JSON or a table."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, BinaryIO

from summarizer.engine import Message
from summarizer.formats.exports import TABLE_FORMATS, write_table

FORMATS = ("text", "json", *TABLE_FORMATS)
_HEADER = ("file", "row", "id", "title", "language", "method", "ratio", "summary", "notices", "error")


@dataclass(frozen=True)
class Result:
    place: str
    values: dict[str, Any]  # where the article is from, then its summary or the error

    @property
    def error(self) -> str | None:
        return self.values.get("error")

    @property
    def notices(self) -> list[str]:
        return self.values.get("notices", [])


def write_results(file: BinaryIO, format: str, results: Iterable[Result], is_single: bool) -> list[Message]:
    if format in TABLE_FORMATS:
        cells = ({**r.values, "summary": r.values.get("text"), "notices": " ".join(r.notices) or None} for r in results)
        return write_table(file, format, _HEADER, ([row.get(name) for name in _HEADER] for row in cells))
    (_write_json if format == "json" else _write_text)(file, results, is_single)
    return []


def _write_text(file: BinaryIO, results: Iterable[Result], is_single: bool) -> None:
    for n, result in enumerate(result for result in results if not result.error):
        heading = "" if is_single else ("\n" if n else "") + f"==> {result.place} <==\n"
        file.write(f"{heading}{result.values['text']}\n".encode(errors="replace"))
        file.flush()


def _write_json(file: BinaryIO, results: Iterable[Result], is_single: bool) -> None:
    """One object for one document, and otherwise a list with an object a line."""
    file.write(b"" if is_single else b"[\n")
    for n, result in enumerate(results):
        text = json.dumps(result.values, ensure_ascii=False, indent=2 if is_single else None)
        file.write((b",\n" if n else b"") + text.encode(errors="replace"))
    file.write(b"\n" if is_single else b"\n]\n")
