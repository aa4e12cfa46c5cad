"""People's summaries of an article."""

from datetime import datetime
from itertools import pairwise
from typing import Any

from ninja import Query, Router
from pydantic import Field

from summarizer.api.access import ApiRequest, article_to_change, own, refuse_if_outdated
from summarizer.api.paging import Page, Paging, page_of
from summarizer.api.shapes import EXAMPLE, Font, Input, Name, Output, Passages, Seen, Translated
from summarizer.engine import Document, InputError
from summarizer.engine.document import Span
from summarizer.formats import read_article
from summarizer.models import Article, ReferenceSummary
from summarizer.services.drafts.working import document_of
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
    author: Name | None = Field(default=None, description="Left out of a new reference, the token’s user.")


class Reference(Output):
    id: int
    article: int = Field(validation_alias="article_id")
    revision: int = Field(validation_alias="revision_id")
    author: str
    text: str
    spans: Passages = Field(description="What it quotes of the revision’s text. None if it is in other words.")
    created: datetime


class SavedReference(Reference):
    notices: list[Translated]


@router.post("/articles/{int:article_id}/references", response={201: SavedReference})
def add_reference(request: ApiRequest, article_id: int, body: ReferenceChanges) -> dict[str, Any]:
    return _save(request, article_to_change(request, article_id), body, None)


@router.get("/articles/{int:article_id}/references", response=Page[Reference])
def list_references(request: ApiRequest, article_id: int, paging: Query[Paging]) -> dict[str, Any]:
    return page_of(own(request, Article, article_id).references.all(), paging)


@router.get("/references/{int:reference_id}", response=Reference)
def read_reference(request: ApiRequest, reference_id: int) -> ReferenceSummary:
    return own(request, ReferenceSummary, reference_id)


@router.patch("/references/{int:reference_id}", response=SavedReference)
def edit_reference(request: ApiRequest, reference_id: int, body: ReferenceChanges) -> dict[str, Any]:
    stored = own(request, ReferenceSummary, reference_id)
    return _save(request, article_to_change(request, stored.article_id), body, stored)


@router.delete("/references/{int:reference_id}", response={204: None})
def delete_reference(request: ApiRequest, reference_id: int) -> None:
    stored = own(request, ReferenceSummary, reference_id)
    article_to_change(request, stored.article_id)
    references.delete_reference(stored, request.editor)


def _save(
    request: ApiRequest, article: Article, body: ReferenceChanges, stored: ReferenceSummary | None
) -> dict[str, Any]:
    document = document_of(article)
    refuse_if_outdated(article, body.revision)
    copy = None if body.text is None else read_article(body.text, font=body.font)
    if copy and not body.spans:
        reference = references.written_reference(document, copy)
    elif body.spans and not copy:
        reference = references.marked_reference(document, _checked(body.spans, document))
    elif stored and not copy:
        reference = references.current_reference(stored, article.revision.pk, document)
    else:
        raise InputError("Give the reference as “text” or as “spans”, one of the two.")
    author = (stored.author if stored else request.editor) if body.author is None else body.author
    saved = references.save_reference(article, reference, author, request.editor, stored)
    return dict(Reference.model_validate(saved), notices=copy.notices if copy else ())


def _checked(passages: list[MarkedPassage], document: Document) -> list[Span]:
    spans = sorted(Span(passage.start, passage.end) for passage in passages)
    if not all(span.start < span.end <= len(document.text) for span in spans):
        raise InputError("A span must end after its start, and by offset %(end)s.", end=len(document.text))
    if any(first.end > second.start for first, second in pairwise(spans)):
        raise InputError("Two spans overlap. Give each passage once.")
    return spans
