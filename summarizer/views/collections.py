"""Collections: uploading one, and starting work on it."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from summarizer import tasks
from summarizer.engine import InputError
from summarizer.engine.evaluation import BASELINE
from summarizer.engine.methods import DEFAULT_METHOD
from summarizer.formats.collections import AmbiguousColumns, Outline, Row
from summarizer.forms.collections import (
    CollectionNameForm,
    ColumnsForm,
    ProfileNameForm,
    UploadForm,
    chosen_columns,
)
from summarizer.forms.drafts import SettingsForm, method_value
from summarizer.forms.trials import TrialForm
from summarizer.models import Collection, Upload
from summarizer.services.batches import collections, outcomes, uploads
from summarizer.services.batches import starting as batches
from summarizer.services.judging.profiles import profile_in_use
from summarizer.services.messages import translated
from summarizer.views.access import DeskRequest, own
from summarizer.views.batches import is_of_files

_OPENING = 400  # characters


@require_http_methods(["GET", "POST"])
def index(request: DeskRequest) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        with form.showing_refusals("file"):
            file = form.cleaned_data["file"]
            return redirect("preview", uploads.stage(request.desk, file.name, file, file.size).pk)
    context = {"form": form, "collections": collections.with_counts(request.desk)}
    return render(request, "collections/index.html", context, status=400 if form.errors else 200)


@require_http_methods(["GET", "POST"])
def preview(request: DeskRequest, pk: int) -> HttpResponse:
    if batch := uploads.import_of(request.desks or [request.desk], pk):  # as after the Back button
        return render(request, "collections/already_imported.html", {"batch": batch})
    upload, columns, outline = own(request, Upload, pk), chosen_columns(request.GET), Outline()
    name = request.POST.get("name") or request.GET.get("name") or uploads.offered_name(upload)
    form = CollectionNameForm(request.POST or None, initial={"name": name})
    if form.is_valid():
        with form.showing_refusals():
            batch = batches.create_import(upload, form.cleaned_data["name"], columns or None, request.editor)
            return redirect(tasks.start(batch))
    context: dict[str, Any] = {"upload": upload, "form": form, "outline": outline, "name": name}
    doubtful: tuple[str, ...] = ()
    try:
        context |= _previewed(uploads.preview(upload, columns or None, name.strip(), outline))
    except AmbiguousColumns as doubt:
        context["doubt"], doubtful = doubt, doubt.fields
    except InputError as error:
        messages.error(request, translated(error.message))
        if columns:
            return redirect("preview", pk)
        upload.delete()
        return redirect("collections")
    context |= {"columns_form": ColumnsForm(outline, doubtful, columns), "is_of_files": is_of_files(upload.name)}
    return render(request, "collections/preview.html", context, status=form.http_status)


def _previewed(preview: uploads.Preview) -> dict[str, Any]:
    rows = list(map(_as_batch_row, preview.outcomes))
    return {
        "preview": preview,
        "counts": preview.counts,
        "failures": [row for row in rows if row["error"]],
        "failure_count": preview.left_out,
        "imported": [row for row in rows if not row["error"]],
    }


def _as_batch_row(outcome: outcomes.Outcome) -> dict[str, Any]:
    """As the import's own page will show it, with the texts' first words."""
    row, result = outcome.row, outcome.as_result()
    for shown, pairing in zip(result["references"], outcome.pairings, strict=True):
        shown["opening"] = pairing.reference.text[:_OPENING]
    opening = row.text[:_OPENING] if isinstance(row, Row) else ""
    return {
        "number": row.number,
        "result": result,
        "error": outcome.cause,
        "revision": outcome.revision,
        "opening": opening,
    }


@require_safe
def collection(request: DeskRequest, pk: int) -> HttpResponse:
    collection = own(request, Collection, pk)
    articles = collection.articles.filter(binned=None)
    usual = {"method": method_value(DEFAULT_METHOD, profile_in_use(request.desk.pk))}
    context = {
        "collection": collection,
        "size": articles.count(),
        "referenced": articles.filter(references__isnull=False).values("pk").distinct().count(),
        "batches": collection.batches.defer("result"),
        "settings_form": SettingsForm(None, request.desk, initial=usual),
        "trial_form": TrialForm(None, request.desk, initial=usual | {"rival": BASELINE}),
        "trials": collection.trials.all(),
        "profile_form": ProfileNameForm(initial={"name": collection.name}),
    }
    return render(request, "collections/collection.html", context)


@require_POST
def summarize(request: DeskRequest, pk: int) -> HttpResponse:
    collection, settings = own(request, Collection, pk), SettingsForm(request.POST, request.desk).settings()
    return redirect(tasks.start(batches.create_summaries(collection, settings, request.editor)))


@require_POST
def evaluate(request: DeskRequest, pk: int) -> HttpResponse:
    return redirect(
        tasks.start(batches.create_evaluation(own(request, Collection, pk), "stemmed" in request.POST, request.editor))
    )


@require_POST
def train(request: DeskRequest, pk: int) -> HttpResponse:
    collection, name = own(request, Collection, pk), ProfileNameForm(request.POST).require_valid()["name"]
    return redirect(tasks.start(batches.create_training(collection, name, request.editor)))


@require_POST
def delete(request: DeskRequest, pk: int) -> HttpResponse:
    collections.delete_collection(own(request, Collection, pk), request.editor)
    messages.info(request, _("The collection is deleted, and its articles are in the bin."))
    return redirect("collections")
