"""Finding articles again. A page costs one query, however many articles there are."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from django.utils import timezone

from summarizer.models import Article, Desk, SearchEntry
from summarizer.services.search import query_terms

PAGE_SIZE = 25


@dataclass(frozen=True)
class Filters:
    query: str = ""
    language: str = ""
    collection_id: int | None = None
    status: str = ""
    since: date | None = None
    until: date | None = None
    in_bin: bool = False


@dataclass(frozen=True)
class Page:
    articles: list[Article]  # newest first
    next_before: int | None  # pass as `before` for the next page


def find_articles(desk: Desk, filters: Filters, before: int | None = None, size: int = PAGE_SIZE) -> Page:
    """Paged by id and not by offset, which would have to count every earlier match."""
    conditions = _conditions(desk, filters)
    paging = {"pk__lt": before} if before else {}
    if filters.query.strip():
        terms = query_terms(filters.query)
        if not terms:
            return Page([], None)
        # Asked of the index, so that the database walks its matches newest first and stops at a page.
        entries = SearchEntry.objects.filter(
            terms__matches=terms, **paging, **{f"article__{name}": value for name, value in conditions.items()}
        )
        matches = entries.select_related("article__collection").defer("terms").order_by("-article_id")
        articles = [entry.article for entry in matches[: size + 1]]
    else:
        found = Article.objects.filter(**conditions, **paging).select_related("collection")
        articles = list(found.order_by("-pk")[: size + 1])
    return Page(articles[:size], articles[size - 1].pk if len(articles) > size else None)


def _conditions(desk: Desk, filters: Filters) -> dict[str, Any]:
    optional = {
        "language": filters.language,
        "collection_id": filters.collection_id,
        "status": filters.status,
        "created__gte": filters.since and _midnight(filters.since),
        "created__lt": filters.until and _midnight(filters.until) + timedelta(days=1),
    }
    return {"desk": desk, "binned__isnull": not filters.in_bin} | {
        name: value for name, value in optional.items() if value
    }


def _midnight(day: date) -> datetime:
    # Kept within years that every time zone can convert.
    return timezone.make_aware(datetime.combine(min(max(day, date(1970, 1, 2)), date(9000, 1, 1)), time.min))
