import logging
import signal
import time
from contextlib import suppress
from typing import Any

from django.core.management import call_command
from redis import RedisError
from rq import SimpleWorker

from summarizer.services.operating.redis_server import redis_fault

logger = logging.getLogger(__name__)
_PAUSE = 1  # second between tries


class Worker(SimpleWorker):
    """RQ's usual worker forks for each task, and would load the word lists each time."""

    was_told_to_stop = False

    def subscribe(self) -> None:
        """IndSum sends workers no commands, and RQ's listener for them can hold up a shutdown for a minute."""

    def request_stop(self, *arguments: Any) -> None:
        Worker.was_told_to_stop = True
        super().request_stop(*arguments)  # type: ignore[no-untyped-call]


def work_until_stopped() -> None:
    """RQ waits for Redis only while it is idle. In mid-task it gives up: by an error, an exit or a plain return."""
    handlers = {stop: signal.getsignal(stop) for stop in (signal.SIGINT, signal.SIGTERM)}
    while True:
        with suppress(RedisError, SystemExit):
            call_command("rqworker", job_class="django_tasks_rq.Job", worker_class=f"{__name__}.Worker", verbosity=0)
        if Worker.was_told_to_stop:
            return
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        logger.warning("Redis is lost. Waiting for it to come back.")
        time.sleep(_PAUSE)
        while redis_fault():
            time.sleep(_PAUSE)
