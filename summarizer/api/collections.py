"""Collections, and the profiles that are fitted on them."""

from datetime import datetime
from typing import Any

from ninja import File, Form, Query, Router, UploadedFile
from pydantic import BaseModel, Field

from summarizer import tasks
from summarizer.api.access import ApiRequest
from summarizer.api.batches import BatchProgress
from summarizer.api.paging import Page, Paging, page_of
from summarizer.api.shapes import Name, Output
from summarizer.engine import InputError
from summarizer.formats.cleaning import excerpt
from summarizer.formats.collections import AmbiguousColumns
from summarizer.formats.collections.columns import IGNORE, SHEET, Columns
from summarizer.models import Batch, Profile, Upload
from summarizer.services.batches import collections, uploads
from summarizer.services.batches import starting as batches
from summarizer.services.judging import profiles

router = Router(tags=["Collections"])
_PAIR = "[a-z]{1,12}[0-9]{0,2}=[0-9]{1,4}"
_MOST_HEADERS = 30


class UploadDetails(BaseModel):
    name: Name = Field(default="", description="The collection to make or add to. Left out, the file’s name.")
    columns: str = Field(
        "",
        pattern=f"^({_PAIR}(,{_PAIR})*)?$",
        max_length=500,
        description="Where a table’s headers leave doubt: `text=2,reference=3,reference2=4`. From 1; 0 is none. "
        "References join those that the headers name, and `ignore=5` leaves one of those out.",
    )
    sheet: Name = Field(
        default="", description="The name of a workbook’s sheet. Left out, the one with the clearest header."
    )


class Collection(Output):
    id: int
    name: str
    articles: int = Field(validation_alias="size")
    created: datetime


class FittedProfile(Output):
    id: int
    name: str
    collection: int | None = Field(validation_alias="collection_id")
    in_use: bool
    is_outdated: bool = Field(description="It must be fitted again for this version.")
    examples: int
    profile_score: float = Field(description="Cross-validated on the collection.")
    default_score: float = Field(description="The shipped model’s, on the same articles.")
    created: datetime


@router.post("/collections", response={202: BatchProgress})
def upload_collection(request: ApiRequest, file: File[UploadedFile], details: Form[UploadDetails]) -> Batch:
    """Import CSV, XLSX, JSONL or a ZIP file in the background. An article that the collection has is not doubled."""
    pairs = (pair.split("=") for pair in details.columns.split(",") if pair)
    columns: dict[str, int | str | None] = {SHEET: details.sheet} if details.sheet else {}
    for n, (field, place) in enumerate(pairs):
        columns[f"{field}-{n}" if field.startswith(("reference", IGNORE)) else field] = (
            int(place) - 1 if int(place) else None
        )
    upload = uploads.stage(request.desk, file.name or "", file, file.size or 0)
    try:
        name = details.name or uploads.offered_name(upload)
        if not name:
            raise InputError("The file has no name. Send a name for the collection.")
        return tasks.start(_create_import(upload, name, columns or None, request.editor))
    except InputError:
        upload.delete()
        raise


@router.get("/collections", response=Page[Collection])
def list_collections(request: ApiRequest, paging: Query[Paging]) -> dict[str, Any]:
    return page_of(collections.with_counts(request.desk), paging)


@router.get("/profiles", response=Page[FittedProfile])
def list_profiles(request: ApiRequest, paging: Query[Paging]) -> dict[str, Any]:
    page = page_of(Profile.objects.of(request.desk).defer("model"), paging)
    items = [vars(one) | one.results | {"is_outdated": profiles.is_outdated(one)} for one in page["items"]]
    return page | {"items": items}


def _create_import(upload: Upload, name: str, columns: Columns | None, editor: str) -> Batch:
    try:
        return batches.create_import(upload, name, columns, editor)
    except AmbiguousColumns as doubt:
        headers = [f"{n} “{excerpt(header)}”" for n, header in enumerate(doubt.headers[:_MOST_HEADERS], 1)]
        raise InputError(
            "The headers leave doubt. Send “columns”, such as text=2, for: %(fields)s. The columns are %(headers)s.",
            fields=", ".join(doubt.fields),
            headers=", ".join(headers),
        ) from doubt
