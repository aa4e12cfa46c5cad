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


def settings_of(batch: Batch) -> dict[str, Any]:
    """How its rows were made, as columns for each of them."""
    options = batch.options
    if batch.kind == Batch.Kind.EVALUATE:
        return {"length": REFERENCE_LENGTH, "stemmed": int(options.get("stemmed", False))}
    if batch.kind != Batch.Kind.SUMMARIZE:
        return {}
    profile = options.get("profile_name") or str(options.get("profile") or "")  # 0.2.0 kept only its id
    return {
        "method": options.get("method"),
        "profile": profile,
        **{n: options.get(n) for n in ("unit", "amount", "focus")},
    }


def results_table(batch: Batch) -> tuple[list[str], Iterator[list[Cell]]]:
    """A line an article or file, and for an evaluation a line for each method too."""
    header, lines_of = {
        Batch.Kind.SUMMARIZE: (["summary"], _summary),
        Batch.Kind.EVALUATE: (["method", *MEASURES], _scores),
    }.get(Batch.Kind(batch.kind), (["notices", "name", "status", "references", "left_out", "replaced"], _imported))
    about = {"article": "id"} if batch.kind == Batch.Kind.IMPORT else _ARTICLE_COLUMNS
    fields, settings = [f"revision__article__{field}" for field in about.values()], settings_of(batch)

    def lines() -> Iterator[list[Cell]]:
        for error, result, *cells in (
            batch.rows.filter(is_finished=True).values_list("error", "result", "number", *fields).iterator()
        ):
            for line in lines_of(result) if result else [[None] * len(header)]:
                yield [*cells, *line, translated(error or ""), *settings.values()]

    return ["row", *about, *header, "error", *settings], lines()


def _summary(result: dict[str, Any]) -> list[list[Cell]]:
    return [[result["text"]]]


def _scores(result: dict[str, Any]) -> list[list[Cell]]:
    return [[method, *by_length[REFERENCE_LENGTH]] for method, by_length in result["scores"].items()]


def _imported(result: dict[str, Any]) -> list[list[Cell]]:
    """0.2.0 kept only the notices."""
    references = result.get("references", [])
    line: list[Cell] = [" ".join(map(translated, result["notices"])), result.get("name"), result.get("status")]
    line.append("\n".join(f"{reference['source']}: {reference['status']}" for reference in references))
    line.append("\n".join(result.get("left_out", [])))
    line.append("\n\n".join(reference["replaced"] for reference in references if reference["replaced"]))
    return [line]
