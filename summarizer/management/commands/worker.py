import logging
import threading
import time
from argparse import SUPPRESS, ArgumentParser
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import close_old_connections, connection
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from summarizer.management.base import OperatorCommand
from summarizer.management.processes import exit_with_parent
from summarizer.services.batches.uploads import discard_old_uploads
from summarizer.services.operating import backups, erasing, guesses, schema, submissions
from summarizer.services.operating.redis_server import redis_fault
from summarizer.tasks import resume_stalled_batches

logger = logging.getLogger(__name__)
_TIDY_EVERY = 3600  # seconds
_QUIET_HOURS = (3, 4)


class Command(OperatorCommand):
    help = "Work on batches. Any number of workers can run, on any machines that share the database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--with-parent", action="store_true", help=SUPPRESS)

    def handle(self, *args: Any, with_parent: bool, **options: Any) -> None:
        if with_parent:
            exit_with_parent()
        if fault := redis_fault():
            raise CommandError(f"Redis cannot be used. Check INDSUM_REDIS_URL: {fault}")
        if schema.is_behind(connection):
            self.tell("Waiting for `indsum upgrade` or `indsum serve` to bring the database up to this release.")
            while schema.is_behind(connection):
                time.sleep(1)
        threading.Thread(target=_watch_over_batches, daemon=True).start()
        if settings.REDIS_URL:
            from summarizer.management.rq_worker import work_until_stopped

            work_until_stopped()
        else:
            call_command("db_worker", "--no-reload", "--no-startup-delay", interval=0.3)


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
        time.sleep(settings.BATCH_LEASE.total_seconds() / 5)


def _tidy() -> None:
    discard_old_uploads()
    submissions.forget_old_submissions()
    call_command("clearsessions")
    guesses.forget_old_guesses()
    backups.discard_old_copies()
    # Not django-tasks-db's own pruning, which keeps a killed worker's task for ever.
    DBTaskResult.objects.filter(started_at__lt=timezone.now() - timedelta(days=1)).delete()
    erasing.erase_deleted(however_large=timezone.localtime().hour in _QUIET_HOURS)
