"""Collections: uploading one, and starting work on it."""

from pathlib import PurePath

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from summarizer import tasks
from summarizer.engine import InputError
from summarizer.engine.methods import DEFAULT_METHOD
from summarizer.formats.collections import AmbiguousColumns
from summarizer.forms.collections import (
    CollectionNameForm,
    ColumnsForm,
    ProfileNameForm,
    UploadForm,
    chosen_columns,
)
from summarizer.forms.drafts import SettingsForm, method_value
from summarizer.models import Collection, Upload
from summarizer.services.batches import collections, uploads
from summarizer.services.batches import starting as batches
from summarizer.services.judging.profiles import profile_in_use
from summarizer.services.messages import translated
from summarizer.views.access import DeskRequest, own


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
    upload, columns = own(request, Upload, pk), chosen_columns(request.GET)
    form = CollectionNameForm(request.POST or None, initial={"name": PurePath(upload.name).stem})
    if form.is_valid():
        return redirect(
            tasks.start(batches.create_import(upload, form.cleaned_data["name"], columns or None, request.editor))
        )
    context: dict[str, object] = {"upload": upload, "form": form, "previewed": uploads.PREVIEWED_ROWS}
    try:
        context["preview"] = uploads.preview(upload, columns or None)
    except AmbiguousColumns as doubt:
        context |= {"doubt": doubt, "columns_form": ColumnsForm(doubt, columns)}
    except InputError as error:
        messages.error(request, translated(error.message))
        if columns:
            return redirect("preview", pk)
        upload.delete()
        return redirect("collections")
    return render(request, "collections/preview.html", context)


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
