"""An article beside its extract: the slider, the method and the pins."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from summarizer.engine.selection import Selector
from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.forms.drafts import UNITS, MarkForm, SettingsForm, ShownForm, method_choices, method_value
from summarizer.models import Article
from summarizer.services.drafts import review
from summarizer.services.drafts import working as drafts
from summarizer.views import panes
from summarizer.views.access import DeskRequest, own_article

_LONG_ARTICLE = 150  # sentences


@require_safe
def article(request: DeskRequest, pk: int) -> HttpResponse:
    workspace = drafts.open_workspace(own_article(request, pk))
    draft = workspace.draft
    page = {
        "methods": method_choices(request.desk),
        "method": method_value(draft.method, draft.profile),
        "units": UNITS,
        "formats": BRIEF_FORMATS,
        "is_long": len(workspace.ranking.order) > _LONG_ARTICLE,
    }
    return render(request, "articles/article.html", _context(workspace) | page)


@require_POST
def tune(request: DeskRequest, pk: int) -> HttpResponse:
    article = _article_as_shown(request, pk)
    draft = drafts.tune(article, SettingsForm(request.POST, request.desk).settings(), request.editor)
    return _update(request, drafts.open_workspace(article, draft))


@require_POST
def mark(request: DeskRequest, pk: int) -> HttpResponse:
    article, form = _article_as_shown(request, pk), MarkForm(request.POST)
    data = form.require_valid()
    # The answer must suit this page's controls, whatever another tab has set.
    drafts.tune(article, SettingsForm(request.POST, request.desk).settings(), request.editor)
    if data["action"] == "undo":
        draft = drafts.undo_mark(article, request.editor)
    else:
        draft = drafts.mark(article, data["revision"], form.change(), request.editor)
    return _update(request, drafts.open_workspace(article, draft))


@require_safe
def omissions(request: DeskRequest, pk: int) -> HttpResponse:
    """Asked for only while its list is open: finding the names costs as much as analysing the text."""
    workspace = drafts.open_workspace(own_article(request, pk))
    context = {"article": workspace.article, "draft": workspace.draft, "omissions": review.omissions(workspace)}
    return render(request, "articles/omissions.html", context)


def workspace_as_seen(request: DeskRequest, pk: int) -> drafts.Workspace:
    """Refuses if the page shows anything else than its controls now give: nobody publishes what they have not seen."""
    article, settings = own_article(request, pk), SettingsForm(request.POST, request.desk).settings()
    draft = drafts.draft_of(article)
    has_changed = drafts.apply_settings(draft, settings)
    if (request.POST.get("state"), request.POST.get("version")) != (drafts.state_of(draft), str(draft.text_version)):
        raise drafts.EditConflictError(draft)
    if has_changed:
        drafts.tune(article, settings, request.editor)
    return drafts.open_workspace(article, draft)


def _article_as_shown(request: DeskRequest, pk: int) -> Article:
    """Refuses a page that no answer can bring up to date: another tab revised the article, or began editing."""
    article = own_article(request, pk)
    if (revision := ShownForm(request.POST).require_valid()["revision"]) is not None:
        drafts.refuse_if_revised(article, revision)
    if request.POST.get("shows") == "extract" and (draft := drafts.draft_of(article)).is_edited:
        raise drafts.EditConflictError(draft)
    return article


def _update(request: DeskRequest, workspace: drafts.Workspace) -> HttpResponse:
    if not request.htmx:
        return redirect(workspace.article)
    context = _context(workspace, request.POST.get("state", ""))
    response = render(request, "articles/update.html", context)
    return trigger_client_event(response, "recut") if context["panes"] else response


def _context(workspace: drafts.Workspace, state_shown: str = "") -> dict[str, object]:
    """A page that has the article's sentences already is sent only the choice among them, and paints that."""
    draft, summary, state = workspace.draft, workspace.summary, drafts.state_of(workspace.draft)
    choice = {
        "enters": Selector(workspace.ranking, workspace.pins).entry_percents(),
        "chosen": [sentence.index for sentence in summary.sentences],
        "pins": panes.pins(workspace),
    }
    return {
        "article": workspace.article,
        "workspace": workspace,
        "draft": draft,
        "state": state,
        "choice": choice,
        "panes": None if drafts.have_same_sentences(state, state_shown) else panes.panes(workspace),
        "kept": panes.count(summary.sentences),
        "whole": panes.count(summary.document.sentences),
        "percent": max(1, round(100 * (draft.amount if draft.unit == "ratio" else summary.ratio))),
        "findings": review.findings(workspace),
    }
