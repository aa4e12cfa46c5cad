"""Bulletins: several articles' briefs that go out as one."""

from datetime import date
from typing import Annotated, Any

from django.db import transaction
from django.http import HttpResponse
from ninja import Query, Router
from pydantic import Field

from summarizer.api.access import ApiRequest, own
from summarizer.api.articles import Day
from summarizer.api.paging import Page, Paging, page_of
from summarizer.api.shapes import Id, Input, Output, RequiredName, Translated, files_of, one_of
from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.models import Article, Bulletin, Slot
from summarizer.responses import export_download
from summarizer.services.briefs.storing import occasion_of
from summarizer.services.bulletins import arranging, editions
from summarizer.services.drafts import review
from summarizer.services.drafts.touches import Hand

router = Router(tags=["Bulletins"])
Articles = Annotated[list[Id], Field(max_length=arranging.MOST_STORIES)]


class BulletinChanges(Input):
    """What is left out stays as it is."""

    model_config = {"json_schema_extra": {"examples": [{"title": "Morning"}]}}

    title: RequiredName | None = None
    date: Day | None = None
    slot: Id | None = Field(default=None, description="For every story but the approved or edited. Null is none.")
    add: Articles = Field(default=[], description="Articles, which go to the end in this order, even if they are in.")
    remove: Articles = []


class Sending(Input):
    digest: str = Field(max_length=1000, description="Of the bulletin that you read. If that has changed, it is 409.")
    format: Annotated[str, one_of(BRIEF_FORMATS)] = "plain"


class BulletinCard(Output):
    id: int
    title: str
    date: date
    slot: int | None = Field(validation_alias="slot_id")


class BulletinStory(Output):
    article: int
    slot: int | None
    text: str
    findings: list[Translated]


class WholeBulletin(BulletinCard):
    stories: list[BulletinStory]
    digest: str


@router.post("/bulletins", response={201: WholeBulletin})
def make_bulletin(request: ApiRequest, body: BulletinChanges) -> dict[str, Any]:
    """Unless told, it has today's date, and the title and the slot of the desk's last one."""
    with transaction.atomic():
        _change(request, bulletin := arranging.create_bulletin(request.desk, [], request.editor), body)
    return _described(bulletin)


@router.get("/bulletins", response=Page[BulletinCard])
def list_bulletins(request: ApiRequest, paging: Query[Paging]) -> dict[str, Any]:
    return page_of(Bulletin.objects.of(request.desk), paging)


@router.get("/bulletins/{int:bulletin_id}", response=WholeBulletin)
def read_bulletin(request: ApiRequest, bulletin_id: int) -> dict[str, Any]:
    return _described(own(request, Bulletin, bulletin_id))


@router.patch("/bulletins/{int:bulletin_id}", response=WholeBulletin)
def change_bulletin(request: ApiRequest, bulletin_id: int, body: BulletinChanges) -> dict[str, Any]:
    """A story's sentences and wording are changed through its article's extract, for that slot."""
    with transaction.atomic():
        _change(request, bulletin := own(request, Bulletin, bulletin_id), body)
    return _described(bulletin)


@router.post(
    "/bulletins/{int:bulletin_id}/export", openapi_extra=files_of(kind.media_type for kind in BRIEF_FORMATS.values())
)
def export_bulletin(request: ApiRequest, bulletin_id: int, body: Sending) -> HttpResponse:
    """It is kept in the bulletin's history."""
    bulletin = own(request, Bulletin, bulletin_id)
    edition = editions.publish(bulletin, body.digest, occasion_of(body.format), request.editor, body.format)
    return export_download(editions.export_of_edition(edition), f"{edition.title} {edition.date}", body.format)


def _change(request: ApiRequest, bulletin: Bulletin, body: BulletinChanges) -> None:
    editor = request.editor
    arranging.rename(bulletin, body.model_dump(mode="json", include={"title", "date"}, exclude_none=True), editor)
    for story in bulletin.stories.filter(article__in=body.remove):
        arranging.remove_story(story, editor)
    arranging.add_stories(bulletin, [own(request, Article, pk) for pk in body.add], editor)
    for pk in body.add:
        arranging.move_story(bulletin.stories.get(article=pk), None, editor)
    if "slot" in body.model_fields_set:
        arranging.set_slot_for_all(bulletin, own(request, Slot, body.slot) if body.slot else None, Hand(editor))


def _described(bulletin: Bulletin) -> dict[str, Any]:
    proof = editions.proof_of(bulletin)
    stories = [
        {
            "article": story.article_id,
            "slot": story.slot_id,
            "text": workspace.brief.text,
            "findings": [finding.message for finding in review.findings(workspace)],
        }
        for story, workspace in proof.stories.items()
    ]
    return dict(BulletinCard.model_validate(proof.bulletin), stories=stories, digest=proof.digest)
