"""Reading the corpora that the shipped models are fitted on: JSON Lines files named LANGUAGE.PUBLISHER.jsonl."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from summarizer.engine.messages import InputError
from summarizer.engine.training.examples import Example

FOLDS = 4  # for rows that name none


@dataclass(frozen=True)
class Row:
    example: Example
    corpus: str
    publisher: str
    fold: int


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
            yield Row(example, path.stem, path.stem.rpartition(".")[2], row.get("fold", number % FOLDS))
