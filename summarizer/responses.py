"""Responses that the pages and the API both send: files, and the API's one error shape."""

from collections.abc import Sequence
from contextlib import ExitStack
from tempfile import TemporaryFile

from django.http import FileResponse, HttpResponse, JsonResponse
from django.utils.http import content_disposition_header

from summarizer import turns
from summarizer.engine.evaluation import Report
from summarizer.engine.words.tokens import find_words
from summarizer.formats.exports import BRIEF_FORMATS, TABLE_FORMATS, Export, render_brief, write_table
from summarizer.formats.exports.tables import Rows
from summarizer.models import Batch, StoredBrief, Trial
from summarizer.services.batches.results import results_table, settings_of
from summarizer.services.briefs.storing import export_of
from summarizer.services.judging.trial_results import judgements_table

_LONGEST_NAME = 60  # characters; an Indic one is three of a file system's 255 bytes
_CHARACTERS_A_ROW = 100  # writing a row of results is about as much work as analysing these


def api_error(status: int, message: str) -> JsonResponse:
    return JsonResponse({"error": {"status": status, "message": message}}, status=status)


def _file_name(label: str, suffix: str) -> str:
    """Only the label's words go into the file name. Django's slugify would strip their vowel signs."""
    return ("-".join(find_words(label.replace(":", " ")))[:_LONGEST_NAME].strip("-.") or "extract") + suffix


def attachment(label: str, suffix: str) -> dict[str, str]:
    return {"Content-Disposition": content_disposition_header(True, _file_name(label, suffix)) or ""}


def brief_download(summary: StoredBrief, format: str) -> HttpResponse:
    return export_download(export_of(summary), summary.article.label, format)


def export_download(export: Export, label: str, format: str) -> HttpResponse:
    content, kind = render_brief(export, format), BRIEF_FORMATS[format]
    return HttpResponse(content, kind.media_type, headers=attachment(label, kind.suffix))


def results_download(batch: Batch, format: str) -> FileResponse:
    """The mark of an unfinished batch comes first, where a long name cannot push it out."""
    turns.for_text(batch.total * _CHARACTERS_A_ROW)
    mark = "" if batch.status == Batch.Status.DONE else "partial "
    made = ""
    if batch.kind == Batch.Kind.SUMMARIZE and (settings := settings_of(batch))["method"]:
        amount, unit = settings["amount"], settings["unit"]
        made = f"{settings['method']} " + (f"{100 * amount:.0f} percent" if unit == "ratio" else f"{amount:.0f} {unit}")
    return table_download(
        f"{mark}{batch.collection.name[: _LONGEST_NAME // 3]} {batch.kind} {made}", format, *results_table(batch)
    )


def report_download(batch: Batch, report: Report, format: str) -> FileResponse:
    stemmed = "stemmed" if batch.options.get("stemmed") else ""
    return table_download(
        f"{batch.collection.name[: _LONGEST_NAME // 2]} report {stemmed}", format, report.header, report.rows
    )


def judgements_download(trial: Trial, format: str) -> FileResponse:
    return table_download(f"{trial.collection.name} trial", format, *judgements_table(trial))


def table_download(label: str, format: str, header: Sequence[str], rows: Rows) -> FileResponse:
    with ExitStack() as unless_sent:
        file = unless_sent.enter_context(TemporaryFile())
        write_table(file, format, header, rows)
        unless_sent.pop_all()  # the response closes it
    file.seek(0)
    kind = TABLE_FORMATS[format]
    # Not by a header: on Windows a temporary file has a name, and Django would put that in its place.
    return FileResponse(file, as_attachment=True, filename=_file_name(label, kind.suffix), content_type=kind.media_type)
