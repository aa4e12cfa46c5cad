"""Removing what a deleted article leaves behind: in other rows, in the search index, and in the database's files."""

import logging
import time
from pathlib import Path

from django.contrib.admin.models import LogEntry
from django.db import OperationalError, connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import CharField
from django.db.models.functions import Cast

from summarizer.formats.limits import MEGABYTE
from summarizer.models import Article, Batch, PendingErasure, ReferenceSummary, SearchEntry
from summarizer.services.operating.transfer import stored_models

logger = logging.getLogger(__name__)
_QUICK_TO_REWRITE = 100 * MEGABYTE  # saves wait while the files are rewritten
_PATIENCE = 2  # seconds to wait for another process, which may be reading a backup or a long download


def erase_deleted(however_large: bool = False) -> None:
    """Does whatever a PendingErasure asks for. What cannot be done now is left to a worker or the next upgrade."""
    if pending := list(PendingErasure.objects.values_list("pk", flat=True)):
        remove_mentions(connection)
        transaction.on_commit(lambda: _rewrite_files(pending, however_large))


def remove_mentions(database: BaseDatabaseWrapper) -> None:
    """Of any article that is gone. The database may be a copy of an earlier release's, so few columns are read."""
    for model in (Article, ReferenceSummary):
        ids = model._base_manager.using(database.alias).values_list(Cast("pk", CharField()))
        entries = LogEntry.objects.using(database.alias).filter(content_type__model=model._meta.model_name)
        entries.exclude(object_id__in=ids).delete()

    reports = Batch.objects.using(database.alias).filter(kind=Batch.Kind.EVALUATE)
    for pk, report in reports.values_list("pk", "result"):
        if not report:
            continue
        listed = Article.objects.using(database.alias).filter(pk__in=[article["id"] for article in report["worst"]])
        remaining = set(map(str, listed.values_list("pk", flat=True)))
        worst = [article for article in report["worst"] if article["id"] in remaining]
        if worst != report["worst"]:
            reports.filter(pk=pk).update(result=report | {"worst": worst})

    SearchEntry.drop_deleted_terms(database)


def _rewrite_files(pending: list[int], however_large: bool) -> None:
    rewrite = _rewrite_sqlite if connection.vendor == "sqlite" else _rewrite_postgresql
    try:
        if rewrite(however_large):
            PendingErasure.objects.filter(pk__in=pending).delete()
    except OperationalError:  # a lock, or a full disk
        logger.exception("Could not yet erase deleted text from the database's files")


def _rewrite_sqlite(however_large: bool) -> bool:
    """secure_delete has zeroed the rows, but not the stray copies that splitting a page leaves."""
    is_due = however_large or Path(connection.settings_dict["NAME"]).stat().st_size < _QUICK_TO_REWRITE
    with connection.cursor() as cursor:
        if is_due:
            cursor.execute("VACUUM")
        (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {1000 * _PATIENCE}")
        try:
            is_blocked, *_ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")
    return is_due and not is_blocked


def _rewrite_postgresql(however_large: bool) -> bool:
    """A plain VACUUM frees a row's space and leaves its bytes."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_database_size(current_database())")
        if not (however_large or cursor.fetchone()[0] < _QUICK_TO_REWRITE) or not _outlast_earlier_transactions():
            return False
        cursor.execute("SELECT tablename FROM pg_stats")
        sampled = {table for (table,) in cursor.fetchall()}  # the planner's statistics quote rows
        cursor.execute(f"SET lock_timeout = '{_PATIENCE}s'")
        try:
            for table in (model._meta.db_table for model in stored_models()):
                cursor.execute(f"VACUUM (FULL, ANALYZE {table in sampled}) {connection.ops.quote_name(table)}")
            cursor.execute("VACUUM FULL pg_statistic")
        finally:
            cursor.execute("RESET lock_timeout")
    return True


def _outlast_earlier_transactions() -> bool:
    """PostgreSQL keeps a deleted row for as long as one of them could see it."""
    deadline = time.monotonic() + _PATIENCE
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_current_xact_id()::xid::text")
        (now,) = cursor.fetchone()
        while time.monotonic() < deadline:
            cursor.execute(
                """SELECT FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()
                AND greatest(age(backend_xid), age(backend_xmin)) > age(%s::xid)""",
                [now],
            )
            if not cursor.rowcount:
                return True
            time.sleep(0.05)
    return False
