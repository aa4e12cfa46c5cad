"""Bulletins: making one, rewording its stories, and sending it out."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from summarizer.engine import InputError
from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.forms.articles import TickedForm
from summarizer.forms.bulletins import HeadForm, IntakeForm, WordingForm
from summarizer.models import Article, Bulletin, Edition
from summarizer.responses import export_download
from summarizer.services.articles.intake import take_in
from summarizer.services.briefs.publishing import keep_text
from summarizer.services.briefs.storing import Occasion, occasion_of
from summarizer.services.bulletins import arranging, editions
from summarizer.services.conflicts import OvertakenError, version_of
from summarizer.services.drafts.changing import Change, change_draft
from summarizer.services.drafts.touches import Hand
from summarizer.services.messages import translated
from summarizer.views.access import DeskRequest, own
from summarizer.views.bulletin_page import asked_wording, stories_context
from summarizer.views.queue import not_binned

_LISTED = 100


@require_http_methods(["GET", "HEAD", "POST"])
def index(request: DeskRequest) -> HttpResponse:
    return start_from(request, IntakeForm(request.POST, request.FILES) if request.method == "POST" else IntakeForm())


def start_from(request: DeskRequest, form: IntakeForm) -> HttpResponse:
    if form.is_valid():
        with form.showing_refusals():
            return redirect(arranging.create_bulletin(request.desk, _take_in(request, form), request.editor))
    listed = arranging.sizes_of(list(Bulletin.objects.of(request.desk).order_by("-date", "-pk")[:_LISTED]))
    return render(request, "bulletins/index.html", {"form": form, "bulletins": listed}, status=form.http_status)


@require_POST
def from_ticked(request: DeskRequest, pk: int | None = None) -> HttpResponse:
    bulletin = None if pk is None else own(request, Bulletin, pk)
    ticked = not_binned(request, TickedForm(request.POST, request.desk))
    if bulletin:
        arranging.add_stories(bulletin, ticked, request.editor)
    return redirect(bulletin or arranging.create_bulletin(request.desk, ticked, request.editor))


@require_http_methods(["GET", "HEAD", "POST"])
def bulletin(request: DeskRequest, pk: int) -> HttpResponse:
    """Its forms that are typed into are posted here, so that a refused one comes back as it was."""
    bulletin, sent = own(request, Bulletin, pk), request.POST
    parts = arranging.editable_parts(bulletin)
    head = HeadForm(sent if "title" in sent else None, initial=parts | {"version": version_of(parts)})
    intake = IntakeForm(sent, request.FILES) if "links" in sent else IntakeForm()
    wording = asked_wording(request, bulletin)
    if head.is_valid():
        with head.showing_refusals():
            wanted = {"title": head.cleaned_data["title"], "date": head.cleaned_data["date"].isoformat()}
            arranging.rename(bulletin, wanted, request.editor, head.cleaned_data["version"])
            return redirect(request.get_full_path())  # a story's wording may be open, and half typed
    if intake.is_valid():
        with intake.showing_refusals():
            arranging.add_stories(bulletin, _take_in(request, intake), request.editor)
            return redirect(request.get_full_path())
    if wording and wording.is_valid():
        with wording.showing_refusals():
            return _save_wording(request, bulletin, wording)
    context = stories_context(request, bulletin, wording) | {
        "head": head,
        "intake": intake,
        "editions": bulletin.editions.order_by("-pk")[:_LISTED],
    }
    status = max(form.http_status for form in (head, intake, wording) if form)
    return render(request, "bulletins/bulletin.html", context, status=status)


@require_POST
def export(request: DeskRequest, pk: int, format: str | None = None) -> HttpResponse:
    """With no format it is only saved."""
    bulletin = own(request, Bulletin, pk)
    if format and format not in BRIEF_FORMATS:
        raise Http404
    occasion = occasion_of(format) if format else Occasion.SAVED
    try:
        edition = editions.publish(bulletin, request.POST.get("digest", ""), occasion, request.editor, format or "")
    except OvertakenError as conflict:
        if not request.htmx:
            raise
        return render(request, "articles/conflict.html", {"conflict": conflict}, status=409)
    return redirect("export-edition", edition.pk, format) if format else redirect(edition)


@require_POST
def start_next(request: DeskRequest, pk: int) -> HttpResponse:
    return redirect(arranging.start_next(own(request, Bulletin, pk), request.editor, "stories" in request.POST))


@require_POST
def delete(request: DeskRequest, pk: int) -> HttpResponse:
    own(request, Bulletin, pk).delete()
    return redirect("bulletins")


@require_safe
def edition(request: DeskRequest, pk: int, format: str | None = None) -> HttpResponse:
    edition = own(request, Edition, pk)
    export = editions.export_of_edition(edition)
    if format:
        return export_download(export, f"{edition.title} {edition.date}", format)
    context = {"edition": edition, "export": export, "formats": BRIEF_FORMATS}
    return render(request, "bulletins/edition.html", context | {"gone": len(edition.briefs) - len(export.stories)})


def _save_wording(request: DeskRequest, bulletin: Bulletin, wording: WordingForm) -> HttpResponse:
    typed = wording.cleaned_data
    article = own(request, Article, typed["article"], desk=bulletin.desk_id)
    at_story = f"{bulletin.get_absolute_url()}#story-of-{article.pk}"
    if "set_aside" in request.POST:
        keep_text(article, typed["text"], Occasion.REPLACED, request.editor, typed["slot"])
        return redirect(at_story)
    change_draft(article, Change(typed["version"], typed["slot"], text=typed["text"]), Hand(request.editor))
    if bulletin.stories.filter(article=article, slot=typed["slot"] or None).exists():
        return redirect(at_story)
    notice = _("Your wording is saved here. In the bulletin, the story has since been taken out or given another slot.")
    messages.warning(request, notice)
    return redirect(reverse("article", args=[article.pk], query={"slot": typed["slot"]}))


def _take_in(request: DeskRequest, form: IntakeForm) -> list[Article]:
    articles, notices = take_in(request.desk, form.sources(), request.editor)
    for notice in notices:
        messages.warning(request, translated(notice))
    if not articles:
        raise InputError("None of them could be read.")
    return articles
