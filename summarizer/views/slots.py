"""A desk's formats."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from summarizer.forms.drafts import SlotChoiceForm
from summarizer.forms.slots import SlotForm
from summarizer.models import Slot
from summarizer.services.conflicts import version_of
from summarizer.services.drafts import slots
from summarizer.services.drafts.workspace import NO_SLOT
from summarizer.views.access import DeskRequest, own, own_article


@require_http_methods(["GET", "HEAD", "POST"])
def index(request: DeskRequest, pk: int | None = None) -> HttpResponse:
    """The list, with a form for a new slot or for the one with that id."""
    slot = Slot(desk=request.desk, unit="words") if pk is None else own(request, Slot, pk)
    parts = slots.editable_parts(slot)
    form = SlotForm(request.POST or None, initial=parts | {"name": str(slot), "version": version_of(parts)})
    if form.is_valid():
        with form.showing_refusals():
            wanted = {name: form.cleaned_data[name] for name in slots.EDITABLE}
            if wanted["name"] == str(slot):  # a shipped name is shown translated, and must stay so for everyone
                wanted["name"] = slot.name
            slots.save_slot(slot, wanted, form.cleaned_data["version"])
            return redirect("slots")
    context = {"slots": Slot.objects.of(request.desk), "form": form, "is_new": pk is None}
    return render(request, "articles/slots.html", context, status=form.http_status)


@require_POST
def choose(request: DeskRequest, pk: int) -> HttpResponse:
    article, slot = own_article(request, pk), SlotChoiceForm(request.POST).require_valid()["slot"] or NO_SLOT
    slots.choose_slot(article, slot, request.editor)
    return redirect(reverse("article", args=[pk], query={"slot": slot}))
