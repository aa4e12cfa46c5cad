"""A page that has closed may leave a request running, which would deadlock with the emptying of the tables."""

from contextlib import contextmanager
from threading import Condition


class Gate:
    """Stands before a live server's application, and lets requests through only during a test."""

    def __init__(self, application):
        self._application, self._changed = application, Condition()
        self._is_open, self._running = False, 0

    def __call__(self, environ, start_response):
        with self._changed:
            if not self._is_open:
                start_response("503 Service Unavailable", [("Content-Length", "0")])
                return []
            self._running += 1
        try:
            return self._application(environ, start_response)
        finally:
            with self._changed:
                self._running -= 1
                self._changed.notify_all()

    @contextmanager
    def opened(self):
        self._is_open = True
        yield
        with self._changed:
            self._is_open = False
            assert self._changed.wait_for(lambda: not self._running, timeout=60), "A request never ended."
