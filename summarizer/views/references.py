"""Adding, reading, editing and deleting people's summaries. None of these pages shows the machine's choice."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from summarizer.engine.evaluation import Reference, align
from summarizer.forms.references import ReferenceForm
from summarizer.models import Article, ReferenceSummary, StoredBrief
from summarizer.services.articles.guards import refuse_if_revised
from summarizer.services.conflicts import version_of
from summarizer.services.drafts.workspace import document_of, open_workspace
from summarizer.services.judging import references
from summarizer.services.messages import translated
from summarizer.views.access import DeskRequest, own, own_article
from summarizer.views.staying import in_slot


@require_http_methods(["GET", "POST"])
def add(request: DeskRequest, pk: int) -> HttpResponse:
    return _form_page(request, own_article(request, pk), None)


@require_http_methods(["GET", "POST"])
def edit(request: DeskRequest, pk: int) -> HttpResponse:
    article_id = request.POST.get("article", "")[:18]
    if article_id.isdecimal() and not ReferenceSummary.objects.filter(pk=pk).exists():
        return _form_page(request, own_article(request, int(article_id)), None, is_deleted=True)
    stored = own(request, ReferenceSummary, pk)
    return _form_page(request, stored.article, stored)


@require_POST
def delete(request: DeskRequest, pk: int) -> HttpResponse:
    stored = own(request, ReferenceSummary, pk)
    references.delete_reference(stored, request.editor, request.POST.get("version"))
    return redirect(reverse("compare", args=[stored.article_id], query=in_slot(request)))


@require_POST
def adopt(request: DeskRequest, pk: int) -> HttpResponse:
    summary = own(request, StoredBrief, pk)
    document = document_of(summary.article)
    return _to_comparison(request, references.adopt_as_reference(summary, document, request.editor))


def _form_page(
    request: DeskRequest, article: Article, stored: ReferenceSummary | None, is_deleted: bool = False
) -> HttpResponse:
    workspace, is_marked = open_workspace(article), "mark" in request.GET
    article, document = workspace.article, workspace.document
    parts = references.editable_parts(stored.author, stored.text) if stored else {"author": request.editor}
    initial = parts | {"revision": article.revision.pk, "version": version_of(parts)}
    form = ReferenceForm(request.POST, request.FILES) if request.method == "POST" else ReferenceForm(initial=initial)
    spans = references.current_reference(stored, article.revision.pk, partial(align, document)).spans if stored else ()
    if form.is_valid():
        with form.showing_refusals():
            if is_deleted and form.cleaned_data["version"]:
                form.send_again_with(version="")
                raise references.deleted_meanwhile()
            reference: Reference | None = None  # while only the author is changed
            if is_marked:
                refuse_if_revised(article, form.cleaned_data["revision"])
                if not stored or document.sentences_at(form.cleaned_data["spans"]) != document.sentences_at(spans):
                    reference = references.marked_reference(document, form.cleaned_data["spans"])
            elif not stored or form.cleaned_data["file"] or form.cleaned_data["text"].split() != stored.text.split():
                copy = form.read(replaces_text=stored is not None)
                reference = references.written_reference(document, copy)
                for notice in copy.notices:
                    messages.warning(request, translated(notice))
            author, version = form.cleaned_data["author"], form.cleaned_data["version"]
            if stored:
                edited = references.edit_reference(article, stored.pk, reference, author, request.editor, version)
                return _to_comparison(request, edited)
            assert reference
            return _to_comparison(request, references.add_reference(article, reference, author, request.editor))
    form.point_into(article.revision.pk)
    context = {
        "article": article,
        "form": form,
        "stored": stored,
        "is_marked": is_marked,
        "sentences": document.sentences,
        "marked": document.sentences_at(form.cleaned_data.get("spans", ()) if form.is_bound else spans),
    }
    return render(request, "compare/reference.html", context, status=form.http_status)


def _to_comparison(request: DeskRequest, stored: ReferenceSummary) -> HttpResponse:
    return redirect(reverse("compare", args=[stored.article_id], query={"against": stored.pk} | in_slot(request)))
