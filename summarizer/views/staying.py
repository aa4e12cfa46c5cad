"""An editor stays in one slot and on one desk, since each page passes `?slot=` or `?desk=` on to the next."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from summarizer.forms.drafts import SlotChoiceForm
from summarizer.models import Article
from summarizer.services.drafts.workspace import NO_SLOT
from summarizer.views.access import DeskRequest


def asked_slot(request: HttpRequest) -> int | None:
    form = SlotChoiceForm(request.POST if "slot" in request.POST else request.GET)
    return form.cleaned_data["slot"] if form.is_valid() else None


def in_slot(request: HttpRequest) -> dict[str, int]:
    """As a query."""
    return {} if (slot := asked_slot(request)) is None else {"slot": slot}


def on_desk(request: DeskRequest) -> dict[str, int]:
    """As a query, for an editor of several desks, who may switch in another tab."""
    return {"desk": request.desk.pk} if len(request.desks) > 1 else {}


def back_to(request: HttpRequest, article: Article) -> HttpResponse:
    """The article's plain address, where that opens the same brief."""
    query = in_slot(request)
    if query and query["slot"] == (Article.objects.values_list("slot", flat=True).get(pk=article.pk) or NO_SLOT):
        query = {}
    return redirect(reverse("article", args=[article.pk], query=query))
