import sqlite3
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from summarizer.engine import InputError


class OperatorCommand(BaseCommand):
    """Says in one line what is wrong with its input, a file or the database."""

    requires_system_checks = []
    suppressed_base_arguments = {"--version", "-v", "--settings", "--pythonpath", "--no-color", "--force-color"}

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except (InputError, OSError) as error:
            raise CommandError(str(error)) from error
        except (DatabaseError, sqlite3.Error) as error:
            cause = str(error).partition("\n")[0]  # PostgreSQL quotes rows on the later lines
            raise CommandError(f"The database cannot be used: {cause}") from error

    def tell(self, message: str) -> None:
        self.stderr.write(message, style_func=str)
