import sqlite3
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from summarizer.engine import InputError
from summarizer.services.operating import disk


class OperatorCommand(BaseCommand):
    """Says in one line what is wrong with its input, a file or the database."""

    requires_system_checks = []
    suppressed_base_arguments = {"--version", "-v", "--settings", "--pythonpath", "--no-color", "--force-color"}

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except (InputError, OSError, DatabaseError, sqlite3.Error) as error:
            if disk.is_cause_of(error):
                raise CommandError("The disk is full. Free some space, and run this again.") from error
            if isinstance(error, OSError) and error.filename:
                raise CommandError(f"{error.filename2 or error.filename}: {error.strerror}.") from error
            if isinstance(error, InputError | OSError):
                raise CommandError(str(error)) from error
            cause = str(error).partition("\n")[0]  # PostgreSQL quotes rows on the later lines
            raise CommandError(f"The database cannot be used: {cause}") from error

    def tell(self, message: str) -> None:
        self.stderr.write(message, style_func=str)
