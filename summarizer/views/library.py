"""The list of articles, and the bin."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from summarizer.forms.articles import LibraryForm
from summarizer.models import Article
from summarizer.services.articles import storing as articles
from summarizer.services.articles.library import find_articles
from summarizer.views.access import DeskRequest, own


@require_safe
def library(request: DeskRequest, in_bin: bool = False) -> HttpResponse:
    form = LibraryForm(request.GET, request.desk)
    page = find_articles(request.desk, form.filters(in_bin), form.cleaned_data["before"]) if form.is_valid() else None
    return render(request, "articles/library.html", {"form": form, "page": page, "in_bin": in_bin})


@require_POST
def move_to_bin(request: DeskRequest, pk: int) -> HttpResponse:
    articles.move_to_bin(own(request, Article, pk), request.editor)
    messages.info(request, _("The article is in the bin, from where it can be restored."))
    return redirect(reverse("library", query=request.GET))  # the search that it was found by


@require_POST
def restore(request: DeskRequest, pk: int) -> HttpResponse:
    article = own(request, Article, pk)
    articles.restore_from_bin(article, request.editor)
    return redirect(article)


@require_POST
def delete_for_good(request: DeskRequest, pk: int | None = None) -> HttpResponse:
    """One article of the bin, or all of them."""
    doomed = Article.objects.of(request.desk)
    articles.delete_for_good(doomed.filter(pk=own(request, Article, pk).pk) if pk is not None else doomed)
    return redirect(reverse("bin", query=request.GET))
