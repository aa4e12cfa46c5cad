"""People's summaries of an article."""

from datetime import datetime
from itertools import pairwise
from typing import Any

from ninja import Query, Router
from pydantic import Field, computed_field

from summarizer.api.access import ApiRequest, own
from summarizer.api.paging import Page, Paging, page_of
from summarizer.api.shapes import EXAMPLE, Font, Input, Name, Output, Passages, Seen, Translated
from summarizer.engine import Document, InputError
from summarizer.engine.document import Span
from summarizer.formats import read_article
from summarizer.models import Article, ReferenceSummary
from summarizer.services.articles.guards import refuse_if_revised
from summarizer.services.conflicts import version_of
from summarizer.services.drafts.workspace import open_workspace
from summarizer.services.judging import references

router = Router(tags=["References"])


class MarkedPassage(Input):
    start: int = Field(ge=0)
    end: int = Field(ge=1)


class ReferenceChanges(Input):
    """Give `text` or `spans`. In an edit, what is left out stays as it is."""

    model_config = {"json_schema_extra": {"examples": [{"text": EXAMPLE.partition("।")[0], "author": "Desk"}]}}

    text: str | None = Field(default=None, description="Copied sentences, or the writer’s own words.")
    font: Font = None
    spans: list[MarkedPassage] | None = Field(
        default=None, min_length=1, description="Sentences of the article’s text."
    )
    revision: Seen = None
    version: str | None = Field(default=None, description="The one that you read, so that no later edit is wiped.")
    author: Name | None = Field(default=None, description="Left out of a new reference, the token’s user.")


class Reference(Output):
    id: int
    article: int = Field(validation_alias="article_id")
    revision: int = Field(validation_alias="revision_id")
    author: str
    text: str
    spans: Passages = Field(description="What it quotes of the revision’s text. None if it is in other words.")
    created: datetime

    @computed_field  # type: ignore[prop-decorator]
    @property
    def version(self) -> str:
        return version_of(references.editable_parts(self.author, self.text))


class SavedReference(Reference):
    notices: list[Translated]


@router.post("/articles/{int:article_id}/references", response={201: SavedReference})
def add_reference(request: ApiRequest, article_id: int, body: ReferenceChanges) -> dict[str, Any]:
    return _save(request, own(request, Article, article_id), body, None)


@router.get("/articles/{int:article_id}/references", response=Page[Reference])
def list_references(request: ApiRequest, article_id: int, paging: Query[Paging]) -> dict[str, Any]:
    return page_of(own(request, Article, article_id).references.all(), paging)


@router.get("/references/{int:reference_id}", response=Reference)
def read_reference(request: ApiRequest, reference_id: int) -> ReferenceSummary:
    return own(request, ReferenceSummary, reference_id)


@router.patch("/references/{int:reference_id}", response=SavedReference)
def edit_reference(request: ApiRequest, reference_id: int, body: ReferenceChanges) -> dict[str, Any]:
    stored = own(request, ReferenceSummary, reference_id)
    return _save(request, stored.article, body, stored)


@router.delete("/references/{int:reference_id}", response={204: None})
def delete_reference(request: ApiRequest, reference_id: int) -> None:
    references.delete_reference(own(request, ReferenceSummary, reference_id), request.editor)


def _save(
    request: ApiRequest, article: Article, body: ReferenceChanges, stored: ReferenceSummary | None
) -> dict[str, Any]:
    workspace = open_workspace(article)
    article, document = workspace.article, workspace.document
    refuse_if_revised(article, body.revision)
    copy = None if body.text is None else read_article(body.text, font=body.font)
    if copy and not body.spans:
        reference = references.written_reference(document, copy)
    elif body.spans and not copy:
        reference = references.marked_reference(document, _checked(body.spans, document))
    elif stored and not copy:
        stored = references.edit_reference(article, stored.pk, None, body.author, request.editor, body.version)
        return dict(Reference.model_validate(stored), notices=())
    else:
        raise InputError("Give the reference as “text” or as “spans”, one of the two.")
    if stored:
        saved = references.edit_reference(article, stored.pk, reference, body.author, request.editor, body.version)
    else:
        author = request.editor if body.author is None else body.author
        saved = references.add_reference(article, reference, author, request.editor)
    return dict(Reference.model_validate(saved), notices=copy.notices if copy else ())


def _checked(passages: list[MarkedPassage], document: Document) -> list[Span]:
    spans = sorted(Span(passage.start, passage.end) for passage in passages)
    if not all(span.start < span.end <= len(document.text) for span in spans):
        raise InputError("A span must end after its start, and by offset %(end)s.", end=len(document.text))
    if any(first.end > second.start for first, second in pairwise(spans)):
        raise InputError("Two spans overlap. Give each passage once.")
    return spans
