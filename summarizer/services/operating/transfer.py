"""Copying all that is stored from one database to another, of either kind, with the same ids."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper

from summarizer.models import PendingErasure, Submission, UploadPart, WrongPassword

_AT_A_TIME = 200


def stored_models() -> list[type[models.Model]]:
    """Sessions, failed sign-ins, sent forms and queued tasks are left behind. A batch resumes without its task."""
    ours = apps.get_app_config("summarizer").get_models(include_auto_created=True)
    return [User, LogEntry, *(model for model in ours if model not in (PendingErasure, Submission, WrongPassword))]


def copy_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Call within a transaction on the target, at whose end foreign keys are checked."""
    for model in stored_models():
        size = 1 if model is UploadPart else _AT_A_TIME  # a part is megabytes
        rows = model._base_manager.using(source.alias).order_by("pk").iterator(size)
        if model is LogEntry:
            rows = _with_types_of(target, rows)
        while some := list(islice(rows, size)):
            model._base_manager.using(target.alias).bulk_create(some)
        if isinstance(model._meta.pk, models.AutoField):
            # Even a deleted row's id is not given out again: a CMS or an open page may still hold it.
            table = model._meta.db_table
            _set_last_id(target, table, max(_last_id(source, table), _last_id(target, table)))


def _with_types_of(target: BaseDatabaseWrapper, entries: Iterator[Any]) -> Iterator[Any]:
    """Each database numbers its content types for itself."""
    for entry in entries:
        if kind := entry.content_type:
            types = ContentType.objects.using(target.alias)
            entry.content_type_id = types.get_or_create(app_label=kind.app_label, model=kind.model)[0].pk
        yield entry


def _last_id(database: BaseDatabaseWrapper, table: str) -> int:
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            cursor.execute("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id'))", [table])
        issued = cursor.fetchone()[0]
        cursor.execute(f"SELECT max(id) FROM {database.ops.quote_name(table)}")
        return max(issued or 0, cursor.fetchone()[0] or 0)


def _set_last_id(database: BaseDatabaseWrapper, table: str, last: int) -> None:
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last])
        elif last:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])
