"""An article's saved summaries, its revisions, and who changed what."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from summarizer.engine.document import Span
from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.models import Collection, GeneratedSummary, Revision
from summarizer.views.access import DeskRequest, own, own_article


@require_safe
def history(request: DeskRequest, pk: int) -> HttpResponse:
    article = own_article(request, pk)
    context = {
        "article": article,
        "summaries": article.summaries.order_by("-pk"),
        "revisions": article.revisions.only("article", "created", "font").order_by("-pk"),
        "collections": Collection.objects.of(request.desk),
        "events": article.events.order_by("-created"),
    }
    return render(request, "articles/history.html", context)


@require_safe
def summary(request: DeskRequest, pk: int) -> HttpResponse:
    summary = own(request, GeneratedSummary, pk)
    context = {
        "article": summary.article,
        "summary": summary,
        "pieces": _pieces(summary.revision.text, [Span(*span) for span in summary.spans]),
        "formats": BRIEF_FORMATS,
    }
    return render(request, "articles/summary.html", context)


@require_safe
def revision(request: DeskRequest, pk: int) -> HttpResponse:
    revision = own(request, Revision, pk)
    return render(request, "articles/revision.html", {"article": revision.article, "revision": revision})


def _pieces(text: str, spans: list[Span]) -> list[tuple[str, bool]]:
    """The text cut at the stored spans, which need no analyser and so never shift."""
    pieces, position = [], 0
    for start, end in spans:
        pieces += [(text[position:start], False), (text[start:end], True)]
        position = end
    return [*pieces, (text[position:], False)]
