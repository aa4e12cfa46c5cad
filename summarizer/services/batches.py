"""Creating and cancelling batches. `batch_work` is what a worker does with them."""

from typing import Any

from django.db import transaction

from summarizer.engine import InputError
from summarizer.models import Batch, BatchRow, Collection, Profile, Upload
from summarizer.services import leases
from summarizer.services.drafts import Settings
from summarizer.services.revisions import current_revision_ids
from summarizer.services.uploads import Columns


def create_import(upload: Upload, name: str, columns: Columns | None, editor: str) -> Batch:
    collection = Collection.objects.get_or_create(desk_id=upload.desk_id, name=name)[0]
    return _create(collection, Batch.Kind.IMPORT, {"upload": upload.pk, "columns": columns}, editor)


def create_summaries(collection: Collection, settings: Settings, editor: str) -> Batch:
    options = {
        "unit": settings.length.unit,
        "amount": settings.length.amount,
        "method": settings.method,
        "profile": settings.profile.pk if settings.profile else None,
        "focus": settings.focus,
    }
    revision_ids = current_revision_ids(collection.articles.filter(binned=None))
    if not revision_ids:
        raise InputError("The collection has no articles. Upload some first.")
    return _create(collection, Batch.Kind.SUMMARIZE, options, editor, revision_ids)


def create_evaluation(collection: Collection, stemmed: bool, editor: str) -> Batch:
    revision_ids = current_revision_ids(collection.articles.filter(binned=None, references__isnull=False))
    if not revision_ids:
        raise InputError("No article has a reference, so there is nothing to compare. Add a summary column.")
    return _create(collection, Batch.Kind.EVALUATE, {"stemmed": stemmed}, editor, revision_ids)


def create_training(collection: Collection, name: str, editor: str) -> Batch:
    if Profile.objects.filter(desk_id=collection.desk_id, name=name).exclude(collection=collection).exists():
        raise InputError("Another collection has a profile named “%(name)s”. Choose another name.", name=name)
    return _create(collection, Batch.Kind.TRAIN, {"name": name}, editor)


def cancel(batch: Batch) -> None:
    """What is finished stays."""
    leases.running(batch).update(status=Batch.Status.CANCELLED)


@transaction.atomic
def _create(
    collection: Collection,
    kind: Batch.Kind,
    options: dict[str, Any],
    editor: str,
    revision_ids: list[int] | None = None,
) -> Batch:
    ids = revision_ids or []
    batch = Batch.objects.create(
        desk_id=collection.desk_id, collection=collection, kind=kind, options=options, editor=editor, total=len(ids)
    )
    rows = (BatchRow(desk_id=batch.desk_id, batch=batch, number=n, revision_id=pk) for n, pk in enumerate(ids, 1))
    BatchRow.objects.bulk_create(rows, batch_size=2000)
    return batch
