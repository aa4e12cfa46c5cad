"""Creating and cancelling batches. `batch_work` is what a worker does with them."""

from typing import Any

from django.db import connection, transaction
from django.db.models import Max, QuerySet

from summarizer.engine import InputError
from summarizer.formats.collections.columns import Columns
from summarizer.models import Article, Batch, Collection, Profile, Upload
from summarizer.services.batches import leases, uploads
from summarizer.services.drafts.settings import Settings


def create_import(upload: Upload, name: str, columns: Columns | None, editor: str) -> Batch:
    uploads.refuse_if_nothing_to_import(upload, columns)
    collection = Collection.objects.get_or_create(desk_id=upload.desk_id, name=name)[0]
    return _create(
        collection, Batch.Kind.IMPORT, {"upload": upload.pk, "file": upload.name, "columns": columns}, editor
    )


def create_summaries(collection: Collection, settings: Settings, editor: str) -> Batch:
    options = {
        "unit": settings.length.unit,
        "amount": settings.length.amount,
        "method": settings.method,
        "profile": settings.profile.pk if settings.profile else None,
        "profile_name": settings.profile.name if settings.profile else "",
        "focus": settings.focus,
    }
    articles = collection.articles.filter(binned=None)
    if not articles.exists():
        raise InputError("The collection has no articles. Upload some first.")
    return _create(collection, Batch.Kind.SUMMARIZE, options, editor, articles)


def create_evaluation(collection: Collection, stemmed: bool, editor: str) -> Batch:
    articles = collection.articles.filter(binned=None, references__isnull=False)
    if not articles.exists():
        raise InputError("No article has a reference, so there is nothing to compare. Add a summary column.")
    return _create(collection, Batch.Kind.EVALUATE, {"stemmed": stemmed}, editor, articles)


def create_training(collection: Collection, name: str, editor: str) -> Batch:
    """It makes a candidate. No profile is replaced, and none is put to use."""
    return _create(collection, Batch.Kind.TRAIN, {"name": name}, editor)


def create_renewal(profile: Profile) -> Batch | None:
    """Fit an earlier analyser's profile again in its place, unless that is in hand or its articles are gone."""
    renewing = Batch.objects.filter(kind=Batch.Kind.TRAIN, status=Batch.Status.RUNNING, options__renews=profile.pk)
    if not profile.collection or renewing.exists():
        return None
    return _create(profile.collection, Batch.Kind.TRAIN, {"name": profile.name, "renews": profile.pk}, editor="")


def cancel(batch: Batch) -> None:
    """What is finished stays."""
    leases.running(batch).update(status=Batch.Status.CANCELLED)


@transaction.atomic
def _create(
    collection: Collection,
    kind: Batch.Kind,
    options: dict[str, Any],
    editor: str,
    articles: QuerySet[Article] | None = None,
) -> Batch:
    batch = Batch.objects.create(
        desk_id=collection.desk_id, collection=collection, kind=kind, options=options, editor=editor
    )
    if articles is not None:
        batch.total = _add_rows(batch, articles)
        batch.save(update_fields=["total"])
    return batch


def _add_rows(batch: Batch, articles: QuerySet[Article]) -> int:
    """One statement, since building 100,000 objects would hold up other editors' saves for many seconds."""
    current, values = articles.annotate(latest=Max("revisions")).values("id", "latest").query.sql_with_params()
    with connection.cursor() as cursor:
        cursor.execute(
            f"""INSERT INTO summarizer_batchrow
                (batch_id, desk_id, created, leased_until, attempts, is_finished, number, revision_id)
            SELECT b.id, b.desk_id, b.created, b.created, 0, false, row_number() OVER (ORDER BY a.id), a.latest
            FROM ({current}) a, summarizer_batch b WHERE b.id = %s""",
            [*values, batch.pk],
        )
        return cursor.rowcount
