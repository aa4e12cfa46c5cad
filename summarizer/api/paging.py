"""Paging by cursor, as in the library: rows that are added meanwhile shift nothing."""

from typing import Any, Generic, TypeVar

from django.db.models import QuerySet
from pydantic import BaseModel, Field

from summarizer.api.shapes import Id, Output
from summarizer.services.articles.library import PAGE_SIZE

Item = TypeVar("Item")
MOST_ITEMS = 100


class Paging(BaseModel):
    cursor: Id | None = Field(default=None, description="The `next_cursor` of the page before.")
    limit: int = Field(default=PAGE_SIZE, ge=1, le=MOST_ITEMS)


class Page(Output, Generic[Item]):
    items: list[Item]
    next_cursor: int | None = Field(description="Null on the last page.")


def page_of(rows: QuerySet[Any], paging: Paging, order: str = "-pk") -> dict[str, Any]:
    """`order` is a whole number that no two of the rows share."""
    key = order.removeprefix("-")
    if paging.cursor:
        rows = rows.filter(**{f"{key}__{'gt' if key == order else 'lt'}": paging.cursor})
    found = list(rows.order_by(order)[: paging.limit + 1])
    items = found[: paging.limit]
    return {"items": items, "next_cursor": getattr(items[-1], key) if len(found) > len(items) else None}
