"""Taking a collection's file into the library. It can stop anywhere and start again, and makes no copies."""

import logging
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from django.db import transaction
from django.utils import timezone

from summarizer.engine import InputError
from summarizer.formats.collections import BadRow, Row
from summarizer.models import (
    Article,
    Batch,
    BatchRow,
    Collection,
    Event,
    ReferenceSummary,
    Revision,
    SearchEntry,
    Upload,
)
from summarizer.services.batches import leases
from summarizer.services.batches.outcomes import (
    ADDED,
    CORRECTED,
    KNOWN,
    Outcome,
    Ready,
    count,
    decide,
    given_up,
    prepare,
)
from summarizer.services.batches.uploads import rows_of
from summarizer.services.messages import storable

logger = logging.getLogger(__name__)
_CHARACTERS_A_STEP = 500_000


def import_rows(batch: Batch) -> bool:
    """Returns whether this worker reached the end of the file."""
    upload = Upload.objects.filter(desk_id=batch.desk_id, pk=batch.options["upload"]).first()
    if upload is None:
        raise InputError("The uploaded file is no longer kept. Upload it again.")
    with rows_of(upload, batch.options["columns"]) as (rows, total):
        leases.running(batch).update(total=total)
        for step in _steps(batch, islice(rows, batch.done, None)):
            with transaction.atomic():
                # Two imports into one collection take turns, so that each sees what the other has added.
                Collection.objects.filter(pk=batch.collection_id).select_for_update(no_key=True).exists()
                # Nothing is written if the batch was cancelled, or another worker has moved it on.
                if not leases.running(batch).filter(done=batch.done).select_for_update(no_key=True).exists():
                    return False
                batch.result = dict(Counter(batch.result or {}) + _store(batch, step))
                batch.done, batch.attempts, batch.last_active = batch.done + len(step), 1, timezone.now()
                batch.save(update_fields=["result", "done", "attempts", "last_active"])
    return True


def _steps(batch: Batch, rows: Iterator[Row | BadRow]) -> Iterator[list[Ready | BadRow]]:
    if batch.attempts > 1:
        # A row of the next step may be what stopped the last worker. One at a time, it can be found and left out.
        for row in islice(rows, leases.ROWS_A_STEP):
            is_hopeless = batch.attempts > leases.MOST_ATTEMPTS
            yield [given_up(row, leases.GAVE_UP) if is_hopeless else _attempt(batch, row)]
    step: list[Ready | BadRow] = []
    size = 0
    for row in rows:
        step.append(_attempt(batch, row))
        size += len(row.text) if isinstance(row, Row) else 0
        if len(step) == leases.ROWS_A_STEP or size > _CHARACTERS_A_STEP:
            yield step
            step, size = [], 0
    yield step


def _attempt(batch: Batch, row: Row | BadRow) -> Ready | BadRow:
    try:
        return prepare(row, batch.desk_id)
    except Exception:  # one row must not stop the rest
        logger.exception("Row %s of batch %s failed", row.number, batch.pk)
        return given_up(row, leases.GAVE_UP)


def _store(batch: Batch, step: list[Ready | BadRow]) -> Counter[str]:
    outcomes = decide(step, batch.collection_id, batch.pk)
    _store_articles(batch, [outcome.ready for outcome in outcomes if outcome.ready and outcome.status == ADDED])
    _store_references(batch, outcomes)
    rows = (
        BatchRow(
            desk_id=batch.desk_id,
            batch=batch,
            number=outcome.row.number,
            revision=outcome.revision,
            is_finished=True,
            error=storable(outcome.cause) if outcome.cause else None,
            result=outcome.as_result(),
        )
        for outcome in outcomes
    )
    BatchRow.objects.bulk_create(rows, ignore_conflicts=True)
    return count(outcomes)


def _store_articles(batch: Batch, rows: list[Ready]) -> None:
    for row in rows:
        row.article.collection_id = batch.collection_id
    Article.objects.bulk_create(row.article for row in rows)
    Revision.objects.bulk_create(row.revision for row in rows)
    Event.objects.bulk_create(_event(batch, row.article, Event.Action.ADDED) for row in rows)
    SearchEntry.store({row.article.pk: row.terms for row in rows})


def _store_references(batch: Batch, outcomes: list[Outcome]) -> None:
    pairings = [pairing for outcome in outcomes for pairing in outcome.pairings]
    ReferenceSummary.objects.bulk_create(pairing.reference for pairing in pairings if pairing.status == ADDED)
    repeated = [pairing.reference.pk for pairing in pairings if pairing.status == KNOWN]
    ReferenceSummary.objects.filter(pk__in=repeated, imported_by__isnull=False).update(imported_by=batch.pk)
    ReferenceSummary.objects.bulk_update(
        [pairing.reference for pairing in pairings if pairing.status == CORRECTED],
        ["revision", "text", "spans", "stated_kind", "imported_by", "file_digest"],
    )
    actions = {ADDED: Event.Action.REFERENCE_ADDED, CORRECTED: Event.Action.REFERENCE_EDITED}
    Event.objects.bulk_create(
        _event(batch, outcome.revision.article, actions[pairing.status])
        for outcome in outcomes
        for pairing in outcome.pairings
        if outcome.revision and outcome.status == KNOWN and pairing.status in actions
    )


def _event(batch: Batch, article: Article, action: Event.Action) -> Event:
    return Event(desk_id=batch.desk_id, article=article, action=action, editor=batch.editor)
