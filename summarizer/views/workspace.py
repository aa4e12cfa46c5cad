"""An article beside its extract: the slider, the method, the pins, and why each sentence ranks where it does."""

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from summarizer.engine import Role
from summarizer.engine.methods.keyphrase import keyphrases
from summarizer.engine.names import name_phrases
from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.forms.drafts import UNITS, MarkForm, SettingsForm, WhyForm, method_value
from summarizer.services import drafts
from summarizer.services.review import review
from summarizer.views import charts, panes
from summarizer.views.access import DeskRequest, own_article

_LONG_ARTICLE = 150  # sentences
_LISTED = 20
_ROLE_NOTES = {
    Role.HEADLINE: _("A headline. It comes on top of the percentage."),
    Role.NEXT_LINE: _("The line after a headline."),
    Role.DUPLICATE: _("It repeats another sentence, so it is never chosen."),
    Role.SUBHEADING: _("A subheading, so it ranks after the story."),
    Role.DATELINE: _("A dateline, so it ranks after the story."),
    Role.BYLINE: _("A byline, so it ranks after the story."),
    Role.CAPTION: _("A caption, so it ranks after the story."),
    Role.ALSO_READ: _("A link to something else, so it ranks after the story."),
}


@require_safe
def article(request: DeskRequest, pk: int) -> HttpResponse:
    workspace = drafts.open_workspace(own_article(request, pk))
    draft = workspace.draft
    page = {
        "methods": SettingsForm(None, request.desk).methods,
        "method": method_value(draft.method, draft.profile),
        "units": UNITS,
        "formats": BRIEF_FORMATS,
        "is_long": len(workspace.ranking.order) > _LONG_ARTICLE,
    }
    return render(request, "articles/article.html", _context(workspace, with_panes=True) | page)


@require_POST
def tune(request: DeskRequest, pk: int) -> HttpResponse:
    article = own_article(request, pk)
    draft = drafts.tune(article, SettingsForm(request.POST, request.desk).settings(), request.editor)
    return _update(request, drafts.open_workspace(article, draft))


@require_POST
def mark(request: DeskRequest, pk: int) -> HttpResponse:
    article, form = own_article(request, pk), MarkForm(request.POST)
    data = form.require_valid()
    # The answer must suit this page's controls, whatever another tab has set.
    drafts.tune(article, SettingsForm(request.POST, request.desk).settings(), request.editor)
    if data["action"] == "undo":
        draft = drafts.undo_mark(article, request.editor)
    else:
        draft = drafts.mark(article, data["revision"], form.change(), request.editor)
    return _update(request, drafts.open_workspace(article, draft))


@require_safe
def why(request: DeskRequest, pk: int) -> HttpResponse:
    workspace = drafts.open_workspace(own_article(request, pk))
    document = workspace.ranking.document
    found = document.sentences_at(WhyForm(request.GET).require_valid()["span"])
    if not found:
        raise Http404
    ranked = workspace.ranking.explained[min(found)]
    sentence = ranked.sentence
    context = {
        "article": workspace.article,
        "ranked": ranked,
        "total": len(document.sentences),
        "role_note": _ROLE_NOTES.get(sentence.role),
        "bars": charts.bars(ranked.reasons),
        "is_pinned": sentence.index in workspace.pins.kept or sentence.index in workspace.pins.dropped,
        "split_points": [
            (word.start, " ".join(document.text[word.start : sentence.end][:60].split()[:3]))
            for word in sentence.tokens[1:]
        ],
        "next_sentence": next(iter(document.sentences[sentence.index + 1 :]), None),
    }
    return render(request, "articles/why.html", context)


@require_safe
def details(request: DeskRequest, pk: int) -> HttpResponse:
    article = own_article(request, pk)
    document = drafts.document_of(article)
    context = {
        "article": article,
        "counts": document.counts,
        "keyphrases": keyphrases(document)[:_LISTED],
        "names": name_phrases(document)[:_LISTED],
        "duplicates": [sentence for sentence in document.sentences if sentence.role == Role.DUPLICATE],
    }
    return render(request, "articles/details.html", context)


def _update(request: DeskRequest, workspace: drafts.Workspace) -> HttpResponse:
    if not request.htmx:
        return redirect(workspace.article)
    # The browser has painted a slider's move itself, unless something else has changed meanwhile.
    is_painted = request.POST.get("panes") == "current" and request.POST.get("state") == drafts.state_of(
        workspace.draft
    )
    return render(request, "articles/update.html", _context(workspace, with_panes=not is_painted))


def _context(workspace: drafts.Workspace, with_panes: bool) -> dict[str, object]:
    draft, summary = workspace.draft, workspace.summary
    return {
        "article": workspace.article,
        "workspace": workspace,
        "draft": draft,
        "state": drafts.state_of(draft),
        "panes": panes.panes(workspace) if with_panes else None,
        "kept": panes.count(summary.sentences),
        "whole": panes.count(summary.document.sentences),
        "percent": max(1, round(100 * (draft.amount if draft.unit == "ratio" else summary.ratio))),
        "review": review(workspace),
    }
