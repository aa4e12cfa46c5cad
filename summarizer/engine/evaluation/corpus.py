"""Adding up the results of many articles. Of each, only the differences from lead are kept, as 32-bit floats."""

import heapq
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

import numpy as np

from summarizer.engine.evaluation.articles import BASELINE, LENGTHS, REFERENCE_LENGTH, ArticleResult
from summarizer.engine.evaluation.bootstrap import Interval, bootstrap_columns
from summarizer.engine.evaluation.measures import MEASURES
from summarizer.engine.evaluation.report import ALL, TESTED, Report, ReportLine, WorstArticle
from summarizer.engine.messages import InputError
from summarizer.engine.methods import DEFAULT_METHOD, METHODS
from summarizer.engine.words import Floats

_TESTED_PLACES = [list(MEASURES).index(key) for key in TESTED]
_SENTENCE_F = list(MEASURES).index("f1")


class _Group:
    """The articles of one language and kind."""

    def __init__(self, methods: int) -> None:
        self.sums = np.zeros((len(LENGTHS), methods, len(MEASURES)))
        self.counts = np.zeros(len(MEASURES), np.int64)
        self.differences = array("f")

    def add(self, scores: Floats) -> None:
        """`scores` is lengths by methods by measures, with lead as the last method."""
        self.sums += np.nan_to_num(scores)
        self.counts += ~np.isnan(scores[0, 0])
        self.differences.frombytes((scores[:, :-1] - scores[:, -1:])[..., _TESTED_PLACES].astype("f").tobytes())


def build_report(results: Iterable[ArticleResult], worst: int = 10) -> Report:
    groups: dict[tuple[str, str], _Group] = {}
    methods: list[str] = []
    hidden = 0

    def added() -> Iterator[WorstArticle]:
        nonlocal hidden
        for result in results:
            hidden += result.get("is_headline_hidden", False)
            if not methods:
                # A database may hand back the keys of stored JSON in any order.
                methods.extend(sorted(result["scores"], key=_method_order))
            if result["scores"].keys() != set(methods) or result["measures"] != list(MEASURES):
                raise InputError("The articles were not all scored in the same way. Score the collection again.")
            scores = np.array([[result["scores"][method][length] for method in methods] for length in LENGTHS], float)
            if (key := (result["language"], result["kind"])) not in groups:
                groups[key] = _Group(len(methods))
            groups[key].add(scores)
            rouge1 = scores[LENGTHS.index(REFERENCE_LENGTH), :, list(MEASURES).index("rouge1")].tolist()
            about = result["id"], result["label"], result["language"]
            yield WorstArticle(*about, rouge1[0], rouge1[-1], result.get("sentences"))

    lowest = heapq.nsmallest(max(worst, 1), added(), key=lambda article: article.score)
    if not groups:
        raise InputError("No article has a reference, so there is nothing to compare. Add a summary column.")
    lines = [line for label, members in _slices(groups) for line in _lines(label, members, methods)]
    return Report(lines[0].articles, tuple(lines), methods[0], tuple(lowest[:worst]), hidden)


def _method_order(method: str) -> tuple[bool, bool, int]:
    return method == BASELINE, method != DEFAULT_METHOD, [*METHODS, method].index(method)


def _slices(groups: dict[tuple[str, str], _Group]) -> Iterator[tuple[tuple[str, str], list[_Group]]]:
    """The whole, each kind, each language and each pair of them. The same articles are never reported twice."""
    languages, kinds = (sorted(set(names)) for names in zip(*groups, strict=True))
    seen = set()
    for language, kind in product([ALL, *languages], [ALL, *kinds]):
        keys = tuple(key for key in sorted(groups) if language in (ALL, key[0]) and kind in (ALL, key[1]))
        if keys and keys not in seen:
            seen.add(keys)
            language, kind = (names[0] if len(set(names)) == 1 else ALL for names in zip(*keys, strict=True))
            yield (language, kind), [groups[key] for key in keys]


def _lines(label: tuple[str, str], groups: Sequence[_Group], methods: Sequence[str]) -> Iterator[ReportLine]:
    sums = np.sum([group.sums for group in groups], axis=0).tolist()
    counts = np.sum([group.counts for group in groups], axis=0).tolist()
    intervals = _intervals(groups, methods[:-1])
    for (row, length), (column, method) in product(enumerate(LENGTHS), enumerate(methods)):
        means = {
            key: total / count if count else None
            for key, total, count in zip(MEASURES, sums[row][column], counts, strict=True)
        }
        gaps = {key: intervals[length, method, key] for key in TESTED if (length, method, key) in intervals}
        yield ReportLine(*label, length, method, max(counts), counts[_SENTENCE_F], means, gaps)


def _intervals(groups: Sequence[_Group], methods: Sequence[str]) -> dict[tuple[str, ...], Interval]:
    names = list(product(LENGTHS, methods, TESTED))
    if not names:
        return {}
    table = np.concatenate([np.frombuffer(group.differences, "f") for group in groups]).reshape(-1, len(names))
    intervals: dict[tuple[str, ...], Interval] = {}
    for needs_sentences in (True, False):
        columns = [n for n, name in enumerate(names) if MEASURES[name[2]].needs_sentences == needs_sentences]
        known = table[np.ix_(~np.isnan(table[:, columns[0]]), columns)]
        if len(known) > 1:
            intervals.update(zip((names[n] for n in columns), bootstrap_columns(known), strict=True))
    return intervals
