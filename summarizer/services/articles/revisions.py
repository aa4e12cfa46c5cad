"""Reading stored texts back."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from django.db.models import Max, QuerySet

from summarizer.engine import Document, analyze
from summarizer.engine.segmenting.segments import Corrections
from summarizer.models import Article, ReferenceSummary, Revision

_AT_A_TIME = 200


def analyze_revision(revision: Revision, corrections: Corrections | None = None) -> Document:
    return analyze(revision.text, revision.language, revision.title, corrections=corrections)


def current_revision_ids(articles: QuerySet[Article]) -> list[int]:
    return list(articles.order_by("pk").annotate(current=Max("revisions")).values_list("current", flat=True))


def current_revisions(articles: QuerySet[Article]) -> Iterator[list[Revision]]:
    """A few at a time, so that a large collection is never all in memory."""
    ids = current_revision_ids(articles)
    for start in range(0, len(ids), _AT_A_TIME):
        revisions = Revision.objects.filter(pk__in=ids[start : start + _AT_A_TIME])
        yield list(revisions.defer("original").select_related("article").order_by("article"))


def references_by_article(article_ids: Iterable[int]) -> defaultdict[int, list[ReferenceSummary]]:
    found = defaultdict(list)
    for reference in ReferenceSummary.objects.filter(article_id__in=article_ids):
        found[reference.article_id].append(reference)
    return found
