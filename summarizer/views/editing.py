"""Editing the final text of an extract."""

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from summarizer.forms.drafts import TextForm
from summarizer.services.briefs.storing import Occasion, take_snapshot
from summarizer.services.drafts import working as drafts
from summarizer.views.access import DeskRequest, own_article
from summarizer.views.workspace import workspace_as_seen


@require_POST
def start(request: DeskRequest, pk: int) -> HttpResponse:
    workspace = workspace_as_seen(request, pk)
    drafts.start_editing(workspace.article, workspace.summary.text)
    return redirect(f"{workspace.article.get_absolute_url()}#final-text")


@require_POST
def autosave(request: DeskRequest, pk: int) -> HttpResponse:
    article, data = own_article(request, pk), TextForm(request.POST).require_valid()
    try:
        draft = drafts.write_text(article, data["text"], data["version"], request.editor)
    except drafts.EditConflictError as conflict:
        theirs = drafts.open_workspace(article, conflict.draft)
        return JsonResponse({"text": theirs.final_text, "version": conflict.draft.text_version}, status=409)
    return JsonResponse({"version": draft.text_version})


@require_POST
def set_aside(request: DeskRequest, pk: int) -> HttpResponse:
    """Keep the losing side of a conflict in the history."""
    workspace = drafts.open_workspace(own_article(request, pk))
    take_snapshot(workspace, Occasion.REPLACED, request.editor, TextForm(request.POST).require_valid()["text"])
    return HttpResponse(status=204)


@require_POST
def discard(request: DeskRequest, pk: int) -> HttpResponse:
    workspace = workspace_as_seen(request, pk)
    if workspace.draft.text != workspace.draft.text_source:
        take_snapshot(workspace, Occasion.REPLACED, request.editor)
    drafts.forget_text(workspace.article, workspace.draft.text_version, request.editor)
    return redirect(workspace.article)
