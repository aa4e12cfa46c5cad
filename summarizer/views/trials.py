"""A blind trial. The page for judging names neither method, and shows no running result."""

from django.contrib import messages
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from summarizer.formats.exports import TABLE_FORMATS
from summarizer.forms.trials import JudgementForm, TrialForm
from summarizer.models import Collection, Judgement, Trial
from summarizer.responses import judgements_download
from summarizer.services.judging import trial_results, trials
from summarizer.views.access import DeskRequest, own
from summarizer.views.template_filters import entrant_label


@require_POST
def start(request: DeskRequest, pk: int) -> HttpResponse:
    collection = own(request, Collection, pk)
    first, second = TrialForm(request.POST, request.desk).entrants()
    return _to_next(request, trials.start_trial(collection, first, second, request.editor))


@require_http_methods(["GET", "HEAD", "POST"])
def trial(request: DeskRequest, pk: int) -> HttpResponse:
    trial = own(request, Trial, pk)
    if request.method == "POST":
        return _to_next(request, trial)
    names = [
        entrant_label(trial.first_profile_name, trial.first_method),
        entrant_label(trial.second_profile_name, trial.second_method),
    ]
    context = {
        "trial": trial,
        "names": names,
        "tallies": [
            (
                tally,
                zip(names, tally.passes, tally.preferred, strict=True),
                tally.winner is not None and names[tally.winner],
            )
            for tally in trial_results.tallies(trial)
        ],
        "left": trials.left_to_judge(trial, request.editor).count(),
        "lost_profile": trials.lost_profile(trial),
        "skipped": trial_results.skipped(trial),
        "may_flatter": trials.may_flatter(trial),
        "formats": TABLE_FORMATS,
    }
    return render(request, "trials/trial.html", context)


@require_http_methods(["GET", "POST"])
def judge(request: DeskRequest, pk: int) -> HttpResponse:
    judgement = own(request, Judgement, pk, editor=request.editor)
    briefs = trials.as_shown(judgement)
    form = JudgementForm(request.POST if request.method == "POST" else None, len(briefs))
    is_skipped = "skip" in request.POST
    if is_skipped or form.is_valid():
        with form.showing_refusals():
            trials.answer(judgement, [] if is_skipped else form.verdicts(), request.editor)
        if not form.refusal:
            return _to_next(request, judgement.trial)
    context = {
        "judgement": judgement,
        "form": form,
        "extracts": [
            (letter, brief, form[f"passes-{letter}"], form[f"keep-{letter}"])
            for letter, brief in zip(form.letters, briefs, strict=True)
        ],
        "left": trials.left_to_judge(judgement.trial, request.editor).count(),
    }
    return render(request, "trials/judge.html", context, status=form.http_status)


@require_safe
def judgements(request: DeskRequest, pk: int, format: str) -> HttpResponseBase:
    trial = own(request, Trial, pk)
    return judgements_download(trial, format)


@require_POST
def delete(request: DeskRequest, pk: int) -> HttpResponse:
    trial = own(request, Trial, pk)
    trial.delete()
    return redirect(trial.collection)


def _to_next(request: DeskRequest, trial: Trial) -> HttpResponse:
    if judgement := trials.next_judgement(trial, request.editor):
        return redirect(judgement)
    if not trials.lost_profile(trial):
        messages.info(request, _("You have judged every article of the collection."))
    return redirect(trial)
