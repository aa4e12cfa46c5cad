"""An article beside its extract, and every change to that extract."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.forms.drafts import UNITS, ChangeForm, SlotChoiceForm, method_choices, method_value
from summarizer.models.drafts import SLOT
from summarizer.services.conflicts import OvertakenError, digest
from summarizer.services.drafts import review, slots
from summarizer.services.drafts.changing import change_draft
from summarizer.services.drafts.fit import count, fit_of
from summarizer.services.drafts.touches import Hand
from summarizer.services.drafts.undoing import step_to_undo
from summarizer.services.drafts.workspace import Workspace, workspace_for
from summarizer.services.merging.checking import disputes
from summarizer.views import panes
from summarizer.views.access import DeskRequest, own_article
from summarizer.views.stamps import hand_of
from summarizer.views.staying import back_to
from summarizer.views.template_filters import length_label

_LONG_ARTICLE = 150  # sentences


def asked_workspace(request: DeskRequest, pk: int) -> Workspace:
    return workspace_for(own_article(request, pk), SlotChoiceForm(request.GET).require_valid()["slot"])


def showing_conflicts(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: DeskRequest, pk: int, **route: Any) -> HttpResponse:
        try:
            return view(request, pk, **route)
        except OvertakenError as conflict:
            template = "articles/conflict.html" if request.htmx else "articles/conflict_page.html"
            return render(request, template, {"article": own_article(request, pk), "conflict": conflict}, status=409)

    return guarded


@require_safe
def article(request: DeskRequest, pk: int) -> HttpResponse:
    workspace = asked_workspace(request, pk)
    page = {
        "methods": method_choices(request.desk),
        "units": UNITS,
        "slots": slots.offered(request.desk, workspace.draft.slot_id),
        "approved_slots": set(workspace.article.drafts.exclude(approval=None).values_list("slot", flat=True)),
        "formats": BRIEF_FORMATS,
        "is_long": len(workspace.document.sentences) > _LONG_ARTICLE,
    }
    return render(request, "articles/article.html", _context(workspace, Hand(request.editor, request.once)) | page)


@require_POST
@showing_conflicts
def change(request: DeskRequest, pk: int) -> HttpResponse:
    """The answer brings the whole page up to date, with whatever colleagues have changed too."""
    article = own_article(request, pk)
    form = ChangeForm(request.POST, request.desk)
    hand = hand_of(request)
    workspace, meanwhile = change_draft(article, form.change(), hand)
    if not request.htmx:
        return back_to(request, article)
    context = _context(workspace, hand, request.POST.get("cuts", "")) | {"meanwhile": meanwhile}
    return render(request, "articles/update.html", context)


@require_safe
def omissions(request: DeskRequest, pk: int) -> HttpResponse:
    """Asked for only while its list is open: finding the names costs as much as analysing the text."""
    workspace = asked_workspace(request, pk)
    context = {"article": workspace.article, "draft": workspace.draft, "omissions": review.omissions(workspace)}
    return render(request, "articles/omissions.html", context)


def _context(workspace: Workspace, hand: Hand, cuts_shown: str = "") -> dict[str, object]:
    """A page that has the article's sentences already is sent only the choice among them, and paints that."""
    draft, document, revision = workspace.draft, workspace.document, workspace.article.revision.pk
    share, length, fit = document.share_of(workspace.chosen), workspace.settings.length, fit_of(workspace)
    controls = {
        "percent": max(1, round(100 * (length.amount if length.unit == "ratio" else share))),
        "unit": length.unit,
        "amount": "" if length.unit == "ratio" else int(length.amount),
        "method": method_value(draft.method, draft.profile),
        "focus": draft.focus,
        "stories": draft.stories,
    }
    state = {
        "version": draft.version,
        "revision": revision,
        "slot": workspace.slot_id,
        "length": length_label(draft.slot if draft.slot and draft.unit == SLOT else length),
        "fit": fit and fit._asdict(),
        "digest": workspace.digest,
        "cuts": digest([ANALYSER_VERSION, revision, repr(workspace.corrections)]),
        "shows": "text" if draft.edited else "approved" if workspace.approved else "extract",
        "text": workspace.brief.text if draft.edited else None,
        "undo": step_to_undo(draft, hand),
        "controls": controls,
        "enters": workspace.selector.entry_percents(),
        "chosen": [sentence.index for sentence in workspace.chosen],
        "pins": panes.pins(workspace),
    }
    return {
        "article": workspace.article,
        "workspace": workspace,
        "draft": draft,
        "state": state,
        "panes": None if state["cuts"] == cuts_shown else panes.panes(workspace),
        "kept": count(workspace.brief),
        "fit": fit,
        "whole": panes.count_of_article(document),
        "share": share,
        "findings": review.findings(workspace),
        "disputes": disputes(workspace),
        **controls,
    }
