"""Reading stored texts back."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from django.db.models import Max, QuerySet

from summarizer import turns
from summarizer.engine import Document, Role, analyze
from summarizer.engine.document import Roles, Span
from summarizer.engine.merging.joining import Report, analyze_reports, within
from summarizer.engine.segmenting.segments import Corrections
from summarizer.formats import Copy, Origin
from summarizer.models import Article, ReferenceSummary, Revision

_AT_A_TIME = 200


def analyze_revision(revision: Revision, corrections: Corrections | None = None) -> Document:
    """The editor's roles come after the markup's, and so overrule them."""
    turns.for_text(len(revision.text))
    corrections = corrections or Corrections()
    corrections = replace(corrections, roles=roles_of(revision) + corrections.roles)
    if revision.reports:
        parts = [(Span(report["start"], report["end"]), report["title"]) for report in revision.reports]
        reports = [Report(revision.text[slice(*span)], title, within(corrections, span)) for span, title in parts]
        return analyze_reports(reports, revision.language, is_accepted=revision.pk is not None)
    return analyze(
        revision.text,
        revision.language,
        revision.title,
        corrections=corrections,
        is_accepted=True,
        kind=kind_of(revision),
    )


def kind_of(revision: Revision) -> str:
    """Reports that are merged are news."""
    return revision.article.kind if revision.article_id and not revision.reports else Article.Kind.NEWS


def roles_of(revision: Revision) -> Roles:
    return tuple((Span(*span), Role(role)) for span, role in revision.roles)


def origin_of(revision: Revision) -> Origin:
    return Origin(**revision.origin)


def copy_of(revision: Revision) -> Copy:
    """It has no `original`, which is seldom loaded."""
    font = revision.font or None
    return Copy(revision.text, revision.text, font=font, roles=roles_of(revision), origin=origin_of(revision))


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


def stated_kind(references: Iterable[ReferenceSummary]) -> str | None:
    """What a file's `gold` column said of an article's references."""
    return next((reference.stated_kind for reference in references if reference.stated_kind), None)
