"""How many extracts an editor would publish as they are, and how well the checks find the others."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from summarizer.engine.methods import DEFAULT_METHOD, METHODS
from summarizer.engine.review import find_lost_context
from summarizer.engine.selection import Length, Selector
from summarizer.engine.words import Floats
from summarizer.fitting.readings import LENGTHS, Faults, Reading
from summarizer.fitting.validation import Fitted, mean_of_corpora

_FIRST = "first"  # pieces from the top, whatever they are, until one does not fit


class Outcome(NamedTuple):
    faults: Faults
    match: float
    is_warned_of: bool = False

    @property
    def is_fit(self) -> bool:
        return not any(self.faults)


Outcomes = dict[str, list[Outcome]]  # by method, one for each length


def try_methods(reading: Reading, fitted: Fitted) -> Outcomes:
    def outcome(pieces: set[int], length: Length, is_warned_of: bool = False) -> Outcome:
        return Outcome(reading.faults(pieces, length), reading.match(pieces, length), is_warned_of)

    document = reading.document
    outcomes = {_FIRST: [outcome(reading.first_pieces(length), length) for length in LENGTHS]}
    for method in METHODS:
        selector, outcomes[method] = Selector(fitted.ranking(document, method)), []
        for length in LENGTHS:
            chosen, _ = selector.select(length)
            findings = find_lost_context(document, {sentence.index for sentence in chosen}, fitted.model)
            outcomes[method].append(outcome(reading.pieces_of(chosen), length, bool(findings)))
    return outcomes


def report(results: Sequence[tuple[Reading, Outcomes]], seed: int) -> Iterator[str]:
    """The default by language, publisher and fold; then every method; then the checks."""
    groups: dict[str, list[Outcomes]] = defaultdict(list)
    for kind in ("language", "publisher", "fold"):
        for reading, outcomes in sorted(results, key=lambda result: getattr(result[0], kind)):
            groups[f"{kind} {getattr(reading, kind)}"].append(outcomes)
    everything = groups["all"] = [outcomes for _, outcomes in results]

    yield f"{'':20}{'articles':>9}{'first fit':>11}{'fit':>7}{'95% interval':>15}{'first match':>13}{'match':>7}"
    for label, group in groups.items():
        first, ours = (_table(group, method) for method in (_FIRST, DEFAULT_METHOD))
        fit = mean_of_corpora([ours[:, :, 0].mean(axis=1)], seed)  # an article's lengths are drawn together
        yield (
            f"{label:20}{len(group):9}{first[..., 0].mean():11.1f}{fit.difference:7.1f}"
            f"{f'{fit.low:.1f} to {fit.high:.1f}':>15}{first[..., 1].mean():13.1f}{ours[..., 1].mean():7.1f}"
        )
    columns = ["fit", "match", *Faults._fields, "caught", "alarms", *(f"at {length.amount}" for length in LENGTHS)]
    yield "\n" + " " * 20 + "".join(f"{column:>8}" for column in columns)
    for label, methods in ({name: [name] for name in (_FIRST, *METHODS)} | {"every method": list(METHODS)}).items():
        table = np.vstack([_table(everything, method) for method in methods])
        is_fit, warned = table[..., 0] > 0, table[..., -1]
        checks = [warned[part].sum() / max(1, part.sum()) for part in (~is_fit, is_fit)]
        figures = [*table[..., :-1].mean(axis=(0, 1)), *checks, *table[..., 0].mean(axis=0)]
        yield f"{label:20}" + "".join(f"{figure:8.1f}" for figure in figures)
    yield "caught: the unfit extracts that the checks warn of. alarms: the fit ones that they warn of."


def _table(group: Sequence[Outcomes], method: str) -> Floats:
    """Percentages, by article, length and measure."""
    rows = [[[o.is_fit, o.match, *o.faults, o.is_warned_of] for o in outcomes[method]] for outcomes in group]
    return 100 * np.array(rows, dtype=np.float64)
