"""A merged brief is an ordinary article. Its revision holds the reports' texts in turn, and says where each is."""

from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext, pgettext

from summarizer.engine.document import Span
from summarizer.models import Article, Revision


class Source(NamedTuple):
    """One report of a merged revision, as it is stored there."""

    start: int
    end: int
    name: str
    title: str  # a headline that is not in its text
    article: int  # that it was copied from, and which may be deleted by now
    origin: dict[str, str]
    is_brief: bool = False  # the text is that article's approved brief

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    @property
    def label(self) -> str:
        """What stands over its text, which mostly opens with the headline."""
        kind = gettext("Approved brief") if self.is_brief else pgettext("news", "Report")
        return " · ".join(filter(None, [kind, self.origin.get("publisher"), self.title]))


def sources_of(revision: Revision) -> list[Source]:
    """None unless it is merged."""
    return [Source(**stored) for stored in revision.reports]


def merges_holding(articles: QuerySet[Article]) -> list[Article]:
    """The other articles that hold a copy of these ones' text."""
    return list(Article.objects.filter(made_from__in=articles).exclude(pk__in=articles).distinct().order_by("pk"))
