from typing import Any

from django.core.management.commands import makemessages

_MARKS = ("Message", "InputError", "ConflictError", "NotOneArticleError")


class Command(makemessages.Command):
    """Also collects the engine's messages, which are marked without Django."""

    xgettext_options = [*makemessages.Command.xgettext_options, *(f"--keyword={name}" for name in _MARKS)]

    def handle(self, *args: Any, **options: Any) -> None:
        options["ignore_patterns"] += ["tests", "benchmarks", "docs", "fixtures", "cli", "*.txt"]
        super().handle(*args, **{**options, "no_location": True, "no_obsolete": True, "no_wrap": True})
