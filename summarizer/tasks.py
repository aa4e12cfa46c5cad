"""The one background task. Progress lives in a batch's own rows, so a task that is lost or repeated does no harm."""

import logging

from django.db import close_old_connections
from django_tasks import task

from summarizer.models import Batch
from summarizer.services.batches import leases, work

logger = logging.getLogger(__name__)


@task()
def advance_batch(batch_id: int, step: int) -> None:
    close_old_connections()  # RQ does not, and would keep one that the database has dropped
    try:
        # A batch that waits long looks stalled and is queued again. Only the first task for a step does it.
        if Batch.objects.filter(pk=batch_id, steps_begun=step).update(steps_begun=step + 1):
            work.advance(batch_id, queue_step=start)
    except Exception:  # the backends would record its message, which may quote an article
        logger.exception("A step of batch %s failed", batch_id)


def start(batch: Batch) -> Batch:
    try:
        if stored := Batch.objects.filter(pk=batch.pk).only("steps_begun").first():
            advance_batch.enqueue(batch.pk, stored.steps_begun)
    except Exception:  # the batch is stored, so workers will find it stalled once the queue is back
        logger.exception("Could not queue batch %s", batch.pk)
    return batch


def resume_stalled_batches() -> None:
    for batch in leases.claim_stalled_batches():
        start(batch)
