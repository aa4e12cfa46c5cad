"""What a bulletin's page shows: a card for each story, and a line for each that this editor has taken out."""

from operator import itemgetter
from typing import Any

from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.forms.bulletins import WordingForm
from summarizer.models import Bulletin
from summarizer.services.bulletins import arranging, editions
from summarizer.services.bulletins.arranging import Place
from summarizer.services.drafts import review, slots
from summarizer.services.drafts.fit import count, fit_of
from summarizer.services.drafts.workspace import NO_SLOT
from summarizer.views.access import DeskRequest

_TAKEN_OUT, _REMEMBERED = "taken out", 20


def remember_place(request: DeskRequest, place: Place) -> None:
    request.session[_TAKEN_OUT] = [*request.session.get(_TAKEN_OUT, []), place][-_REMEMBERED:]


def vacant_places(request: DeskRequest, bulletin: Bulletin) -> dict[int, arranging.Vacancy]:
    return arranging.vacancies(bulletin, [Place(*place) for place in request.session.get(_TAKEN_OUT, [])])


def stories_context(request: DeskRequest, bulletin: Bulletin, wording: WordingForm) -> dict[str, object]:
    proof, asked = editions.proof_of(bulletin), request.POST.dict() | request.GET.dict()
    ids = [story.pk for story in proof.stories]
    export = proof.export
    cards: list[dict[str, Any]] = []
    sections = export.sections[1:]  # the first is the title and the date
    for n, (story, workspace) in enumerate(proof.stories.items()):
        if wording.is_bound:
            is_rewritten = str(story.article_id) == asked.get("article")
        else:
            is_rewritten = str(story.pk) == asked.get("edit")
        source = {"article": story.article_id, "slot": story.slot_id or NO_SLOT, "version": workspace.draft.version}
        initial = {"text": workspace.brief.text, **source}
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
                "is_open": str(story.pk) == asked.get("open"),
                "wording": (wording if wording.is_bound else WordingForm(initial=initial)) if is_rewritten else None,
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
        "stray_wording": wording if wording.is_bound and not is_rewriting else None,  # its story has gone
        "slots": slots.offered(request.desk, bulletin.slot_id, *(story.slot_id for story in proof.stories)),
        "formats": BRIEF_FORMATS,
    }
