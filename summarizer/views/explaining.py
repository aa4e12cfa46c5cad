"""What the engine saw in an article: why a sentence ranks where it does, and the keyphrases, names and counts."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from summarizer.engine import Role
from summarizer.engine.methods.keyphrase import keyphrases
from summarizer.engine.words.names import name_phrases
from summarizer.forms.drafts import WhyForm
from summarizer.services.drafts import working as drafts
from summarizer.views import charts
from summarizer.views.access import DeskRequest, own_article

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
