"""The list of articles, and the bin."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from summarizer.forms.articles import EmptyBinForm, LibraryForm
from summarizer.models import Article, Bulletin, Collection
from summarizer.services.articles import storing as articles
from summarizer.services.articles.library import Filters, all_matching, find_articles
from summarizer.services.merging.reports import merges_holding
from summarizer.views.access import DeskRequest, own
from summarizer.views.merging import warn_of_copies
from summarizer.views.staying import back_to, on_desk

_OFFERED_BULLETINS = 5


@require_safe
def library(request: DeskRequest, in_bin: bool = False) -> HttpResponse:
    form = LibraryForm(request.GET, request.desk)
    context: dict[str, object] = {"form": form, "in_bin": in_bin, "shown_at": timezone.now().isoformat()}
    context["named_desk"] = on_desk(request).get("desk")
    context["collections"] = Collection.objects.of(request.desk).values_list("name", flat=True)
    context["bulletins"] = Bulletin.objects.of(request.desk).order_by("-pk")[:_OFFERED_BULLETINS]
    if form.is_valid():
        filters = form.filters(in_bin)
        context["page"] = find_articles(request.desk, filters, form.cleaned_data["before"])
        context["count"] = all_matching(request.desk, filters).count() if in_bin else None
        context["is_filtered"] = filters != Filters(in_bin=in_bin)
    return render(request, "articles/library.html", context)


@require_POST
def move_to_bin(request: DeskRequest, pk: int) -> HttpResponse:
    articles.move_to_bin(own(request, Article, pk), request.editor)
    messages.info(request, _("The article is in the bin, from where it can be restored."))
    return redirect(reverse("library", query=request.GET))  # the search that it was found by


@require_POST
def restore(request: DeskRequest, pk: int) -> HttpResponse:
    article = own(request, Article, pk)
    articles.restore_from_bin(article, request.editor)
    return back_to(request, article)


@require_POST
def delete_for_good(request: DeskRequest, pk: int) -> HttpResponse:
    return _delete(request, Article.objects.filter(pk=own(request, Article, pk).pk))


@require_POST
def empty_bin(request: DeskRequest) -> HttpResponse:
    """Only what the page's search found."""
    search, shown_at = LibraryForm(request.GET, request.desk), EmptyBinForm(request.POST).require_valid()["shown_at"]
    search.require_valid()
    return _delete(request, all_matching(request.desk, search.filters(in_bin=True)).filter(binned__lte=shown_at))


def _delete(request: DeskRequest, doomed: QuerySet[Article]) -> HttpResponse:
    merges = merges_holding(doomed.exclude(binned=None))
    messages.info(request, _("Articles deleted for good: %(count)s.") % {"count": articles.delete_for_good(doomed)})
    warn_of_copies(request, merges)
    return redirect(reverse("bin", query=request.GET))
