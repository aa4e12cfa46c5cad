"""Articles labelled as an editor reads them, and what is wrong with an extract by those labels.

The project's own labels are model-labelled. They hold no text, and are joined to the corpora by id.
"""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from summarizer.engine import Document, InputError, Sentence, analyze
from summarizer.engine.document import Span
from summarizer.engine.lengths import Length
from summarizer.engine.words.tokens import count_words
from summarizer.fitting.corpora import publisher_of

LABELS_FILE = Path(__file__).with_name("labels.jsonl")
LENGTHS = (Length("words", 60), Length("words", 120), Length("ratio", 0.3))


class Faults(NamedTuple):
    main: bool  # the main fact is missing
    junk: bool
    need: bool  # a sentence needs one that is missing
    repeat: bool
    short: bool  # under half the length of the editor's own extract


@dataclass(frozen=True)
class Reading:
    """Labels name pieces, counted from 1. A piece is a span, so the labels outlive the splitter that cut it."""

    id: str
    language: str
    title: str
    text: str
    fold: int
    pieces: Sequence[Span]
    junk: Collection[int]
    needs: Mapping[int, Sequence[Collection[int]]]  # any one piece of a group meets that need
    main: Sequence[Collection[int]]  # a group for each fact
    repeats: Sequence[Collection[int]]
    order: Sequence[int]  # in which the editor's own extract grows

    @classmethod
    def of(cls, row: Mapping[str, Any]) -> "Reading":
        pieces = [Span(*piece) for piece in row["pieces"]]
        needs = {int(piece): groups for piece, groups in row["needs"].items()}
        article = row["id"], row["lang"], row["title"], row["text"], row["fold"]
        return cls(*article, pieces, row["junk"], needs, row["main"], row["repeats"], row["order"])

    @property
    def publisher(self) -> str:
        return publisher_of(self.id)

    @cached_property
    def document(self) -> Document:
        return analyze(self.text, self.language, self.title)

    def pieces_of(self, sentences: Iterable[Sentence]) -> set[int]:
        return {piece for sentence in sentences for piece in self._pieces_by_sentence[sentence.index]}

    def first_pieces(self, length: Length) -> set[int]:
        return set(self._beginning(range(1, len(self.pieces) + 1), length))

    def editors_pieces(self, length: Length) -> set[int]:
        """As much of the order as fits, cut back to where no need is open."""
        beginning = self._beginning(self.order, length)
        closed = (set(beginning[:n]) for n in range(len(beginning), 0, -1) if not self._hangs(set(beginning[:n])))
        return next(closed, set(beginning))

    def faults(self, chosen: set[int], length: Length) -> Faults:
        return Faults(
            main=any(map(chosen.isdisjoint, self.main)),
            junk=not chosen.isdisjoint(self.junk),
            need=self._hangs(chosen),
            repeat=any(len(chosen.intersection(pair)) > 1 for pair in self.repeats),
            short=self._words(chosen) < self._words(self.editors_pieces(length)) / 2,
        )

    def match(self, chosen: set[int], length: Length) -> float:
        """F against the editor's own extract, with pieces weighed by their words."""
        editors = self.editors_pieces(length)
        return 2 * self._words(chosen & editors) / (self._words(chosen) + self._words(editors))

    @cached_property
    def _pieces_by_sentence(self) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in self.document.sentences]
        for number, piece in enumerate(self.pieces, 1):
            for index in self.document.sentences_at([piece]):
                found[index].append(number)
        return found

    @cached_property
    def _sizes(self) -> list[int]:
        return [count_words(self.text[start:end]) for start, end in self.pieces]

    def _words(self, pieces: Iterable[int]) -> int:
        return sum(self._sizes[piece - 1] for piece in pieces)

    def _hangs(self, chosen: set[int]) -> bool:
        return any(chosen.isdisjoint(group) for piece in chosen for group in self.needs.get(piece, ()))

    def _beginning(self, order: Sequence[int], length: Length) -> Sequence[int]:
        if length.unit == "ratio":
            count = int(length.amount * len(self.pieces) + 0.5)
        elif length.unit == "sentences":
            count = int(length.amount)
        else:
            count = sum(self._words(order[:end]) <= length.amount for end in range(1, len(order) + 1))
        return order[: max(1, count)]


def read_readings(path: Path, articles: Mapping[str, Mapping[str, Any]]) -> Iterator[Reading]:
    """A row without a `text` takes it from the article of its id, and is passed over if there is none."""
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            row = json.loads(line) if line.strip() else None
            if row and "text" in row:
                yield Reading.of(row)
            elif row and row["id"] in articles:
                yield Reading.of(_joined(row, articles[row["id"]]))
        except InputError:
            raise
        except (ValueError, KeyError, TypeError, AttributeError):
            raise InputError(
                "Line %(number)s of %(path)s is not a labelled article.", number=number, path=path
            ) from None


def _joined(labels: Mapping[str, Any], article: Mapping[str, Any]) -> dict[str, Any]:
    text = article["text"]
    for start, end, stop in reversed(labels.get("inserts", ())):  # for a corpus that has lost its stops
        text = text[:start] + stop + text[end:]
    if crc32(text.encode()) != labels["crc32"]:
        raise InputError("The text of %(id)s is not the one that was labelled.", id=labels["id"])
    return {**article, **labels, "text": text}
