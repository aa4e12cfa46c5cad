"""Stored summaries, which never change."""

from datetime import datetime
from typing import Annotated, Any

from django.db import transaction
from django.http import HttpResponse
from ninja import Query, Router
from pydantic import AliasPath, Field

from summarizer.api.access import ApiRequest, own
from summarizer.api.options import DEFAULTS, Options
from summarizer.api.paging import Page, Paging, page_of
from summarizer.api.shapes import Output, Passages, Translated, files_of, one_of
from summarizer.engine import Role
from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.models import Article, StoredBrief
from summarizer.responses import brief_download
from summarizer.services.articles import guards
from summarizer.services.articles.revisions import analyze_revision
from summarizer.services.briefs.storing import Occasion, made_with
from summarizer.services.drafts.settings import extract_with

router = Router(tags=["Summaries"])
OccasionName = Annotated[str, one_of(Occasion.values)]


class SummaryFilter(Paging):
    occasion: OccasionName | None = Field(
        default=None, description="`approved` gives those that an editor has approved."
    )

    def page(self, request: ApiRequest, **conditions: Any) -> dict[str, Any]:
        found = StoredBrief.objects.of(request.desk).filter(**conditions)
        return page_of(found.filter(occasion=self.occasion) if self.occasion else found, self)


class Excerpt(Output):
    role: Role
    text: str
    spans: Passages
    source: int = Field(description="Which of a merged brief’s reports the spans fall in, counting from 0.")


class Summary(Output):
    id: int
    article: int = Field(validation_alias="article_id")
    revision: int = Field(validation_alias="revision_id")
    text: str
    spans: Passages = Field(
        validation_alias=AliasPath("brief", "spans"), description="What it quotes or rewrites of the revision’s text."
    )
    paragraphs: list[list[Excerpt]] = Field(validation_alias=AliasPath("brief", "paragraphs"))
    is_edited: bool = Field(description="An editor rewrote `text`, so it may differ from `spans`.")
    method: str
    profile_name: str
    unit: str = Field(description="With `amount`, the length that was asked for.")
    amount: float
    slot_name: str
    occasion: OccasionName
    format: str = Field(description="The one that it was copied or exported in.")
    editor: str
    created: datetime


class NewSummary(Summary):
    over_cap: bool
    notices: list[Translated]


@router.post("/articles/{int:article_id}/summaries", response={201: NewSummary})
def make_summary(request: ApiRequest, article_id: int, body: Options = DEFAULTS) -> dict[str, Any]:
    """Summarise an article and store the result. The editors' working extract is neither used nor changed."""
    revision, settings = own(request, Article, article_id).revision, body.settings(request)
    summary = extract_with(analyze_revision(revision), settings)
    stored = made_with(revision, summary.brief, settings, Occasion.SAVED, request.editor)
    with transaction.atomic():
        guards.lock(revision.article)
        stored.save()
    return dict(Summary.model_validate(stored), over_cap=summary.over_cap, notices=summary.notices)


@router.get("/articles/{int:article_id}/summaries", response=Page[Summary])
def list_article_summaries(request: ApiRequest, article_id: int, wanted: Query[SummaryFilter]) -> dict[str, Any]:
    return wanted.page(request, article=own(request, Article, article_id))


@router.get("/summaries", response=Page[Summary])
def list_summaries(request: ApiRequest, wanted: Query[SummaryFilter]) -> dict[str, Any]:
    """Those of every article that is not in the bin, newest first."""
    return wanted.page(request, article__binned=None)


@router.get("/summaries/{int:summary_id}", response=Summary)
def read_summary(request: ApiRequest, summary_id: int) -> StoredBrief:
    return own(request, StoredBrief, summary_id)


@router.get(
    "/summaries/{int:summary_id}/export", openapi_extra=files_of(kind.media_type for kind in BRIEF_FORMATS.values())
)
def export_summary(
    request: ApiRequest, summary_id: int, format: Annotated[str, one_of(BRIEF_FORMATS)] = "plain"
) -> HttpResponse:
    return brief_download(own(request, StoredBrief, summary_id), format)
