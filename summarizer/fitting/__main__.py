"""Fit the `learned` model and the `weighted` method's weights, and report how they score on unseen articles."""

import argparse
import json
import sys
from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter
from pathlib import Path

from tqdm import tqdm

from summarizer.engine.messages import InputError
from summarizer.engine.methods.learned.model import MODEL_FILE
from summarizer.engine.methods.weighted import WEIGHTS_FILE
from summarizer.fitting import fitness
from summarizer.fitting.corpora import articles_by_id, read_corpus
from summarizer.fitting.readings import LABELS_FILE, Reading, read_readings
from summarizer.fitting.validation import Article, fit, report, score, study

_SCHEMES = ("fold", "publisher")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m summarizer.fitting", description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path, metavar="CORPUS", help="a file LANGUAGE.PUBLISHER.jsonl")
    parser.add_argument(
        "--words-only", nargs="+", type=Path, default=[], metavar="CORPUS", help="corpora whose stops are missing"
    )
    parser.add_argument(
        "--articles", nargs="+", type=Path, default=[], metavar="CORPUS", help="corpora that only the labels need"
    )
    parser.add_argument(
        "--readings", nargs="+", type=Path, default=[], metavar="FILE", help="labelled articles beside the project's"
    )
    parser.add_argument(
        "--leave-out", nargs="*", choices=_SCHEMES, default=list(_SCHEMES), help="the cross-validations (default: both)"
    )
    parser.add_argument("--out", type=Path, metavar="FOLDER", help="write here, and leave the shipped files alone")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="write the cross-validations' models here")
    parser.add_argument("--seed", type=int, default=0)
    try:
        _run(parser.parse_args(arguments))
    except (InputError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _run(options: argparse.Namespace) -> None:
    for folder in filter(None, (options.out, options.keep)):
        folder.mkdir(parents=True, exist_ok=True)
    rows, words_only = (
        [row for path in sorted(paths) for row in read_corpus(path)] for paths in (options.corpora, options.words_only)
    )
    by_id = articles_by_id([*options.corpora, *options.words_only, *options.articles])
    readings = [reading for path in (LABELS_FILE, *sorted(options.readings)) for reading in read_readings(path, by_id)]
    # An article that was labelled with its stops put back must not teach words to the fold that is scored on it.
    folds = {reading.title: reading.fold for reading in readings}
    words_only = [replace(row, fold=folds.get("".join(row.example.references), row.fold)) for row in words_only]
    studied = tqdm(study(rows, words_only), "Reading", len(rows) + len(words_only), unit=" articles", disable=None)
    articles = list(filter(None, studied))
    print(f"{len(articles)} of {len(rows) + len(words_only)} articles are usable, and {len(readings)} are labelled.")
    for scheme in options.leave_out:
        _cross_validate(articles, readings, scheme, options.keep, options.seed)
    fitted = fit(articles, readings, options.seed)
    model_file, weights_file = (options.out / file.name if options.out else file for file in (MODEL_FILE, WEIGHTS_FILE))
    model_file.write_bytes(fitted.model)
    weights_file.write_text(json.dumps(fitted.weights, indent=2) + "\n", encoding="utf-8")
    print(f"\nWrote {model_file} and {weights_file}.")


def _cross_validate(
    articles: list[Article], readings: list[Reading], scheme: str, keep: Path | None, seed: int
) -> None:
    part_of = attrgetter(scheme)
    parts = sorted({part_of(article.row) for article in articles if article.moments} | set(map(part_of, readings)))
    if len(parts) < 2:
        print(f"\nThere is no second {scheme} to leave out.")
        return
    overlaps, outcomes = [], []
    for part in tqdm(parts, f"Leaving out each {scheme}", unit=" fits", disable=None):
        seen = [article for article in articles if part_of(article.row) != part]
        fitted = fit(seen, [reading for reading in readings if part_of(reading) != part], seed)
        overlaps += [(each, score(each, fitted)) for each in articles if each.moments and part_of(each.row) == part]
        outcomes += [(each, fitness.try_methods(each, fitted)) for each in readings if part_of(each) == part]
        if keep:
            (keep / f"without-{scheme}-{part}.npz").write_bytes(fitted.model)
    print(f"\nEach {scheme} left out. Percentages of extracts at 60 words, 120 words and 30%.")
    print(*fitness.report(outcomes, seed), sep="\n")
    print("\nROUGE-1/ROUGE-2 F x 100; gains are learned less lead, with 95% intervals.")
    print(*report(overlaps, seed), sep="\n", flush=True)


if __name__ == "__main__":
    sys.exit(main())
