"""Saving, copying, exporting, printing and approving an extract. Each stores a brief that never changes."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.forms.drafts import KeptTextForm, PublishForm
from summarizer.models import StoredBrief
from summarizer.responses import brief_download
from summarizer.services.briefs import publishing
from summarizer.services.briefs.storing import Occasion, occasion_of
from summarizer.views.access import DeskRequest, own, own_article
from summarizer.views.stamps import hand_of
from summarizer.views.staying import back_to
from summarizer.views.workspace import showing_conflicts


@require_POST
@showing_conflicts
def store(request: DeskRequest, pk: int, occasion: Occasion) -> HttpResponse:
    stored = _publish(request, pk, occasion)
    if request.htmx:
        return HttpResponse(status=204)
    messages.info(request, _("The extract is saved in the article’s history."))
    return back_to(request, stored.article)


@require_POST
@showing_conflicts
def export(request: DeskRequest, pk: int, format: str) -> HttpResponse:
    if format not in BRIEF_FORMATS:
        raise Http404
    return redirect("export-saved", _publish(request, pk, occasion_of(format), format).pk, format)


@require_safe
def export_saved(request: DeskRequest, pk: int, format: str) -> HttpResponse:
    return brief_download(own(request, StoredBrief, pk), format)


@require_POST
def keep_text(request: DeskRequest, pk: int, occasion: Occasion) -> HttpResponse:
    article, sent = own_article(request, pk), KeptTextForm(request.POST).require_valid()
    publishing.keep_text(article, sent["text"], occasion, request.editor, sent["slot"])
    return HttpResponse(status=204)


def _publish(request: DeskRequest, pk: int, occasion: Occasion, format: str = "") -> StoredBrief:
    article, form = own_article(request, pk), PublishForm(request.POST)
    return publishing.publish(article, form.seen(), occasion, hand_of(request), format)
