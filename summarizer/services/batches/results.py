"""What a batch has produced, as a table."""

from collections.abc import Iterator
from typing import Any

from summarizer.engine.evaluation import MEASURES, Report
from summarizer.engine.evaluation.articles import REFERENCE_LENGTH
from summarizer.formats.exports.tables import Cell
from summarizer.models import Batch
from summarizer.services.messages import translated

_ARTICLE_COLUMNS = {"article": "id", "id": "source_id", "title": "label", "language": "language"}


def report_of(batch: Batch) -> Report | None:
    return Report.from_dict(batch.result) if batch.kind == Batch.Kind.EVALUATE and batch.result else None


def results_table(batch: Batch) -> tuple[list[str], Iterator[list[Cell]]]:
    """A line an article; for an evaluation a line for each method too; for an import only the rows with a remark."""
    header, lines_of = {
        Batch.Kind.SUMMARIZE: (["summary"], _summary),
        Batch.Kind.EVALUATE: (["method", *MEASURES], _scores),
    }.get(Batch.Kind(batch.kind), (["notices"], _notices))
    about = {} if batch.kind == Batch.Kind.IMPORT else _ARTICLE_COLUMNS
    fields = [f"revision__article__{field}" for field in about.values()]

    def lines() -> Iterator[list[Cell]]:
        for error, result, *cells in (
            batch.rows.filter(is_finished=True).values_list("error", "result", "number", *fields).iterator()
        ):
            for line in lines_of(result) if result else [[None] * len(header)]:
                yield [*cells, *line, translated(error or "")]

    return ["row", *about, *header, "error"], lines()


def _summary(result: dict[str, Any]) -> list[list[Cell]]:
    return [[result["text"]]]


def _scores(result: dict[str, Any]) -> list[list[Cell]]:
    return [[method, *by_length[REFERENCE_LENGTH]] for method, by_length in result["scores"].items()]


def _notices(result: dict[str, Any]) -> list[list[Cell]]:
    return [[" ".join(map(translated, result["notices"]))]]
