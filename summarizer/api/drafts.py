"""An article's working extract, which the API changes and approves as its page does."""

from typing import Annotated, Any, Literal

from ninja import Query, Router
from pydantic import Field

from summarizer.api.access import ApiRequest, own
from summarizer.api.extracts import Extract
from summarizer.api.options import Options
from summarizer.api.paging import Page, Paging, page_of
from summarizer.api.shapes import Input, Output, Seen
from summarizer.api.summaries import Summary
from summarizer.formats.exports.summaries import sentence_as_dict, summary_as_dict
from summarizer.models import Article, Slot, StoredBrief
from summarizer.services.briefs import publishing
from summarizer.services.drafts.changing import Change, change_draft
from summarizer.services.drafts.marks import Kind, Mark
from summarizer.services.drafts.touches import Hand
from summarizer.services.drafts.undoing import step_to_undo
from summarizer.services.drafts.workspace import Workspace, open_workspace
from summarizer.services.merging.checking import disputes

router = Router(tags=["Extracts"])
SlotId = Annotated[int | None, Field(ge=0, le=2**53 - 1, description="0 is none. Left out, the one that it opens at.")]


class WorkingExtract(Extract):
    revision: int = Field(description="Offsets point into this revision’s text.")
    is_edited: bool = Field(description="An editor rewrote `text`, so it may differ from `sentences`.")
    slot: int | None
    version: int = Field(description="Send it with a change.")
    digest: str = Field(description="Of this very text. Send it to approve.")
    approval: int | None = Field(description="The approved summary, whose text this is.")
    undo: int | None = Field(description="Send it to take back your own last marks.")


class DeskSlot(Output):
    id: int
    name: str
    unit: str
    amount: int
    headline_limit: int | None = Field(description="Characters. With one, the headline is outside `amount`.")
    link_room: int = Field(description="Characters of `amount` that are kept free.")
    keeps_datelines: bool
    format: str
    is_retired: bool


class NewMark(Input):
    kind: Kind = Field(strict=False)
    start: int = Field(ge=0)
    end: int = Field(ge=1)


class ExtractChanges(Options):
    """What is left out stays as it is."""

    model_config = {"json_schema_extra": {"examples": [{"version": 0, "words": 60}]}}

    version: int = Field(ge=0, description="The one that you read. If what you change has changed since, it is 409.")
    stories: Literal["", "one", "several"] | None = Field(default=None, description="Empty has it detected.")
    marks: list[NewMark] = Field(default=[], max_length=1000)
    revision: Seen = None
    undo: int | None = None
    text: str | None = Field(default=None, description="Your own wording. Null goes back to the extract.")

    def change(self, request: ApiRequest, slot: int | None) -> Change:
        settings, given = self.settings(request), self.model_fields_set
        return Change(
            self.version,
            slot=slot,
            length=settings.length if self.amounts else None,
            method=(settings.method, settings.profile) if given & {"method", "profile"} else None,
            focus=self.focus if "focus" in given else None,
            stories=self.stories,
            marks=tuple(Mark(mark.kind, mark.start, mark.end) for mark in self.marks),
            revision=self.revision,
            undo=self.undo,
            is_edited=self.text is not None if "text" in given else None,
            text=self.text,
        )


class Approval(Input):
    digest: str = Field(max_length=64, description="Of the extract that you read. If that has changed, it is 409.")


@router.get("/slots", response=Page[DeskSlot])
def list_slots(request: ApiRequest, paging: Query[Paging]) -> dict[str, Any]:
    return page_of(Slot.objects.of(request.desk), paging)


@router.get("/articles/{int:article_id}/extract", response=WorkingExtract)
def read_working_extract(request: ApiRequest, article_id: int, slot: SlotId = None) -> dict[str, Any]:
    """The extract as the article's page shows it now, with the editors' length, pins and wording."""
    return _described(open_workspace(own(request, Article, article_id), slot), Hand(request.editor))


@router.patch("/articles/{int:article_id}/extract", response=WorkingExtract)
def change_working_extract(
    request: ApiRequest, article_id: int, body: ExtractChanges, slot: SlotId = None
) -> dict[str, Any]:
    hand = Hand(request.editor)
    return _described(change_draft(own(request, Article, article_id), body.change(request, slot), hand).workspace, hand)


@router.post("/articles/{int:article_id}/approve", response=Summary)
def approve_working_extract(request: ApiRequest, article_id: int, body: Approval, slot: SlotId = None) -> StoredBrief:
    article, seen = own(request, Article, article_id), publishing.Seen(body.digest, slot=slot)
    return publishing.publish(article, seen, StoredBrief.Occasion.APPROVED, Hand(request.editor))


def _described(workspace: Workspace, hand: Hand) -> dict[str, Any]:
    draft = workspace.draft
    return summary_as_dict(workspace.summary, explained=False) | {
        "text": workspace.brief.text,
        "sentences": list(map(sentence_as_dict, workspace.chosen)),
        "ratio": workspace.document.share_of(workspace.chosen),
        "notices": [*workspace.summary.notices, *(d.disagreement.message for d in disputes(workspace) if d.is_open)],
        "profile": draft.profile_id,
        "revision": workspace.article.revision.pk,
        "is_edited": draft.edited is not None,
        "version": draft.version,
        "digest": workspace.digest,
        "approval": draft.approval_id,
        "slot": draft.slot_id,
        "undo": step_to_undo(draft, hand),
    }
