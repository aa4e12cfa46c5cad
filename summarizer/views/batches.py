"""A batch's progress and results."""

from itertools import groupby
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from summarizer.engine.evaluation import MEASURES, Report, ReportLine
from summarizer.engine.evaluation.articles import REFERENCE_LENGTH
from summarizer.engine.evaluation.report import ALL
from summarizer.formats.exports import TABLE_FORMATS
from summarizer.models import Article, Batch
from summarizer.responses import report_download, results_download
from summarizer.services.batches import starting as batches
from summarizer.services.batches.results import report_of
from summarizer.views import charts
from summarizer.views.access import DeskRequest, own
from summarizer.views.template_filters import language_label, method_label

_LISTED_ROWS, _LISTED_FAILURES = 200, 1000


def is_of_files(upload_name: str) -> bool:
    return upload_name.lower().endswith(".zip")


@require_safe
def batch(request: DeskRequest, pk: int) -> HttpResponse:
    if request.htmx:
        try:
            running = own(request, Batch, pk, status=Batch.Status.RUNNING)
        except Http404:  # it has ended, or has gone with its collection
            return HttpResponseClientRefresh()
        return render(request, "collections/progress.html", {"batch": running})
    batch = own(request, Batch, pk)
    rows = batch.rows.select_related("revision__article").defer("revision__text", "revision__original")
    failed = rows.filter(error__isnull=False)
    good = rows.filter(is_finished=True, error__isnull=True)
    is_import = batch.kind == Batch.Kind.IMPORT
    context = {
        "batch": batch,
        "failures": failed[:_LISTED_FAILURES],
        "failure_count": failed.count(),
        "finished": good[:20] if batch.kind == Batch.Kind.SUMMARIZE else [],
        "imported": Paginator(good, _LISTED_ROWS).get_page(request.GET.get("page")) if is_import else [],
        "is_of_files": is_of_files(batch.options.get("file", "")),
        "has_rows": rows.filter(is_finished=True).exists(),
        "formats": TABLE_FORMATS,
    }
    report = report_of(batch)
    return render(request, "collections/batch.html", context | (_report_context(report) if report else {}))


@require_POST
def cancel(request: DeskRequest, pk: int) -> HttpResponse:
    batch = own(request, Batch, pk)
    batches.cancel(batch)
    return redirect(batch)


@require_safe
def results(request: DeskRequest, pk: int, format: str) -> HttpResponseBase:
    batch = own(request, Batch, pk)
    return results_download(batch, format)


@require_safe
def report(request: DeskRequest, pk: int, format: str) -> HttpResponseBase:
    batch = own(request, Batch, pk)
    if not (report := report_of(batch)):
        raise Http404
    return report_download(batch, report, format)


def _report_context(report: Report) -> dict[str, Any]:
    groups = [list(lines) for _key, lines in groupby(report.lines, lambda line: (line.language, line.kind))]
    by_ratio = [line for line in groups[0] if line.length != REFERENCE_LENGTH]
    curves: dict[str, list[float]] = {}
    for line in by_ratio:
        curves.setdefault(method_label(line.method), []).append(line.means["rouge1"] or 0)
    return {
        "report": report,
        "measures": MEASURES.values(),
        "groups": list(map(_group, groups)),
        "chart": charts.line_chart(curves, list(dict.fromkeys(line.length for line in by_ratio))),
    }


def _group(lines: list[ReportLine]) -> dict[str, Any]:
    first = lines[0]
    measured = [measure for measure in MEASURES.values() if first.means[measure.key] is not None]
    tested = [MEASURES[key] for key in ("f1", "rouge1") if key in first.against_lead]
    return {
        "language": _("All languages") if first.language == ALL else language_label(first.language),
        "kind": _("News and stories") if first.kind == ALL else Article.Kind(first.kind).label,
        "articles": first.articles,
        "measured": [
            (measure, first.extractive if measure.needs_sentences else first.articles) for measure in measured
        ],
        "tested": [(measure, first.extractive if measure.needs_sentences else first.articles) for measure in tested],
        "rows": [
            (
                _("As the reference") if line.length == REFERENCE_LENGTH else line.length,
                line.method,
                [line.means[measure.key] for measure in measured],
                [line.against_lead.get(measure.key) for measure in tested],
            )
            for line in lines
        ],
    }
