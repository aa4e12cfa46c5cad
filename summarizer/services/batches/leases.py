"""Holding a share of a batch for a time, so that a dead worker's share is taken up again."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from summarizer.engine import Message
from summarizer.models import Batch, BatchRow

MOST_ATTEMPTS = 4
ROWS_A_STEP = 100
GAVE_UP = Message("This failed every time it was tried. The server’s log shows where.")


def running(batch: Batch) -> QuerySet[Batch]:
    # After a restore, its number alone may mean another batch.
    return Batch.objects.filter(pk=batch.pk, created=batch.created, status=Batch.Status.RUNNING)


@transaction.atomic
def lease_rows(batch: Batch) -> list[BatchRow]:
    free = batch.rows.filter(is_finished=False, leased_until__lte=timezone.now())
    rows = list(free.select_for_update(skip_locked=True)[:ROWS_A_STEP])
    # A row that was tried before may be what killed its worker, so it goes alone and takes no other with it.
    rows = [row for row in rows if row.attempts][:1] or rows
    BatchRow.objects.filter(pk__in=[row.pk for row in rows]).update(leased_until=_expiry(), attempts=F("attempts") + 1)
    for row in rows:
        row.attempts += 1
    return rows


def lease_batch(batch: Batch) -> bool:
    free = running(batch).filter(leased_until__lte=timezone.now())
    if not free.update(leased_until=_expiry(), attempts=F("attempts") + 1):
        return False
    batch.refresh_from_db()
    return True


@contextmanager
def renewing(leased: QuerySet[Batch] | QuerySet[BatchRow]) -> Iterator[None]:
    """Keep a lease for as long as the work takes and this process lives."""
    finished = threading.Event()

    def renew() -> None:
        while not finished.wait(settings.BATCH_LEASE.total_seconds() / 3):
            with suppress(DatabaseError):  # at worst the lease runs out, and the work is done twice but stored once
                leased.update(leased_until=_expiry())
        connection.close()

    renewer = threading.Thread(target=renew, daemon=True)
    renewer.start()
    try:
        yield
    finally:
        finished.set()
        renewer.join()


def claim_stalled_batches() -> list[Batch]:
    """Running batches on which nothing has happened for a whole lease. Each goes to one caller."""
    now = timezone.now()
    stalled = Batch.objects.filter(
        status=Batch.Status.RUNNING, last_active__lt=now - settings.BATCH_LEASE, leased_until__lte=now
    )
    return [batch for batch in stalled.only("pk") if stalled.filter(pk=batch.pk).update(last_active=now)]


def _expiry() -> datetime:
    return timezone.now() + settings.BATCH_LEASE
