"""A backup is a SQLite database, whichever kind it was made from, so any later release can migrate and load it."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import timedelta
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import IO
from urllib.parse import quote

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import DatabaseError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model
from django.db.utils import ConnectionHandler
from django.utils import timezone

from summarizer.engine import InputError
from summarizer.formats.limits import MEGABYTE
from summarizer.models import Article, Collection, PendingErasure, Profile
from summarizer.services.operating import schema
from summarizer.services.operating.erasing import remove_mentions
from summarizer.services.operating.transfer import copy_rows, stored_models

COPIES_KEPT_FOR = timedelta(days=30)

# Places in SQLite's file header. The last two are left to applications.
_HEADER_BYTES = 100
_CHANGE_COUNTER, _USER_VERSION, _APPLICATION_ID = slice(24, 28), slice(60, 64), slice(68, 72)
_NO_FAULT_OF_THE_FILE = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")


def back_up(path: Path, replace: bool = False) -> str:
    """The file appears whole or not at all. Returns what it holds."""
    path = path.resolve()
    _refuse_destination(path, replace)
    if not schema.is_ours(connection):
        raise InputError("Nothing is stored here yet. Check INDSUM_DATA_DIR and INDSUM_DATABASE_URL.")
    with _private_draft(path.parent) as draft:
        if connection.vendor == "sqlite":
            _copy_file(Path(connection.settings_dict["NAME"]), draft)
        with _opened(draft) as copy:
            if connection.vendor == "postgresql":
                _copy_postgresql(copy)
            _leave_out_secrets(copy)
            held = contents(copy)
        _seal(draft)
        draft.replace(path)
    return held


def keep_copy(reason: str) -> Path:
    path: Path = settings.DATA_DIR / "backups" / f"{reason}-{timezone.localtime():%Y-%m-%d-%H%M%S-%f}.sqlite3"
    path.parent.mkdir(mode=0o700, exist_ok=True)
    back_up(path)
    return path


def discard_old_copies() -> None:
    """They hold articles that have since been deleted. Files that others put there are left alone."""
    oldest = (timezone.now() - COPIES_KEPT_FOR).timestamp()
    for reason in ("before-upgrade", "before-restore"):
        for path in (settings.DATA_DIR / "backups").glob(f"{reason}-????-??-??-*.sqlite3"):
            with suppress(FileNotFoundError):  # another process was first
                if path.stat().st_mtime < oldest:
                    path.unlink()


@contextmanager
def checked_copy(path: Path) -> Iterator[BaseDatabaseWrapper]:
    """A backup or a laptop's own database, migrated to this release. The file itself is only read."""
    damaged = InputError("%(file)s is damaged or incomplete. Use another backup.", file=path)
    foreign = InputError("%(file)s is not an IndSum backup. Give a file that `indsum backup` made.", file=path)
    with path.open("rb") as file:
        header = file.read(_HEADER_BYTES)
        if not header.startswith(b"SQLite format 3\0"):
            raise foreign
        # Once SQLite has written to the file, its counter moves on and the checksum no longer applies.
        if header[_APPLICATION_ID] == header[_CHANGE_COUNTER] and header[_USER_VERSION] != _checksum(file):
            raise damaged
    with _private_draft(settings.DATA_DIR) as draft, _opened(draft) as copy:
        try:
            _copy_file(path, draft)
            with copy.cursor() as cursor:
                if cursor.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                    raise damaged
            if not schema.is_ours(copy):
                raise foreign
            if schema.is_behind(copy):
                schema.migrate(copy)
            copy.check_constraints()
            for model in stored_models():  # every table and column is there
                model._base_manager.using(copy.alias).first()
        except (sqlite3.DatabaseError, DatabaseError) as error:
            if getattr(error.__cause__ or error, "sqlite_errorname", "").startswith(_NO_FAULT_OF_THE_FILE):
                raise
            raise damaged from error
        yield copy


@transaction.atomic
def restore(source: BaseDatabaseWrapper, replace: bool) -> Path | None:
    """Pages show what was stored until it is all replaced, and saves wait. Returns where that was kept."""
    emptied: list[type[Model]] = [*stored_models(), User.groups.through, User.user_permissions.through, Session]
    tables = [connection.ops.quote_name(model._meta.db_table) for model in emptied]
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":  # on SQLite the transaction has the lock already
            cursor.execute(f"LOCK {', '.join(tables)} IN EXCLUSIVE MODE")
        is_in_use = any(model.objects.exists() for model in (User, Article, Collection, Profile))
        if is_in_use and not replace:
            raise InputError(
                "There is work here already. %(held)s Add --replace to back it up and replace it.",
                held=contents(connection),
            )
        kept = keep_copy("before-restore") if is_in_use else None
        for table in tables:
            cursor.execute(f"DELETE FROM {table}")
    copy_rows(source, connection)
    PendingErasure.objects.create()  # for what was replaced, and what an earlier release's backup still mentions
    return kept


def contents(database: BaseDatabaseWrapper) -> str:
    articles, accounts = (model.objects.using(database.alias).count() for model in (Article, User))
    return f"Articles: {articles:,}. Accounts: {accounts:,}."


def _refuse_destination(path: Path, replace: bool) -> None:
    if not path.parent.is_dir():
        raise InputError("There is no folder %(folder)s. Make it first.", folder=path.parent)
    if path.parent == settings.DATA_DIR and path.name.lower().startswith(
        ("indsum.sqlite3", "secret_key", "access_key")
    ):
        raise InputError("%(file)s is one of IndSum’s own files. Choose another name.", file=path)
    if path.exists() and not path.is_file():
        raise InputError("%(file)s is a folder or a device. Give the name of a file.", file=path)
    if path.exists() and not replace:
        raise InputError("%(file)s exists. Choose another name, or add --replace.", file=path)


@contextmanager
def _private_draft(parent: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=".indsum-", dir=parent) as folder:
        draft = Path(folder, "draft.sqlite3")
        draft.touch(mode=0o600)
        yield draft


@contextmanager
def _opened(path: Path) -> Iterator[BaseDatabaseWrapper]:
    """Under an alias of its own, by which queries can name it."""
    options = {"init_command": "PRAGMA synchronous = OFF"}  # a draft is flushed once, when it is sealed
    described = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}}
    database = ConnectionHandler(described)["default"]
    database.alias = str(path)
    connections[database.alias] = database
    try:
        yield database
    finally:
        database.close()
        del connections[database.alias]


def read_only_address(path: PurePath) -> str:
    r"""`as_uri` would make a host of the nas in \\nas\share, and SQLite takes no host."""
    return f"file://{'' if path.as_posix().startswith('/') else '/'}{quote(os.fsencode(path.as_posix()), '/:')}?mode=ro"


def _copy_file(source: Path, target: Path) -> None:
    """As it is at one moment, with what is still in its write-ahead log and without the remains of deleted text."""
    with closing(sqlite3.connect(read_only_address(source.resolve()), uri=True)) as database:
        database.execute("VACUUM INTO ?", [str(target)])


def _copy_postgresql(copy: BaseDatabaseWrapper) -> None:
    if schema.is_behind(connection):
        raise InputError("The database is an earlier release’s. Back it up with that release, or run `indsum upgrade`.")
    schema.migrate(copy)
    is_locked = connection.in_atomic_block  # by a restore
    with transaction.atomic(), transaction.atomic(copy.alias), connection.cursor() as cursor:
        if not is_locked:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")  # every table as at one moment
        copy_rows(connection, copy)


def _leave_out_secrets(copy: BaseDatabaseWrapper) -> None:
    """A session's key is as good as a password, and the traces of deleted articles may not have been erased yet."""
    remove_mentions(copy)
    with copy.cursor() as cursor:
        cursor.execute(f"DELETE FROM {Session._meta.db_table}")
        cursor.execute("VACUUM")


def _seal(path: Path) -> None:
    """SQLite's own check finds damage to its structure, but not to the text."""
    with path.open("r+b") as file:
        header = bytearray(file.read(_HEADER_BYTES))
        header[_APPLICATION_ID], header[_USER_VERSION] = header[_CHANGE_COUNTER], _checksum(file)
        file.seek(0)
        file.write(header)
        file.flush()
        os.fsync(file.fileno())


def _checksum(file: IO[bytes]) -> bytes:
    checksum = 0
    while data := file.read(MEGABYTE):
        checksum = zlib.crc32(data, checksum)
    return checksum.to_bytes(4)
