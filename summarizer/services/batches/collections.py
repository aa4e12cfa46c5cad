"""Putting articles into collections, and taking collections away."""

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from summarizer.models import Article, Collection, Desk, Event
from summarizer.services.articles import guards
from summarizer.services.conflicts import own_changes


def with_counts(desk: Desk) -> QuerySet[Collection]:
    return (
        Collection.objects.of(desk).annotate(size=Count("articles", filter=Q(articles__binned=None))).order_by("name")
    )


def filing_of(article: Article) -> dict[str, object]:
    return {"name": article.collection.name if article.collection else ""}


@transaction.atomic
def file_article(article: Article, name: str, version: str | None = None) -> None:
    """Put an article in the named collection, which is made if need be. No name takes it out of any."""
    if own_changes(filing_of(guards.lock(article)), {"name": name}, version, last_editor=str):
        collection = Collection.objects.get_or_create(desk_id=article.desk_id, name=name)[0] if name else None
        Article.objects.filter(pk=article.pk).update(collection=collection, fingerprint="")


@transaction.atomic
def delete_collection(collection: Collection, editor: str) -> None:
    """Its articles go to the bin, and its profiles stay."""
    articles = collection.articles.filter(binned=None)
    Event.objects.bulk_create(
        Event(desk_id=collection.desk_id, article_id=pk, action=Event.Action.BINNED, editor=editor)
        for pk in articles.values_list("pk", flat=True)
    )
    articles.update(binned=timezone.now())
    collection.delete()
