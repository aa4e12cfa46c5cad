"""What a bulletin's page shows: a card for each story, and a line for each that this editor has taken out."""

from operator import itemgetter
from typing import Any

from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.forms.bulletins import EditForm, WordingForm
from summarizer.models import Article, Bulletin
from summarizer.services.bulletins import arranging, editions
from summarizer.services.bulletins.arranging import Place
from summarizer.services.drafts import review, slots
from summarizer.services.drafts.fit import count, fit_of
from summarizer.services.drafts.workspace import workspace_for
from summarizer.views.access import DeskRequest

_TAKEN_OUT, _REMEMBERED = "taken out", 20


def remember_place(request: DeskRequest, place: Place) -> None:
    request.session[_TAKEN_OUT] = [*request.session.get(_TAKEN_OUT, []), place][-_REMEMBERED:]


def vacant_places(request: DeskRequest, bulletin: Bulletin) -> dict[int, arranging.Vacancy]:
    return arranging.vacancies(bulletin, [Place(*place) for place in request.session.get(_TAKEN_OUT, [])])


def asked_wording(request: DeskRequest, bulletin: Bulletin) -> WordingForm | None:
    """Even if its story has been taken out since, so that what was typed has a box to come back to."""
    if "text" in request.POST:
        return WordingForm(request.POST)
    asked = EditForm(request.GET)
    article = asked.is_valid() and Article.objects.of(request.desk).filter(pk=asked.cleaned_data["edit"]).first()
    if not article:
        return None
    story = bulletin.stories.filter(article=article).first()
    workspace = arranging.workspace_of(story) if story else workspace_for(article)
    source = {"article": article.pk, "slot": workspace.slot_id, "version": workspace.draft.version}
    return WordingForm(initial={"text": workspace.brief.text, **source})


def stories_context(request: DeskRequest, bulletin: Bulletin, wording: WordingForm | None = None) -> dict[str, object]:
    proof, opened = editions.proof_of(bulletin), request.GET.get("open") or request.POST.get("open")
    ids = [story.pk for story in proof.stories]
    export = proof.export
    cards: list[dict[str, Any]] = []
    sections = export.sections[1:]  # the first is the title and the date
    for n, (story, workspace) in enumerate(proof.stories.items()):
        cards.append(
            {
                "story": story,
                "position": story.position,
                "number": n + 1,
                "workspace": workspace,
                "blocks": sections[n],
                "fit": fit_of(workspace),
                "kept": count(workspace.brief),
                "findings": review.findings(workspace),
                "previous": ids[n - 1] if n else None,
                "after_next": [*ids, 0][n + 2] if n + 1 < len(ids) else None,
                "chosen": {sentence.index for sentence in workspace.chosen},
                "is_open": str(story.pk) == opened,
                "wording": wording if wording and str(story.article_id) == str(wording["article"].value()) else None,
            }
        )
    is_rewriting = any(card["wording"] for card in cards)
    vacant = [] if is_rewriting else vacant_places(request, bulletin).values()
    gaps = [{"position": place.position, "taken_out": article} for article, place in vacant]
    return {
        "bulletin": proof.bulletin,
        "digest": proof.digest,
        "export": export,
        "cards": cards,
        "rows": sorted([*gaps, *cards], key=itemgetter("position")),
        "is_rewriting": is_rewriting,
        "stray_wording": None if is_rewriting else wording,  # its story has gone
        "slots": slots.offered(request.desk, bulletin.slot_id, *(story.slot_id for story in proof.stories)),
        "formats": BRIEF_FORMATS,
    }
