"""Saving, copying, exporting and approving an extract. Each makes a summary that never changes."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.models import GeneratedSummary
from summarizer.responses import brief_download
from summarizer.services.briefs.storing import Occasion, take_snapshot
from summarizer.views.access import DeskRequest, own
from summarizer.views.workspace import workspace_as_seen


@require_POST
def save(request: DeskRequest, pk: int) -> HttpResponse:
    workspace = workspace_as_seen(request, pk)
    take_snapshot(workspace, Occasion.SAVED, request.editor)
    messages.info(request, _("The extract is saved in the article’s history."))
    return redirect(workspace.article)


@require_POST
def approve(request: DeskRequest, pk: int) -> HttpResponse:
    return redirect(take_snapshot(workspace_as_seen(request, pk), Occasion.APPROVED, request.editor))


@require_POST
def export(request: DeskRequest, pk: int, format: str) -> HttpResponse:
    workspace = workspace_as_seen(request, pk)
    if format not in BRIEF_FORMATS:
        raise Http404
    occasion = Occasion.COPIED if BRIEF_FORMATS[format].for_clipboard else Occasion.EXPORTED
    return brief_download(take_snapshot(workspace, occasion, request.editor), format)


@require_safe
def export_saved(request: DeskRequest, pk: int, format: str) -> HttpResponse:
    return brief_download(own(request, GeneratedSummary, pk), format)
