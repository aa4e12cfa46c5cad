"""Measure how a profile's score moves with the number of references that it is fitted on."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from summarizer.engine.evaluation import Interval, paired_bootstrap
from summarizer.engine.messages import InputError
from summarizer.engine.methods import Ranker
from summarizer.engine.methods.learned.model import Model, load_model
from summarizer.engine.ranking import Ranking
from summarizer.engine.training.examples import Lesson, prepare
from summarizer.engine.training.profiles import fit_tastes, gather_evidence
from summarizer.engine.words import Floats
from summarizer.fitting.corpora import read_corpus

SIZES = (10, 30, 100)
_FOLDS = 5
_DRAWS = 3


def desk_curve(lessons: Sequence[Lesson], start: Model, seed: int = 0) -> tuple[float, dict[int, Interval]]:
    """The starting model's ROUGE-1 F x 100, and the gain at each size for which there are articles enough.

    Each fifth of the articles is scored by profiles fitted on a few random draws from the rest.
    """
    generator = np.random.default_rng(seed)
    evidence = [gather_evidence(lesson, start) for lesson in lessons]
    folds = generator.permutation(len(lessons)) % _FOLDS
    pools = [[each for n, each in enumerate(evidence) if each and folds[n] != fold] for fold in range(_FOLDS)]

    def scores(models: Sequence[Model]) -> Floats:
        files = [model.to_bytes() for model in models]
        rankings = (
            Ranking(lesson.document, Ranker("learned", files[n])) for lesson, n in zip(lessons, folds, strict=True)
        )
        return 100 * np.array([lesson.rouge(ranking)[0] for lesson, ranking in zip(lessons, rankings, strict=True)])

    def profiles(size: int) -> list[Model]:
        drawn = ([pool[n] for n in generator.permutation(len(pool))[:size]] for pool in pools)
        return [replace(start, tastes=fit_tastes(sample)) for sample in drawn]

    before = scores([start] * _FOLDS)
    sizes = [size for size in SIZES if size <= min(map(len, pools))]
    after = {size: np.mean([scores(profiles(size)) for _ in range(_DRAWS)], axis=0) for size in sizes}
    return float(before.mean()), {size: paired_bootstrap(after[size], before, seed=seed) for size in sizes}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m summarizer.fitting.desk_curve", description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--start", type=Path, help="a model that was not fitted on it (default: the shipped one)")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    try:
        lessons = [lesson for row in read_corpus(options.corpus) if (lesson := prepare(row.example))]
        if not lessons:
            raise InputError("There is nothing to fit on. Give articles of several sentences, each with a summary.")
        before, gains = desk_curve(lessons, load_model(options.start), options.seed)
    except (InputError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    print(f"{options.corpus.stem}, {len(lessons)} articles: ROUGE-1 {before:.1f} with no references")
    for size, gain in gains.items():
        print(f"{size:5} references {gain.difference:+.1f} ({gain.low:+.1f} to {gain.high:+.1f})")
    return 0


if __name__ == "__main__":
    sys.exit(main())
