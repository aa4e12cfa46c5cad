"""How many merged briefs an editor would publish as they are, by model-made labels.

python -m benchmarks.merges CORPUS.jsonl ... --readings FILE ... --models FOLDER

FOLDER has the models that `summarizer.fitting --keep` wrote: each report is judged by one that was not fitted on it.
A row of repeats.jsonl has the `ids` of one event's reports, and pairs of [report, piece] that tell the same fact.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from summarizer.engine import Document
from summarizer.engine.lengths import Length
from summarizer.engine.merging.joining import Report, analyze_reports
from summarizer.engine.methods import Ranker
from summarizer.engine.methods.choosing import Chooser
from summarizer.engine.ranking import Ranking
from summarizer.engine.selection import Selector
from summarizer.fitting.corpora import articles_by_id
from summarizer.fitting.readings import LABELS_FILE, Reading, read_readings

_EVENTS_FILE = Path(__file__).with_name("repeats.jsonl")
_WORDS = 60, 120, 180
_COLUMNS = "fit", "no main", "junk", "need", "repeat", "across", "others", "several"
_KEY = """repeat: within a report. across: between two. others: the later reports' main facts that are told.
several: draws on more than one report. The rules were set on the odd events."""

Piece = tuple[str, int]  # a report's id, and a number


@dataclass(frozen=True)
class _Unfitted(Ranker):
    by_text: tuple[tuple[str, Path], ...] = ()

    def choose(self, document: Document) -> Chooser:
        return Ranker(profile=dict(self.by_text)[document.text]).choose(document)


def _measures(reports: Sequence[Reading], chosen: set[Piece], repeats: Sequence[set[Piece]]) -> list[float]:
    """Another report may tell a main fact, but a need must be met in the sentence's own."""
    told = chosen.union(*(pair for pair in repeats if pair & chosen))

    def faults(pieces: set[Piece]) -> np.ndarray:
        return np.array([r.faults({n for name, n in pieces if name == r.id}, Length("sentences", 1)) for r in reports])

    untold, (_, junk, need, repeat, _) = faults(told)[:, 0], faults(chosen).any(axis=0)
    found = [untold[0], junk, need, repeat, any(pair <= chosen for pair in repeats)]
    return [not any(found), *found, 1 - untold[1:].mean(), len({name for name, _ in chosen}) > 1]


def _briefs(reports: Sequence[Reading], models: Path) -> Iterator[set[Piece]]:
    document = analyze_reports([Report(report.text, report.title) for report in reports], reports[0].language)
    ranker = _Unfitted(by_text=tuple((r.text, models / f"without-fold-{r.fold}.npz") for r in reports))
    pieces = [
        {(report.id, n) for n, piece in enumerate(report.pieces, 1) if sentence.index in part.sentences_at([piece])}
        for report, part in zip(reports, document.reports, strict=True)
        for sentence in part.sentences
    ]
    selector = Selector(Ranking(document, ranker))
    for words in _WORDS:
        yield {piece for sentence in selector.select(Length("words", words))[0] for piece in pieces[sentence.index]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", nargs="+", type=Path)
    parser.add_argument("--readings", nargs="+", type=Path, default=[], metavar="FILE")
    parser.add_argument("--models", type=Path, required=True, metavar="FOLDER")
    options = parser.parse_args()
    articles = articles_by_id(options.corpora)
    readings = {each.id: each for path in (LABELS_FILE, *options.readings) for each in read_readings(path, articles)}
    events = list(map(json.loads, _EVENTS_FILE.read_bytes().splitlines()))
    print(" " * 36, *(f"{column:>8}" for column in _COLUMNS))
    for half, some in (("odd", events[::2]), ("even", events[1::2])):
        rows = []
        for event in some:
            reports = [readings[name] for name in event["ids"]]
            repeats = [{(event["ids"][report], n) for report, n in pair} for pair in event["repeats"]]
            for first in range(len(reports)):  # each leads in its turn
                turned = reports[first:] + reports[:first]
                rows.append([_measures(turned, chosen, repeats) for chosen in _briefs(turned, options.models)])
        for words, shares in zip(_WORDS, 100 * np.mean(rows, axis=0), strict=True):
            print(f"{f'{half} events, {len(rows)} briefs, {words} words':36}", *(f"{share:8.0f}" for share in shares))
    print(_KEY)


if __name__ == "__main__":
    main()
