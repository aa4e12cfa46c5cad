"""Reading the corpora that the shipped models are fitted on: JSON Lines files named LANGUAGE.PUBLISHER.jsonl."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from summarizer.engine.messages import InputError
from summarizer.engine.training.examples import Example

FOLDS = 4  # for rows that name none


@dataclass(frozen=True)
class Row:
    example: Example
    corpus: str
    publisher: str
    fold: int


def publisher_of(name: str) -> str:
    """From a corpus's name or an article's id: pa.indicnews_fragments.test3 is by indicnews."""
    return name.split(".")[:2][-1].partition("_")[0]


def read_corpus(path: Path) -> Iterator[Row]:
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                row = json.loads(line)
                if not isinstance(row["summaries"], list):
                    raise TypeError
                # Where the reference is the headline, the model must not see it.
                title = None if row.get("gold") == "headline" else row.get("title")
                example = Example(row["text"], row["lang"], title, tuple(row["summaries"]), row.get("sentences"))
            except (ValueError, KeyError, TypeError, AttributeError):
                raise InputError(
                    "Line %(number)s of %(path)s is not a JSON object with text, lang and a list of summaries.",
                    number=number,
                    path=path,
                ) from None
            yield Row(example, path.stem, publisher_of(path.stem), row.get("fold", number % FOLDS))


def articles_by_id(paths: Iterable[Path]) -> dict[str, dict[str, Any]]:
    """For joining labels to. Lines that are not articles with an id are left for `read_corpus` to refuse."""
    found = {}
    for path in paths:
        for line in path.read_bytes().splitlines():
            with suppress(ValueError, KeyError, TypeError):
                row = json.loads(line)
                found[row["id"]] = row
    return found
