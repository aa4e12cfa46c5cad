from typing import Any

from django.contrib.staticfiles.management.commands import runserver

from summarizer.exposure import listening_on
from summarizer.management.link import link_to
from summarizer.management.processes import own_worker


class Command(runserver.Command):
    """Django's development server, with the sign-in rule and the worker that `serve` has."""

    addr: str

    def get_handler(self, *args: Any, **options: Any) -> Any:
        return listening_on(self.addr, super().get_handler(*args, **options))

    def on_bind(self, server_port: int) -> None:
        # In place of Django's own lines, whose address lacks the key.
        self.stdout.write(f"IndSum is at {link_to(self.addr, server_port)} Press Ctrl+C to stop.")
        self.stdout.flush()

    def inner_run(self, *args: Any, **options: Any) -> None:
        with own_worker():
            super().inner_run(*args, **options)
