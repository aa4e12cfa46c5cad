"""What a worker does with a batch: first its rows, a share at a time, and then whatever needs the whole.

Any step can be run twice. A row's result is written only if the row is still unfinished, so nothing doubles.
"""

import logging
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from summarizer.engine import InputError
from summarizer.engine.evaluation import align, build_report, score_article
from summarizer.engine.selection import Length
from summarizer.models import Batch, BatchRow, Profile, Revision, StoredBrief, Upload
from summarizer.services.articles.revisions import analyze_revision, references_by_article, roles_of, stated_kind
from summarizer.services.batches import leases
from summarizer.services.batches.importing import import_rows
from summarizer.services.briefs.storing import Occasion, made_with
from summarizer.services.drafts.settings import Settings, extract_with
from summarizer.services.judging import profiles
from summarizer.services.judging.references import current_reference
from summarizer.services.messages import DISK_FULL, storable
from summarizer.services.operating import disk

logger = logging.getLogger(__name__)


class _Outcome(NamedTuple):
    result: Any
    brief: StoredBrief | None = None


class _CancelledError(Exception):
    pass


def advance(batch_id: int, queue_step: Callable[[Batch], object]) -> None:
    """Do one step, and queue the next. A batch has one step waiting, so batches take turns."""
    batch = Batch.objects.filter(pk=batch_id, status=Batch.Status.RUNNING).first()
    if batch is None:
        return
    try:
        _step(batch, queue_step)
    except Exception as error:
        if not disk.is_cause_of(error):
            raise
        # Trying again would use up the attempts of good rows, and leave them out as if they were at fault.
        leases.running(batch).update(status=Batch.Status.FAILED, error=storable(DISK_FULL))


def _step(batch: Batch, queue_step: Callable[[Batch], object]) -> None:
    if rows := leases.lease_rows(batch):
        queue_step(batch)  # before the work, so that any idle worker joins in
        with leases.renewing(BatchRow.objects.filter(pk__in=[row.pk for row in rows])):
            briefs = _work_on_rows(batch, rows)
        _store_rows(batch, rows, briefs)
        if not all(row.is_finished for row in rows):
            queue_step(batch)
    if not batch.rows.filter(is_finished=False).exists() and leases.lease_batch(batch):
        with leases.renewing(leases.running(batch)):
            _conclude(batch)


def _work_on_rows(batch: Batch, rows: list[BatchRow]) -> dict[int, StoredBrief | None]:
    if rows[0].attempts > leases.MOST_ATTEMPTS:  # then it is alone. Even reading its article may be what fails
        rows[0].error, rows[0].is_finished = storable(leases.GAVE_UP), True
        return {}
    revisions = Revision.objects.defer("original").select_related("article").in_bulk([row.revision_id for row in rows])
    work = _summarizer(batch) if batch.kind == Batch.Kind.SUMMARIZE else _evaluator(batch, list(revisions.values()))
    briefs = {}
    for row in rows:
        try:
            row.result, briefs[row.pk] = work(revisions[row.revision_id])
            row.is_finished = True
        except InputError as error:
            row.error, row.is_finished = storable(error.message), True
        except Exception:  # one article must not stop the rest; it is tried again, alone
            logger.exception("Row %s of batch %s failed", row.number, batch.pk)
        row.leased_until = timezone.now()
    return briefs


@transaction.atomic
def _store_rows(batch: Batch, rows: list[BatchRow], briefs: dict[int, StoredBrief | None]) -> None:
    if not leases.running(batch).select_for_update(no_key=True).exists():
        return
    ours = BatchRow.objects.filter(pk__in=[row.pk for row in rows]).order_by()
    unfinished = set(ours.filter(is_finished=False).values_list("pk", flat=True))
    rows = [row for row in rows if row.pk in unfinished]
    # An upsert, since bulk_update builds a CASE a row and would cost more than the summaries.
    changed = ["result", "error", "is_finished", "leased_until"]
    BatchRow.objects.bulk_create(rows, update_conflicts=True, unique_fields=["pk"], update_fields=changed)
    StoredBrief.objects.bulk_create(brief for row in rows if (brief := briefs.get(row.pk)))
    finished = sum(row.is_finished for row in rows)
    leases.running(batch).update(done=F("done") + finished, last_active=timezone.now())


def _summarizer(batch: Batch) -> Callable[[Revision], _Outcome]:
    options = batch.options
    length = Length(options["unit"], options["amount"])
    profile = Profile.objects.filter(desk_id=batch.desk_id, pk=options["profile"]).first()
    settings = Settings(length, options["method"], profile, options["focus"])

    def work(revision: Revision) -> _Outcome:
        if options["profile"] and not profile:
            raise InputError("The profile was deleted. Start the batch anew.")
        summary = extract_with(analyze_revision(revision), settings)
        return _Outcome(
            {"text": summary.text}, made_with(revision, summary.brief, settings, Occasion.BATCH, batch.editor)
        )

    return work


def _evaluator(batch: Batch, revisions: list[Revision]) -> Callable[[Revision], _Outcome]:
    by_article = references_by_article(revision.article_id for revision in revisions)

    def work(revision: Revision) -> _Outcome:
        article, stored = revision.article, by_article[revision.article_id]
        document = cache(lambda: analyze_revision(revision))  # only for a reference to an earlier revision
        references = [current_reference(one, revision.pk, lambda text: align(document(), text)) for one in stored]
        result = score_article(
            revision.text,
            references,
            id=str(article.pk),
            title=revision.title,
            language=revision.language,
            kind=article.kind,
            roles=roles_of(revision),
            gold=stated_kind(stored),
            sentences=article.reference_sentences,
            stemmed=batch.options["stemmed"],
        )
        return _Outcome(result)

    return work


def _conclude(batch: Batch) -> None:
    try:
        # An import has one attempt more, in which it leaves out the row that it stops at.
        if batch.attempts > leases.MOST_ATTEMPTS + (batch.kind == Batch.Kind.IMPORT):
            raise InputError(leases.GAVE_UP.template)
        _CONCLUSIONS[Batch.Kind(batch.kind)](batch)
    except InputError as error:
        _finish(batch, status=Batch.Status.FAILED, error=storable(error.message))
    except _CancelledError:
        pass


def _finish(batch: Batch, **values: Any) -> bool:
    return bool(leases.running(batch).update(**{"status": Batch.Status.DONE, "total": F("done"), **values}))


def _conclude_import(batch: Batch) -> None:
    if import_rows(batch) and _finish(batch):
        Upload.objects.filter(desk_id=batch.desk_id, pk=batch.options["upload"]).delete()


def _conclude_evaluation(batch: Batch) -> None:
    results = batch.rows.filter(result__isnull=False).values_list("result", flat=True)
    _finish(batch, result=build_report(filter(None, results.iterator())).as_dict())


def _conclude_training(batch: Batch) -> None:
    def progress(done: int, total: int) -> None:
        is_worth_showing = done % max(1, total // 100) == 0
        if is_worth_showing and not leases.running(batch).update(done=done, total=total):
            raise _CancelledError

    fitted = profiles.fit(batch.collection, progress)
    with transaction.atomic():
        if not _finish(batch):
            return
        if renewed := batch.options.get("renews"):
            profiles.renew_profile(renewed, fitted)
        else:
            profile = profiles.store_profile(batch.collection, batch.options["name"], fitted)
            Batch.objects.filter(pk=batch.pk).update(result={"profile": profile.pk, "name": profile.name})


_CONCLUSIONS: dict[Batch.Kind, Callable[[Batch], object]] = {
    Batch.Kind.IMPORT: _conclude_import,
    Batch.Kind.SUMMARIZE: _finish,
    Batch.Kind.EVALUATE: _conclude_evaluation,
    Batch.Kind.TRAIN: _conclude_training,
}
