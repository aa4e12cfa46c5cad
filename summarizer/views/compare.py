"""The comparison page of an article."""

from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from summarizer.forms.references import CompareForm, KeywordsForm, QuestionForm
from summarizer.models import Question
from summarizer.services.conflicts import version_of
from summarizer.services.drafts.workspace import document_of, open_workspace
from summarizer.services.judging import questions
from summarizer.views.access import DeskRequest, own, own_article
from summarizer.views.compare_page import ComparePage
from summarizer.views.staying import asked_slot


@require_http_methods(["GET", "HEAD", "POST"])
def compare(request: DeskRequest, pk: int) -> HttpResponse:
    """Keywords and questions are posted to the page's own address, so that a refused one keeps the controls."""
    article = own_article(request, pk)
    stored = {"keywords": article.keywords}
    initial = stored | {"version": version_of(stored)}
    keywords = KeywordsForm(request.POST if "keywords" in request.POST else None, initial=initial)
    question = QuestionForm(request.POST if "question" in request.POST else None)
    if keywords.is_valid():
        with keywords.showing_refusals():
            questions.set_keywords(article, editor=request.editor, **keywords.cleaned_data)
            return _to_tasks(request, pk)
    if question.is_valid():
        with question.showing_refusals("passage"):
            text, passage = question.cleaned_data["question"], question.cleaned_data["passage"]
            questions.add_question(article, document_of(article), text, passage, request.editor)
            return _to_tasks(request, pk)
    workspace = open_workspace(article, slot := asked_slot(request))
    page = ComparePage(workspace, CompareForm(request.GET, request.desk))
    if request.htmx and not page.has_asked_reference:  # the menu of references is out of date
        return HttpResponseClientRedirect(request.get_full_path())
    context: dict[str, Any] = page.context()
    context |= {"slot": slot, "keywords_form": keywords, "question_form": question}
    template = "compare/update.html" if request.htmx else "compare/compare.html"
    return render(request, template, context, status=max(keywords.http_status, question.http_status))


@require_POST
def delete_question(request: DeskRequest, pk: int) -> HttpResponse:
    question = own(request, Question, pk)
    questions.delete_question(question, request.editor)
    return _to_tasks(request, question.article_id)


def _to_tasks(request: DeskRequest, article_id: int) -> HttpResponse:
    controls = QueryDict(request.headers.get("Referer", "").partition("?")[2])
    return redirect(reverse("compare", args=[article_id], query=controls, fragment="tasks"))
