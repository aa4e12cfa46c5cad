"""A collection's results by language, kind, length and method, in the form of the paper's."""

from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Any

from summarizer.engine.evaluation.articles import BASELINE, REFERENCE_LENGTH
from summarizer.engine.evaluation.bootstrap import Interval
from summarizer.engine.evaluation.measures import MEASURES, Values

ALL = "all"
TESTED = ("f1", "rouge1", "rouge2", "rougeL")  # the measures that get an interval

Cell = str | int | float | None


@dataclass(frozen=True, slots=True)
class ReportLine:
    language: str  # or "all"
    kind: str  # or "all"
    length: str
    method: str
    articles: int
    extractive: int  # the articles that the sentence measures cover
    means: Values
    against_lead: dict[str, Interval]  # empty for lead itself, and for a single article


@dataclass(frozen=True, slots=True)
class WorstArticle:
    id: str
    label: str
    language: str
    score: float  # ROUGE-1 at the reference's length
    lead: float
    sentences: int | None = None  # that length, where the report kept it


@dataclass(frozen=True, slots=True)
class Report:
    articles: int
    lines: tuple[ReportLine, ...]  # the whole collection first
    method: str  # the one whose worst articles are listed
    worst: tuple[WorstArticle, ...]
    hidden: int = 0  # articles whose headline is also a reference, and was kept from the methods

    @property
    def header(self) -> list[str]:
        intervals = [f"{key}_{part}" for key in TESTED for part in ("minus_lead", "low", "high")]
        return ["language", "kind", "length", "method", "articles", "extractive", *MEASURES, *intervals]

    @property
    def rows(self) -> list[list[Cell]]:
        return list(map(_row, self.lines))

    def as_dict(self) -> dict[str, Any]:
        whole = asdict(self)
        return {**whole, "lines": list(whole["lines"]), "worst": list(whole["worst"])}

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> "Report":
        lines = (
            ReportLine(**{**line, "against_lead": {key: Interval(**gap) for key, gap in line["against_lead"].items()}})
            for line in stored["lines"]
        )
        worst = (WorstArticle(**article) for article in stored["worst"])
        return cls(stored["articles"], tuple(lines), stored["method"], tuple(worst), stored.get("hidden", 0))

    def as_text(self) -> str:
        parts = [_table(list(lines)) for _, lines in groupby(self.lines, lambda line: (line.language, line.kind))]
        parts.append(
            f"Scores are times 100; for Dist lower is better. Brackets hold the paired bootstrap 95% interval of the\n"
            f"difference from {BASELINE}, and * marks one that leaves out 0."
        )
        if self.hidden:
            parts.append(
                f"Articles whose headline is also a reference, and was hidden from every method: {self.hidden:,}."
            )
        worst = [f"Worst articles for {self.method}, by ROUGE-1 at the {REFERENCE_LENGTH}'s length"]
        worst += [f"{100 * a.score:5.1f} ({BASELINE} {100 * a.lead:4.1f})  {a.id}  {a.label}" for a in self.worst]
        return "\n\n".join([*parts, "\n".join(worst)]) + "\n"


def _row(line: ReportLine) -> list[Cell]:
    figures = list(line.means.values())
    for key in TESTED:
        gap = line.against_lead.get(key)
        figures += (gap.difference, gap.low, gap.high) if gap else (None, None, None)
    labels: list[Cell] = [line.language, line.kind, line.length, line.method, line.articles, line.extractive]
    return labels + [None if figure is None else round(figure, 4) for figure in figures]


_SHORT_LABELS = dict(zip(MEASURES, ["P", "R", "F", "Cos", "Jac", "Dist", "R-1", "R-2", "R-L", "R-Lsum"], strict=True))


def _table(lines: list[ReportLine]) -> str:
    first = lines[0]
    keys = [key for key, value in first.means.items() if value is not None]
    tested = [key for key in ("f1", "rouge1") if any(key in line.against_lead for line in lines)]
    rows = [["Length", "Method", *map(_SHORT_LABELS.__getitem__, keys)]]
    rows[0] += [f"{_SHORT_LABELS[key]} against {BASELINE}" for key in tested]
    for line in lines:
        rows.append([line.length, line.method, *(f"{100 * (line.means[key] or 0):.1f}" for key in keys)])
        rows[-1] += [_interval(line.against_lead.get(key)) for key in tested]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = [
        "  ".join(cell.ljust(widths[n]) if n < 2 else cell.rjust(widths[n]) for n, cell in enumerate(row)).rstrip()
        for row in rows
    ]
    heading = f"Language: {first.language}  Kind: {first.kind}  Articles: {first.articles:,}"
    return "\n".join([f"{heading}  With extractive references: {first.extractive:,}", *table])


def _interval(gap: Interval | None) -> str:
    if gap is None:
        return ""
    return f"{100 * gap.difference:+.1f} [{100 * gap.low:+.1f}, {100 * gap.high:+.1f}]{'*' if gap.is_clear else ' '}"
