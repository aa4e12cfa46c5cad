from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from summarizer.management.base import OperatorCommand
from summarizer.services.operating.backups import back_up


class Command(OperatorCommand):
    help = "Copy everything that is stored to one file. The server can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="write over the file if it exists")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        self.tell(f"Backed up to {file}. {back_up(file, replace)}")
