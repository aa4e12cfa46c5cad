"""For the few rows that every page needs. The ORM takes several times as long to write these queries as to run them."""

from typing import TypeVar

from django.db import models

Row = TypeVar("Row", bound=models.Model)


def rows(model: type[Row], clauses: str, *values: object, columns: str = "*") -> list[Row]:
    """`clauses` is literal SQL that both databases read. Columns that are left out are deferred."""
    return list(model._default_manager.raw(f"SELECT {columns} FROM {model._meta.db_table} {clauses}", values))
