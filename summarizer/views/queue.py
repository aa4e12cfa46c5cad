"""The library as the day's queue: each row's brief, and actions on the rows that are ticked."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from summarizer.engine import InputError
from summarizer.forms.articles import TickedForm
from summarizer.forms.drafts import PublishForm
from summarizer.models import Article
from summarizer.services.articles import storing as articles
from summarizer.services.articles.library import next_draft
from summarizer.services.batches.collections import file_article
from summarizer.services.briefs import publishing
from summarizer.services.briefs.storing import Occasion
from summarizer.services.drafts import review
from summarizer.services.drafts.fit import count, fit_of
from summarizer.services.drafts.touches import Hand
from summarizer.services.drafts.workspace import workspace_for
from summarizer.services.messages import translated
from summarizer.views.access import DeskRequest, own_article
from summarizer.views.stamps import hand_of
from summarizer.views.staying import on_desk
from summarizer.views.workspace import showing_conflicts


@require_safe
def row(request: DeskRequest, pk: int) -> HttpResponse:
    """Asked for as it comes into sight, so that the list itself analyses nothing."""
    return render(request, "articles/row.html", _row(own_article(request, pk)))


@require_safe
def to_next_draft(request: DeskRequest, pk: int) -> HttpResponse:
    following = next_draft(own_article(request, pk))
    if not following:
        messages.info(request, _("No draft is left."))
    return redirect(following or "library")


@require_POST
@showing_conflicts
def approve_and_next(request: DeskRequest, pk: int) -> HttpResponse:
    """Open checks are shown first. A page with scripts does that itself, and goes on by itself."""
    article, form = own_article(request, pk), PublishForm(request.POST)
    seen = form.seen()._replace(checks=request.POST.get("checks", ""))
    try:
        publishing.publish(article, seen, Occasion.APPROVED, hand_of(request))
    except publishing.UnseenChecksError:
        if request.htmx:
            raise
        return render(request, "articles/open_checks.html", _row(article, seen.slot), status=409)
    return HttpResponse(status=204) if request.htmx else redirect("next-draft", pk)


@require_POST
def approve(request: DeskRequest) -> HttpResponse:
    """Only the briefs that the rows showed. Those with something that the editor has not seen are shown first."""
    approved, unseen = 0, []
    for article in not_binned(request, TickedForm(request.POST, request.desk)):
        digest, checks = (request.POST.get(f"{name}-{article.pk}", "") for name in ("digest", "checks"))
        if not digest:
            unseen.append(article.pk)
            continue
        try:
            publishing.publish(article, publishing.Seen(digest, checks=checks), Occasion.APPROVED, Hand(request.editor))
            approved += 1
        except publishing.UnseenChecksError:
            unseen.append(article.pk)
        except InputError as error:
            names = {"name": article.label, "cause": translated(error.message)}
            messages.warning(request, _("“%(name)s” is not approved. %(cause)s") % names)
    if approved or not unseen:
        messages.info(request, _("Approved: %(count)s.") % {"count": approved})
    if unseen:
        return redirect(reverse("held", query=request.GET.dict() | on_desk(request) | {"articles": unseen}))
    return redirect(reverse("library", query=request.GET))


@require_safe
def held(request: DeskRequest) -> HttpResponse:
    """Without those that have been approved or binned since."""
    ticked = TickedForm(request.GET, request.desk).ticked()
    rows = [_row(article) for article in ticked if not (article.binned or article.approval_id)]
    return render(request, "articles/held.html", {"rows": rows}) if rows else redirect("library")


@require_POST
def file(request: DeskRequest) -> HttpResponse:
    form = TickedForm(request.POST, request.desk)
    ticked, name = not_binned(request, form), form.cleaned_data["name"]
    if not name:
        raise InputError("Type the name of a collection to file them in.")
    for article in ticked:
        file_article(article, name)
    return _back(request, _("Filed in “%(name)s”: %(count)s.") % {"name": name, "count": len(ticked)})


@require_POST
def move_to_bin(request: DeskRequest) -> HttpResponse:
    ticked = TickedForm(request.POST, request.desk).ticked()
    for article in ticked:
        articles.move_to_bin(article, request.editor)
    return _back(request, _("Moved to the bin, from where they can be restored: %(count)s.") % {"count": len(ticked)})


def not_binned(request: DeskRequest, form: TickedForm) -> list[Article]:
    """The ticked rows, less any that a colleague has binned since. The editor is told of each."""
    ticked = form.ticked()
    for article in ticked:
        if article.binned:
            messages.warning(request, _("“%(name)s” is in the bin, and was left out.") % {"name": article.label})
    return [article for article in ticked if not article.binned]


def _row(article: Article, slot: int | None = None) -> dict[str, object]:
    workspace = workspace_for(article, slot)
    findings = review.findings(workspace)
    return {
        "article": workspace.article,
        "workspace": workspace,
        "slot": workspace.slot_id,
        "fit": fit_of(workspace),
        "kept": count(workspace.brief),
        "findings": findings,
        "checks": review.digest_of(findings),
    }


def _back(request: DeskRequest, message: str) -> HttpResponse:
    messages.info(request, message)
    return redirect(reverse("library", query=request.GET))  # the search that they were found by
