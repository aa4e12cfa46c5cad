"""An article's saved summaries, its revisions, and who changed what."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from summarizer.engine.document import Span
from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.forms.collections import FilingForm
from summarizer.models import Collection, Revision, StoredBrief
from summarizer.services.batches import collections
from summarizer.services.conflicts import version_of
from summarizer.views.access import DeskRequest, own, own_article
from summarizer.views.staying import in_slot


@require_http_methods(["GET", "HEAD", "POST"])
def history(request: DeskRequest, pk: int) -> HttpResponse:
    article = own_article(request, pk)
    filing = collections.filing_of(article)
    form = FilingForm(request.POST or None, initial=filing | {"version": version_of(filing)})
    if form.is_valid():
        with form.showing_refusals():
            collections.file_article(article, **form.cleaned_data)
            return redirect(reverse("history", args=[pk], query=in_slot(request)))
    context = {
        "article": article,
        "summaries": article.briefs.order_by("-pk"),
        "form": form,
        "revisions": article.revisions.only("article", "created", "font").order_by("-pk"),
        "collections": Collection.objects.of(request.desk),
        "events": article.events.order_by("-created"),
    }
    return render(request, "articles/history.html", context, status=form.http_status)


@require_safe
def summary(request: DeskRequest, pk: int) -> HttpResponse:
    summary = own(request, StoredBrief, pk)
    context = {
        "article": summary.article,
        "summary": summary,
        "pieces": _pieces(summary.revision.text, summary.brief.spans),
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
        pieces += [(text[position:start], False), (text[max(start, position) : end], True)]
        position = max(position, end)
    return [*pieces, (text[position:], False)]
