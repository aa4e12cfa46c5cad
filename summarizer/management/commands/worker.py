import logging
import threading
import time
from argparse import SUPPRESS, ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import close_old_connections, connection
from django.db.migrations.executor import MigrationExecutor

from summarizer.management.processes import exit_with_parent
from summarizer.services.uploads import discard_old_uploads
from summarizer.tasks import resume_stalled_batches

logger = logging.getLogger(__name__)
_TIDY_EVERY = 3600  # seconds


class Command(BaseCommand):
    help = "Work on batches. Any number of workers can run, on any machines that share the database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--with-parent", action="store_true", help=SUPPRESS)

    def handle(self, *args: Any, with_parent: bool, **options: Any) -> None:
        if with_parent:
            exit_with_parent()
        _wait_for_migrations()
        threading.Thread(target=_watch_over_batches, daemon=True).start()
        if settings.REDIS_URL:
            # RQ's usual worker forks for each task, and would load the word lists each time.
            call_command("rqworker", job_class="django_tasks_rq.Job", worker_class="rq.SimpleWorker", verbosity=0)
        else:
            call_command("db_worker", "--no-reload", "--no-startup-delay", interval=0.3)


def _wait_for_migrations() -> None:
    while (executor := MigrationExecutor(connection)).migration_plan(executor.loader.graph.leaf_nodes()):
        time.sleep(2)


def _watch_over_batches() -> None:
    next_tidying = 0.0
    while True:
        try:
            close_old_connections()
            resume_stalled_batches()
            if time.monotonic() > next_tidying:
                next_tidying = time.monotonic() + _TIDY_EVERY
                _tidy()
        except Exception:  # the database or Redis may be back by the next round
            logger.exception("Could not look for stalled batches")
        time.sleep(settings.BATCH_LEASE.total_seconds() / 6)


def _tidy() -> None:
    discard_old_uploads()
    call_command("clearsessions")
    if not settings.REDIS_URL:
        call_command("prune_db_task_results", min_age_days=1)
