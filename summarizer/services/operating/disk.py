"""Telling a full disk from a fault of IndSum's."""

import errno
import shutil
import sqlite3
import tempfile
import time

from django.conf import settings
from django.db import OperationalError

from summarizer.formats.limits import MEGABYTE

_LEAST_ROOM = 5 * MEGABYTE
_REMEMBERED_FOR = 60  # seconds
_POSTGRESQL_DISK_FULL = "53100"
_last_failure = float("-inf")


def is_cause_of(error: BaseException | None) -> bool:
    """A failure is remembered for `is_full`, which cannot see a quota or a database server's disk."""
    global _last_failure
    # With no room for its journal, SQLite says only "disk I/O error" or "unable to open database file".
    if _says_so(error) or (isinstance(error, OSError | OperationalError | sqlite3.OperationalError) and _lacks_room()):
        _last_failure = time.monotonic()
        return True
    return False


def is_full() -> bool:
    return _lacks_room() or time.monotonic() - _last_failure < _REMEMBERED_FOR


def _says_so(error: BaseException | None) -> bool:
    """Clearing up after the first error often raises another."""
    return error is not None and (
        getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
        or getattr(error, "sqlite_errorname", None) == "SQLITE_FULL"
        or getattr(error, "sqlstate", None) == _POSTGRESQL_DISK_FULL
        or _says_so(error.__cause__ or error.__context__)
    )


def _lacks_room() -> bool:
    try:
        temporary = tempfile.gettempdir()
    except FileNotFoundError:  # it could write to none of the usual folders
        return True
    return any(shutil.disk_usage(folder).free < _LEAST_ROOM for folder in (settings.DATA_DIR, temporary))
