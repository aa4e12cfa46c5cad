"""What the engine saw in an article: why a sentence ranks where it does, and the keyphrases, names and counts."""

from itertools import pairwise

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from summarizer.engine import Role, Sentence
from summarizer.engine.methods.keyphrase import keyphrases
from summarizer.engine.review.remarks import remarks
from summarizer.engine.words.names import name_phrases
from summarizer.forms.drafts import WhyForm
from summarizer.services.articles.guards import refuse_if_revised
from summarizer.services.drafts.workspace import Workspace
from summarizer.views import charts
from summarizer.views.access import DeskRequest
from summarizer.views.workspace import asked_workspace

_LISTED = 20
_OPENERS = "\"'“‘(["
_ROLE_NOTES = {
    Role.HEADLINE: _("A headline. It comes on top of the percentage."),
    Role.NEXT_LINE: _("The line after a headline."),
    Role.DUPLICATE: _("It repeats another sentence, so it is never chosen."),
    Role.SUBHEADING: _("A subheading, so it ranks after the story."),
    Role.DATELINE: _("A dateline, so it ranks after the story."),
    Role.BYLINE: _("A byline, so it ranks after the story."),
    Role.CAPTION: _("A caption, so it ranks after the story."),
    Role.ALSO_READ: _("A link to something else, so it ranks after the story."),
    Role.EMBED: _("An embedded post, so it is left out unless you keep it."),
    Role.TABLE: _("Part of a table or a list, so it is left out unless you keep it."),
    Role.ASIDE: _("It is no part of the story itself, so it is left out unless you keep it."),
}
_SECTION_NOTE = _("A section’s heading. It comes with the section, on top of the percentage.")


@require_safe
def why(request: DeskRequest, pk: int) -> HttpResponse:
    workspace = asked_workspace(request, pk)
    document, sentence = workspace.document, _asked_about(request, workspace)
    ranked = workspace.ranking.explained[sentence.index]
    context = {
        "article": workspace.article,
        "ranked": ranked,
        "total": len(document.sentences),
        "role_note": _SECTION_NOTE if sentence.index in document.outline else _ROLE_NOTES.get(sentence.role),
        "remarks": remarks(document, {chosen.index for chosen in workspace.chosen}, sentence.index, workspace.judge),
        "bars": charts.bars(ranked.reasons),
        "is_pinned": sentence.index in workspace.pins.kept or sentence.index in workspace.pins.dropped,
    }
    return render(request, "articles/why.html", context)


@require_safe
def split(request: DeskRequest, pk: int) -> HttpResponse:
    """A sentence cut before each word but the first, for the editor to choose where a new one begins."""
    workspace = asked_workspace(request, pk)
    sentence, text = _asked_about(request, workspace), workspace.document.text
    # A new sentence takes along the quotation mark or bracket that opens it.
    starts = [word.start - (text[word.start - 1] in _OPENERS) for word in sentence.tokens[1:]]
    parts = [(start, text[start:end]) for start, end in pairwise([sentence.start, *starts, sentence.end])]
    return render(request, "articles/split.html", {"article": workspace.article, "parts": parts})


def _asked_about(request: DeskRequest, workspace: Workspace) -> Sentence:
    asked = WhyForm(request.GET).require_valid()
    refuse_if_revised(workspace.article, asked["revision"])
    if not (found := workspace.document.sentences_at(asked["span"])):
        raise Http404
    return workspace.document.sentences[min(found)]


@require_safe
def details(request: DeskRequest, pk: int) -> HttpResponse:
    workspace = asked_workspace(request, pk)
    article, document = workspace.article, workspace.document
    context = {
        "article": article,
        "counts": document.counts,
        "keyphrases": keyphrases(document)[:_LISTED],
        "names": name_phrases(document)[:_LISTED],
        "duplicates": [sentence for sentence in document.sentences if sentence.role == Role.DUPLICATE],
    }
    return render(request, "articles/details.html", context)
