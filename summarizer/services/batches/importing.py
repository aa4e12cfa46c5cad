"""Taking a collection's file into the library. It can stop anywhere and start again, and makes no copies."""

import logging
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from summarizer.engine import InputError
from summarizer.engine.evaluation import align
from summarizer.formats import Copy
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
from summarizer.models.articles import NAME_LENGTH
from summarizer.services.articles.revisions import references_by_article
from summarizer.services.articles.storing import check_text
from summarizer.services.batches import leases
from summarizer.services.batches.uploads import rows_of
from summarizer.services.messages import storable

logger = logging.getLogger(__name__)
_CHARACTERS_A_STEP = 500_000


class _Ready(NamedTuple):
    """A row as unsaved objects."""

    row: Row
    article: Article
    revision: Revision
    terms: str
    references: list[ReferenceSummary]


def import_rows(batch: Batch) -> bool:
    """Returns whether this worker reached the end of the file."""
    upload = Upload.objects.filter(desk_id=batch.desk_id, pk=batch.options["upload"]).first()
    if upload is None:
        raise InputError("The uploaded file is no longer kept. Upload it again.")
    with rows_of(upload, batch.options["columns"]) as rows:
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


def _steps(batch: Batch, rows: Iterator[Row | BadRow]) -> Iterator[list[_Ready | BadRow]]:
    if batch.attempts > 1:
        # A row of the next step may be what stopped the last worker. One at a time, it can be found and left out.
        for row in islice(rows, leases.ROWS_A_STEP):
            is_hopeless = batch.attempts > leases.MOST_ATTEMPTS
            yield [BadRow(row.number, leases.GAVE_UP, row.id) if is_hopeless else _attempt(batch, row)]
    step: list[_Ready | BadRow] = []
    size = 0
    for row in rows:
        step.append(_attempt(batch, row))
        size += len(row.text) if isinstance(row, Row) else 0
        if len(step) == leases.ROWS_A_STEP or size > _CHARACTERS_A_STEP:
            yield step
            step, size = [], 0
    yield step


def _attempt(batch: Batch, row: Row | BadRow) -> _Ready | BadRow:
    try:
        return _prepare(batch, row) if isinstance(row, Row) else row
    except InputError as error:
        return BadRow(row.number, error.message, row.id)
    except Exception:  # one row must not stop the rest
        logger.exception("Row %s of batch %s failed", row.number, batch.pk)
        return BadRow(row.number, leases.GAVE_UP, row.id)


def _prepare(batch: Batch, row: Row) -> _Ready:
    copy = Copy(row.text, row.original, font=row.font, roles=row.roles, origin=row.origin)
    checked = check_text(copy, row.language, row.title)
    alignments = [align(checked.document, text) for text in row.references]
    article = Article(
        desk_id=batch.desk_id,
        collection_id=batch.collection_id,
        label=checked.label,
        language=checked.document.language,
        kind=row.kind or Article.Kind.NEWS,
        source_id=row.id[:NAME_LENGTH],
        reference_sentences=row.sentences,
        fingerprint=row.fingerprint,
    )
    references = [
        ReferenceSummary(
            desk_id=batch.desk_id,
            author=author[:NAME_LENGTH],
            text=aligned.text,
            spans=aligned.as_stated(row.gold).spans,
        )
        for author, aligned in zip(row.authors, alignments, strict=True)
    ]
    return _Ready(row, article, checked.revision, checked.terms, references)


def _store(batch: Batch, step: list[_Ready | BadRow]) -> Counter[str]:
    ready = [row for row in step if isinstance(row, _Ready)]
    bad = [row for row in step if isinstance(row, BadRow)]
    # An article's first revision is the text that its fingerprint was taken from.
    revisions = Revision.objects.filter(
        article__collection_id=batch.collection_id, article__fingerprint__in=[row.article.fingerprint for row in ready]
    )
    known = {
        fingerprint: (article_id, pk)
        for fingerprint, article_id, pk in revisions.order_by("-pk").values_list(
            "article__fingerprint", "article_id", "pk"
        )
    }
    new: dict[str, _Ready] = {}
    for row in ready:
        if row.article.fingerprint not in known:
            new.setdefault(row.article.fingerprint, row)
    _store_articles(batch, list(new.values()))
    known |= {fingerprint: (row.article.pk, row.revision.pk) for fingerprint, row in new.items()}

    remarks: list[tuple[int, object, object]] = [(row.number, storable(row.cause), None) for row in bad]
    remarks += [(r.row.number, None, {"notices": list(map(storable, r.row.notices))}) for r in ready if r.row.notices]
    BatchRow.objects.bulk_create(
        (
            BatchRow(desk_id=batch.desk_id, batch=batch, number=n, is_finished=True, error=e, result=r)
            for n, e, r in remarks
        ),
        ignore_conflicts=True,
    )
    return Counter(
        added=len(new), known=len(ready) - len(new), bad=len(bad), references=_store_references(ready, known)
    )


def _store_articles(batch: Batch, rows: list[_Ready]) -> None:
    Article.objects.bulk_create(row.article for row in rows)
    for row in rows:
        row.revision.desk_id, row.revision.article = batch.desk_id, row.article
    Revision.objects.bulk_create(row.revision for row in rows)
    Event.objects.bulk_create(
        Event(desk_id=batch.desk_id, article=row.article, action=Event.Action.ADDED, editor=batch.editor)
        for row in rows
    )
    SearchEntry.store({row.article.pk: row.terms for row in rows})


def _store_references(rows: list[_Ready], ids_by_fingerprint: dict[str, tuple[int, int]]) -> int:
    stored = references_by_article(article_id for article_id, _ in ids_by_fingerprint.values())
    new = []
    for row in rows:
        article_id, revision_id = ids_by_fingerprint[row.article.fingerprint]
        # Two people in one row may agree word for word, and both count.
        unmatched = Counter((reference.author, reference.text) for reference in stored[article_id])
        for reference in row.references:
            unmatched[reference.author, reference.text] -= 1
            if unmatched[reference.author, reference.text] < 0:
                reference.article_id, reference.revision_id = article_id, revision_id
                stored[article_id].append(reference)
                new.append(reference)
    return len(ReferenceSummary.objects.bulk_create(new))
