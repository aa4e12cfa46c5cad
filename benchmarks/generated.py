"""Any number of different articles, each a random draw of the bundled samples' sentences."""

import json
import random
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from summarizer.engine import analyze

_SAMPLES = Path(__file__).resolve().parents[1] / "fixtures" / "samples"
_LANGUAGES = ("pa", "mr")


@cache
def _sentences(language: str) -> list[str]:
    documents = (analyze(path.read_text("utf-8"), language) for path in sorted(_SAMPLES.glob(f"{language}-*.txt")))
    return [sentence.text for document in documents for sentence in document.sentences if sentence.role == "body"]


def article(number: int, sentences: int = 15) -> dict[str, str]:
    """A collection's row. Its reference is its first and third sentences."""
    drawn = random.Random(number).sample(_sentences(_LANGUAGES[number % 2]), sentences)
    title = " ".join([*drawn[0].split()[:3], str(number)])
    return {"id": str(number), "title": title, "text": " ".join(drawn), "summary": f"{drawn[0]} {drawn[2]}"}


def json_lines(rows: Iterable[object]) -> bytes:
    return b"".join(json.dumps(row, ensure_ascii=False).encode() + b"\n" for row in rows)
