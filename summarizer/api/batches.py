"""Background work on a whole collection: starting it, following it, and fetching what it made."""

from datetime import datetime
from typing import Annotated, Any

from django.http.response import HttpResponseBase
from ninja import Query, Router
from ninja.errors import HttpError
from pydantic import AliasPath, Field

from summarizer import tasks
from summarizer.api.access import ApiRequest, own
from summarizer.api.options import DEFAULTS, Options
from summarizer.api.paging import Page, Paging, page_of
from summarizer.api.shapes import Id, Input, Output, RequiredName, Stemmed, Translated, files_of, one_of
from summarizer.engine import Message
from summarizer.engine.evaluation import Report
from summarizer.formats.exports import TABLE_FORMATS
from summarizer.models import Batch, Collection
from summarizer.responses import report_download, results_download
from summarizer.services.batches import starting as batches
from summarizer.services.batches.results import report_of, settings_of

router = Router(tags=["Batches"])
_TABLES = files_of(kind.media_type for kind in TABLE_FORMATS.values())
Status = Annotated[str, one_of(Batch.Status.values)]


class EvaluationOptions(Input):
    stemmed: Stemmed = False


class TrainingOptions(Input):
    name: RequiredName | None = Field(default=None, description="The profile’s. Left out, the collection’s name.")


class BatchFilter(Paging):
    collection: Id | None = None
    status: Status | None = None


class BatchProgress(Output):
    id: int
    kind: Annotated[str, one_of(Batch.Kind.values)]
    collection: int = Field(validation_alias="collection_id")
    status: Status
    done: int
    total: int = Field(description="0 while it is unknown.")
    error: Translated | None = Field(description="Why the whole batch failed.")
    editor: str
    created: datetime


class ImportCounts(Output):
    added: int = 0
    known: int = Field(default=0, description="Articles that the collection had already.")
    bad: int = 0
    binned: int = Field(default=0, description="Articles that it has in the bin. Their rows are left out.")
    references: int = Field(default=0, description="Those that were added.")
    known_references: int = 0
    corrected: int = Field(default=0, description="References that replaced an earlier file’s by the same author.")
    left_out: int = Field(default=0, description="References that could not be used. The results name each.")


class BatchDetails(BatchProgress):
    failed_rows: int = Field(description="A batch can be done although some of its rows failed.")
    imported: ImportCounts | None
    settings: dict[str, Any] = Field(description="How its rows were made: method, profile, unit and amount.")
    profile: int | None = Field(description="The one that a fit made.")


class RowError(Output):
    row: int = Field(validation_alias="number", description="In an import, the file’s row or line.")
    name: str = Field(default="", validation_alias=AliasPath("result", "name"), description="Its file, or its id.")
    article: int | None = Field(default=None, validation_alias=AliasPath("revision", "article_id"))
    message: Translated = Field(validation_alias="error")


_EVALUATION, _TRAINING = EvaluationOptions(), TrainingOptions()


@router.post("/collections/{int:collection_id}/summarize", response={202: BatchProgress})
def summarize_collection(request: ApiRequest, collection_id: int, body: Options = DEFAULTS) -> Batch:
    """Store a summary of each article."""
    collection = own(request, Collection, collection_id)
    return tasks.start(batches.create_summaries(collection, body.settings(request), request.editor))


@router.post("/collections/{int:collection_id}/evaluate", response={202: BatchProgress})
def evaluate_collection(request: ApiRequest, collection_id: int, body: EvaluationOptions = _EVALUATION) -> Batch:
    """Score every method on each article that has a reference."""
    return tasks.start(batches.create_evaluation(own(request, Collection, collection_id), body.stemmed, request.editor))


@router.post("/collections/{int:collection_id}/train", response={202: BatchProgress})
def train_profile(request: ApiRequest, collection_id: int, body: TrainingOptions = _TRAINING) -> Batch:
    """Fit a profile on the collection's references. It replaces none: a name that is taken gets a number."""
    collection = own(request, Collection, collection_id)
    return tasks.start(batches.create_training(collection, body.name or collection.name, request.editor))


@router.get("/batches", response=Page[BatchProgress])
def list_batches(request: ApiRequest, wanted: Query[BatchFilter]) -> dict[str, Any]:
    found = Batch.objects.of(request.desk).defer("result")
    if wanted.collection:
        found = found.filter(collection=own(request, Collection, wanted.collection))
    return page_of(found.filter(status=wanted.status) if wanted.status else found, wanted)


@router.get("/batches/{int:batch_id}", response=BatchDetails)
def read_batch(request: ApiRequest, batch_id: int) -> dict[str, Any]:
    batch = own(request, Batch, batch_id)
    return dict(
        BatchProgress.model_validate(batch),
        failed_rows=batch.rows.filter(error__isnull=False).count(),
        imported=(batch.result or {}) if batch.kind == Batch.Kind.IMPORT else None,
        settings=settings_of(batch),
        profile=(batch.result or {}).get("profile"),
    )


@router.get("/batches/{int:batch_id}/errors", response=Page[RowError])
def list_row_errors(request: ApiRequest, batch_id: int, paging: Query[Paging]) -> dict[str, Any]:
    """The rows that failed, in the order of their numbers."""
    failed = own(request, Batch, batch_id).rows.filter(error__isnull=False)
    return page_of(failed.select_related("revision").defer("revision__text", "revision__original"), paging, "number")


@router.post("/batches/{int:batch_id}/cancel", response=BatchDetails)
def cancel_batch(request: ApiRequest, batch_id: int) -> dict[str, Any]:
    """What is finished stays. A batch that has ended is left as it is."""
    batches.cancel(own(request, Batch, batch_id))
    return read_batch(request, batch_id)


@router.get("/batches/{int:batch_id}/results", openapi_extra=_TABLES)
def download_results(
    request: ApiRequest, batch_id: int, format: Annotated[str, one_of(TABLE_FORMATS)] = "jsonl", partial: bool = False
) -> HttpResponseBase:
    """A line an article, and for an evaluation each method. A batch that is not done needs `partial`."""
    batch = own(request, Batch, batch_id)
    if batch.status != Batch.Status.DONE and not partial:
        raise HttpError(409, Message("The batch is not done. Ask with partial=true for the rows that are."))
    return results_download(batch, format)


@router.get("/batches/{int:batch_id}/report", response=Report, openapi_extra=_TABLES)
def read_report(
    request: ApiRequest, batch_id: int, format: Annotated[str, one_of(["json", *TABLE_FORMATS])] = "json"
) -> Report | HttpResponseBase:
    """An evaluation's means by language, kind, length and method, and their differences from the first sentences."""
    batch = own(request, Batch, batch_id)
    report = report_of(batch)
    if report is None:
        raise HttpError(409, Message("Only an evaluation that is done has a report."))
    if format == "json":
        return report
    return report_download(batch, report, format)
