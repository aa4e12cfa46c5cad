"""Which release a database belongs to."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from summarizer.engine import InputError

_APP = "summarizer"
_UPGRADE_LOCK = int.from_bytes(b"indsum")
_LONGEST_UPGRADE = 24 * 3600  # seconds


def is_ours(database: BaseDatabaseWrapper) -> bool:
    return any(app == _APP for app, _ in MigrationRecorder(database).applied_migrations())


def is_behind(database: BaseDatabaseWrapper) -> bool:
    """Refuses one that is ahead, whose rows this release might misread."""
    executor = MigrationExecutor(database)
    loader = executor.loader
    known = set(loader.disk_migrations).union(*(migration.replaces for migration in loader.disk_migrations.values()))
    if any(app == _APP for app, _ in set(loader.applied_migrations) - known):
        raise InputError("The data comes from a newer release of IndSum. Install that release or a later one.")
    return bool(executor.migration_plan(loader.graph.leaf_nodes()))


def migrate(database: BaseDatabaseWrapper) -> None:
    """For a file that is not in the settings, which the `migrate` command cannot reach."""
    executor = MigrationExecutor(database)
    executor.migrate(executor.loader.graph.leaf_nodes())


@contextmanager
def one_upgrade_at_a_time() -> Iterator[None]:
    """For servers that start together. Either lock ends with its process."""
    if connection.vendor == "sqlite":
        # An empty database is a file lock that works on every system.
        with closing(sqlite3.connect(settings.DATA_DIR / "upgrade.lock", timeout=_LONGEST_UPGRADE)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield
    else:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [_UPGRADE_LOCK])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [_UPGRADE_LOCK])
