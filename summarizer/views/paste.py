"""The front page, and editing an article's text."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from summarizer.forms.articles import ArticleForm
from summarizer.forms.bulletins import IntakeForm
from summarizer.models import Article, Revision
from summarizer.services.articles import storing as articles
from summarizer.services.articles.samples import all_samples
from summarizer.services.conflicts import version_of
from summarizer.services.drafts.slots import last_slot
from summarizer.services.messages import translated
from summarizer.views.access import DeskRequest, own_article
from summarizer.views.bulletins import start_from
from summarizer.views.staying import back_to


@require_http_methods(["GET", "HEAD", "POST"])
def paste(request: DeskRequest) -> HttpResponse:
    if several := IntakeForm.of_paste(request.POST, request.FILES):
        return start_from(request, several)
    samples = all_samples()
    if sample := samples.get(request.POST.get("sample", "")):
        form = ArticleForm({"text": sample.text, "kind": sample.kind if sample.kind in Article.Kind.values else ""})
    else:
        form = ArticleForm(request.POST, request.FILES) if request.method == "POST" else ArticleForm()
    form.fields["file"].widget.attrs["multiple"] = True

    def add(checked: articles.CheckedText, kind: str) -> Article:
        slot = last_slot(request.desk, request.editor)
        return articles.add_article(request.desk, checked, request.editor, kind or Article.Kind.NEWS, slot)

    return _take_in(request, form, add, "articles/paste.html", {"samples": samples})


@require_http_methods(["GET", "POST"])
def revise(request: DeskRequest, pk: int) -> HttpResponse:
    article = own_article(request, pk)
    current = article.revision
    shown = {"text": current.text, "title": current.title, "language": current.language}
    initial = shown | {"kind": article.kind, "version": version_of(articles.editable_parts(current, article.kind))}
    form = ArticleForm(request.POST, request.FILES) if request.method == "POST" else ArticleForm(initial=initial)

    def store(checked: articles.CheckedText, kind: str) -> Article:
        version = form.cleaned_data["version"]
        for lost in articles.revise_article(article, checked, request.editor, kind or article.kind, version):
            messages.warning(request, translated(lost))
        return article

    return _take_in(request, form, store, "articles/revise.html", {"article": article}, replaces=current)


def _take_in(
    request: DeskRequest,
    form: ArticleForm,
    store: Callable[[articles.CheckedText, str], Article],
    template: str,
    context: dict[str, object],
    replaces: Revision | None = None,
) -> HttpResponse:
    if form.is_valid():
        with form.showing_refusals():
            copy, data = form.with_markup(form.read(replaces_text=replaces is not None)), form.cleaned_data
            if form.needs_preview(copy):
                return render(request, template, {**context, "form": form.preview(copy), "copy": copy})
            checked = articles.check_text(copy, data["language"], copy.title, data["strict"], replaces)
            article = store(checked, data["kind"])
            for notice in copy.notices:
                messages.warning(request, translated(notice))
            return back_to(request, article)
    return render(request, template, {**context, "form": form}, status=form.http_status)
