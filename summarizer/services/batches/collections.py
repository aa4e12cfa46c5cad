"""Putting articles into collections, and taking collections away."""

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from summarizer.models import Article, Collection, Desk


def with_counts(desk: Desk) -> QuerySet[Collection]:
    return (
        Collection.objects.of(desk).annotate(size=Count("articles", filter=Q(articles__binned=None))).order_by("name")
    )


def file_article(article: Article, name: str) -> None:
    """Put an article in the named collection, which is made if need be. No name takes it out of any."""
    collection = Collection.objects.get_or_create(desk_id=article.desk_id, name=name)[0] if name else None
    if collection != article.collection:
        Article.objects.filter(pk=article.pk).update(collection=collection, fingerprint="")


@transaction.atomic
def delete_collection(collection: Collection) -> None:
    """Its articles go to the bin, and its profiles stay."""
    collection.articles.filter(binned=None).update(binned=timezone.now())
    collection.delete()
