"""The one background task. Progress lives in a batch's own rows, so a task that is lost or repeated does no harm."""

import math

from django_tasks import task

from summarizer.models import Batch
from summarizer.services import batch_work, leases

_MOST_WORKERS_A_BATCH = 16


@task()
def advance_batch(batch_id: int) -> None:
    # A step at a time and then to the back of the queue, so that a small batch does not wait for a large one.
    if batch_work.advance(batch_id):
        advance_batch.enqueue(batch_id)


def start(batch: Batch) -> Batch:
    for _ in range(max(1, min(_MOST_WORKERS_A_BATCH, math.ceil((batch.total - batch.done) / leases.ROWS_A_STEP)))):
        advance_batch.enqueue(batch.pk)
    return batch


def resume_stalled_batches() -> None:
    for batch in Batch.objects.filter(pk__in=leases.claim_stalled_batches()):
        start(batch)
