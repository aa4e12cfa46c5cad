from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management import call_command

from summarizer.management.base import OperatorCommand
from summarizer.services.operating import backups


class Command(OperatorCommand):
    help = "Load a backup, from either database into either. The server can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="replace what is stored, after backing it up")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        upgrade = partial(call_command, "upgrade", keep_copies=True, stderr=self.stderr)  # the file may be an old copy
        with backups.checked_copy(file) as source:
            upgrade()
            if kept := backups.restore(source, replace):
                self.tell(f"For {backups.COPIES_KEPT_FOR.days} days, what was stored before is at {kept}")
            self.tell(f"Restored {file}. {backups.contents(source)}")
        upgrade()  # its search index and profiles may be an earlier analyser's
