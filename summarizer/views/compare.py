"""The comparison page of an article."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any, NamedTuple

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from summarizer.engine import Brief, Sentence
from summarizer.engine.evaluation import MEASURES, PAPER_RATIOS, Measure, Reference, Values, Verdict
from summarizer.engine.selection import Length
from summarizer.engine.words.tokens import count_words
from summarizer.forms.drafts import method_value
from summarizer.forms.references import CompareForm, KeywordsForm, QuestionForm
from summarizer.models import Article, Question, ReferenceSummary
from summarizer.services.conflicts import version_of
from summarizer.services.drafts.fit import count
from summarizer.services.drafts.workspace import document_of
from summarizer.services.judging import questions
from summarizer.services.judging.comparison import CURVE_RATIOS, ArticleComparison, Entrant
from summarizer.views import charts
from summarizer.views.access import DeskRequest, own, own_article
from summarizer.views.template_filters import method_label


class Choice(NamedTuple):
    """A reference or a gold summary that the extract can be set against."""

    key: str
    label: str
    reference: Reference
    stored: ReferenceSummary | None = None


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
    return _page(request, article, keywords, question)


@require_POST
def delete_question(request: DeskRequest, pk: int) -> HttpResponse:
    question = own(request, Question, pk)
    questions.delete_question(question, request.editor)
    return _to_tasks(request, question.article_id)


def _to_tasks(request: DeskRequest, article_id: int) -> HttpResponse:
    controls = QueryDict(request.headers.get("Referer", "").partition("?")[2])
    return redirect(reverse("compare", args=[article_id], query=controls, fragment="tasks"))


def _page(
    request: DeskRequest, article: Article, keywords_form: KeywordsForm, question_form: QuestionForm
) -> HttpResponse:
    form = CompareForm(request.GET, request.desk)
    settings = form.settings()
    length, profile, entrant = settings.length, settings.profile, settings.profile or settings.method
    comparison = ArticleComparison(article, form.cleaned_data["stemmed"], profile)
    choices = _choices(comparison) if comparison.references else []
    asked_for = [choice for choice in choices if choice.key == form.cleaned_data["against"]]
    chosen = next(iter(asked_for or choices), None)
    if chosen and form.cleaned_data["match"]:
        length = comparison.scorer_for([chosen.reference]).matching_length()
    task_lengths = [length, *(Length("ratio", ratio) for ratio in PAPER_RATIOS)]
    context: dict[str, Any] = {
        "article": article,
        "form": form,
        "methods": form.methods,
        "method": method_value(settings.method, profile),
        "may_be_fitted_on": profile and profile.collection_id and profile.collection_id == article.collection_id,
        "percent": form.cleaned_data["percent"] or round(100 * Length().amount),
        "keywords_form": keywords_form,
        "question_form": question_form,
        "task_ratios": PAPER_RATIOS,
        "tasks": comparison.tasks(entrant, task_lengths),
    }
    if chosen:
        context |= _against_references(comparison, entrant, length, choices, chosen)
    template = "compare/update.html" if request.htmx else "compare/compare.html"
    return render(request, template, context, status=max(keywords_form.http_status, question_form.http_status))


def _against_references(
    comparison: ArticleComparison, entrant: Entrant, length: Length, choices: list[Choice], chosen: Choice
) -> dict[str, Any]:
    document = comparison.document
    extract, scorer = comparison.extract(entrant, length), comparison.scorer_for([chosen.reference])
    verdicts = scorer.verdicts(extract)
    kept = set(extract)
    classes = verdicts or [Verdict.BOTH if sentence in kept else Verdict.NEITHER for sentence in document.sentences]
    scores = comparison.scorer.score(extract)
    rows = [(choice.label, values) for choice, values in zip(choices, scores.references, strict=False)]
    rows += [(_("Mean"), scores.mean), (_("Best"), scores.best)] if len(rows) > 1 else []
    rows += [] if chosen.stored else [(chosen.label, scorer.score(extract).mean)]
    rows += [(_("Between people"), comparison.agreement.mean)] if comparison.agreement else []
    by_method = [(_label(each), result.mean) for each, result in comparison.by_method(length).items()]
    measured = [measure for measure in MEASURES.values() if scores.mean[measure.key] is not None]
    curves = {_label(each): values for each, values in comparison.rouge1_curves().items()}
    return {
        "choices": choices,
        "chosen": chosen,
        "alignment": comparison.alignment(chosen.reference),
        "reference_words": count_words(chosen.reference.text),
        "matching_sentences": int(scorer.matching_length().amount),
        "has_verdicts": verdicts is not None,
        "paragraphs": _paragraphs(zip(document.sentences, classes, strict=True)),
        "extract": _paragraphs((sentence, "") for sentence in extract),
        "kept": count(Brief.of_sentences(document, extract)),
        "agreement": comparison.agreement,
        "measured": measured,
        "score_rows": _cells(rows, measured),
        "method_label": _label(entrant),
        "method_rows": _cells(by_method, measured),
        "chart": charts.line_chart(curves, [f"{ratio:.0%}" for ratio in CURVE_RATIOS]),
    } | ({} if length.unit == "ratio" else {"percent": max(1, round(100 * document.share_of(extract)))})


def _label(entrant: Entrant) -> str:
    return method_label(entrant) if isinstance(entrant, str) else _("Profile: %(name)s") % {"name": entrant.name}


def _paragraphs(classed: Iterable[tuple[Sentence, str]]) -> list[list[tuple[Sentence, str]]]:
    """Each sentence comes with a CSS class."""
    return [list(group) for _number, group in groupby(classed, lambda pair: pair[0].paragraph)]


def _cells(rows: list[tuple[str, Values]], measured: list[Measure]) -> list[tuple[str, Values]]:
    return [(label, {measure.key: values[measure.key] for measure in measured}) for label, values in rows]


def _choices(comparison: ArticleComparison) -> list[Choice]:
    people = [
        Choice(str(stored.pk), stored.author or _("Reference %(number)s") % {"number": number}, reference, stored)
        for number, (stored, reference) in enumerate(zip(comparison.stored, comparison.references, strict=True), 1)
    ]
    golds = [
        Choice(f"gold-{ratio}", _("Gold summary at %(length)s") % {"length": f"{ratio:.0%}"}, gold.reference)
        for ratio, gold in comparison.golds.items()
    ]
    return people + golds
