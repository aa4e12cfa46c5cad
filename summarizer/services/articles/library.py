"""Finding articles again. A page costs the same one to three queries, however many articles there are."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db.models import F, Max, Min, QuerySet
from django.utils import timezone

from summarizer.models import Article, Desk, SearchEntry
from summarizer.services.articles.search import query_terms

PAGE_SIZE = 25
_FEW = 500  # articles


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
    conditions, dates = _conditions(desk, filters), _dates(filters)
    # Left to itself, SQLite would fetch and sort every article of those dates to find the newest.
    edges = {"pk__gte": filters.since and Min("pk"), "pk__lte": filters.until and Max("pk")}
    ids = Article.objects.of(desk).filter(**dates).aggregate(**_given(edges)) if dates else {}
    if None in ids.values():
        return Page([], None)
    found = Article.objects.filter(**conditions, **dates, **ids, **_given({"pk__lt": before})).order_by("-pk")
    if not filters.query.strip():
        articles = list(found.select_related("collection")[: size + 1])
    elif terms := query_terms(filters.query, filters.language):
        articles = [entry.article for entry in _matches(terms, found, conditions | dates)[: size + 1]]
    else:
        articles = []
    return Page(articles[:size], articles[size - 1].pk if len(articles) > size else None)


def next_draft(article: Article) -> Article | None:
    """The next one down the library, or else the newest."""
    drafts = Article.objects.filter(desk_id=article.desk_id, binned=None, approval=None).exclude(pk=article.pk)
    return drafts.filter(pk__lt=article.pk).order_by("pk").last() or drafts.order_by("pk").last()


def all_matching(desk: Desk, filters: Filters) -> QuerySet[Article]:
    found = Article.objects.filter(**_conditions(desk, filters), **_dates(filters))
    if not filters.query.strip():
        return found
    terms = query_terms(filters.query, filters.language)
    return found.filter(pk__in=SearchEntry.objects.filter(terms__matches=terms).values("pk")) if terms else found.none()


def _matches(terms: list[list[str]], found: QuerySet[Article], lookups: dict[str, Any]) -> QuerySet[SearchEntry]:
    """Asked of the index, so that the database walks its matches newest first and stops at a page.

    It walks only from the newest article that passes the filters to the oldest.
    """
    ids = found.values("pk")
    entries = SearchEntry.objects.filter(
        terms__matches=terms,
        pk__lte=ids[:1],
        pk__gte=ids.reverse()[:1],
        **{f"article__{name}": value for name, value in lookups.items()},
    )
    if not ids[_FEW:].exists():
        # Between two of a few articles, such as the bin's, lie thousands of a common word's matches. These are then
        # told by their number, without a look at each one's article. The sum keeps FTS5 from a new search for each id.
        entries = entries.alias(number=F("pk") + 0).filter(number__in=ids)
    return entries.select_related("article__collection").defer("terms").order_by("-article_id")


def _conditions(desk: Desk, filters: Filters) -> dict[str, Any]:
    optional = {"language": filters.language, "collection_id": filters.collection_id}
    status = {"approval__isnull": filters.status == Article.Status.DRAFT} if filters.status else {}
    return {"desk": desk, "binned__isnull": not filters.in_bin} | status | _given(optional)


def _dates(filters: Filters) -> dict[str, Any]:
    since, until = (day and _midnight(day) for day in (filters.since, filters.until))
    return _given({"created__gte": since, "created__lt": until and until + timedelta(days=1)})


def _given(lookups: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in lookups.items() if value}


def _midnight(day: date) -> datetime:
    # Kept within years that every time zone can convert.
    return timezone.make_aware(datetime.combine(min(max(day, date(1970, 1, 2)), date(9000, 1, 1)), time.min))
