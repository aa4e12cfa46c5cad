"""Adding, finding, reading, editing and binning articles."""

from datetime import date, datetime
from typing import Annotated, Any

from django.db import transaction
from ninja import Query, Router
from pydantic import AliasPath, BeforeValidator, Field

from summarizer import formats
from summarizer.api.access import ApiRequest, own
from summarizer.api.paging import Page, Paging
from summarizer.api.shapes import (
    EXAMPLE,
    Font,
    Id,
    Input,
    Language,
    Name,
    Output,
    Seen,
    Strict,
    Title,
    Translated,
    one_of,
)
from summarizer.engine import InputError, Message
from summarizer.formats import Copy
from summarizer.models import Article, Collection, Revision
from summarizer.services.articles import guards
from summarizer.services.articles import storing as articles
from summarizer.services.articles.library import Filters, find_articles
from summarizer.services.batches.collections import file_article
from summarizer.services.conflicts import version_of

router = Router(tags=["Articles"])
Kind = Annotated[str, one_of(Article.Kind.values)]
Status = Annotated[str, one_of(Article.Status.values)]
# Pydantic alone reads a number as seconds since 1970.
Day = Annotated[date, BeforeValidator(lambda day: date.fromisoformat(day if isinstance(day, str) else ""))]


class ArticleDetails(Input):
    title: Title | None = Field(default=None, description="A headline that is not in the text.")
    language: Language | None = Field(default=None, description="Null has it detected.")
    font: Font = None
    strict: Strict = False
    collection_name: Name | None = Field(default=None, description="It is made if need be. Null is none.")


class NewArticle(ArticleDetails):
    model_config = {"json_schema_extra": {"examples": [{"text": EXAMPLE}]}}

    text: str
    kind: Kind = Article.Kind.NEWS.value


class ArticleChanges(ArticleDetails):
    """What is left out stays as it is."""

    model_config = {"json_schema_extra": {"examples": [{"kind": "story"}]}}

    text: str | None = None
    kind: Kind | None = None
    revision: Seen = None


class Search(Paging):
    q: str = Field(default="", max_length=500, description="Words, found in any of their forms and spellings.")
    language: Language | None = None
    collection: Id | None = None
    status: Status | None = None
    since: Day | None = Field(default=None, description="Added on this day or later, in the server’s time zone.")
    until: Day | None = Field(default=None, description="Added on this day or earlier.")
    in_bin: bool = False


class ArticleCard(Output):
    id: int
    label: str = Field(description="The title, or else the opening words.")
    language: str
    kind: Kind
    status: Status
    collection: int | None = Field(validation_alias="collection_id")
    source_id: str = Field(description="Its id in the file that it was imported from.")
    created: datetime
    binned: datetime | None


class ArticleOrigin(Output):
    """What the article’s web page said of itself. Each is empty where it said nothing, and for pasted text."""

    url: str = ""
    publisher: str = ""
    published: str = Field(default="", description="ISO 8601: a day, or a time with its offset if the page gave one.")


class WholeArticle(ArticleCard):
    revision: int = Field(validation_alias=AliasPath("revision", "pk"))
    title: str = Field(validation_alias=AliasPath("revision", "title"))
    text: str = Field(validation_alias=AliasPath("revision", "text"), description="As cleaned and converted.")
    font: str = Field(validation_alias=AliasPath("revision", "font"), description="What it was converted from.")
    origin: ArticleOrigin = Field(validation_alias=AliasPath("revision", "origin"))


class SavedArticle(WholeArticle):
    notices: list[Translated]


class ArticleRevision(Output):
    id: int
    article: int = Field(validation_alias="article_id")
    title: str
    text: str
    language: str
    origin: ArticleOrigin
    created: datetime


@router.post("/articles", response={201: SavedArticle})
def add_article(request: ApiRequest, body: NewArticle) -> dict[str, Any]:
    copy = formats.read_article(body.text, font=body.font, title=body.title)
    checked = articles.check_text(copy, body.language, copy.title, body.strict)
    with transaction.atomic():
        article = articles.add_article(request.desk, checked, request.editor, body.kind)
        file_article(article, body.collection_name or "")
        return _saved(request, article, [*copy.notices, *checked.document.notices])


@router.get("/articles", response=Page[ArticleCard])
def list_articles(request: ApiRequest, search: Query[Search]) -> dict[str, Any]:
    """The library or its bin, newest first."""
    collection_id = search.collection and own(request, Collection, search.collection).pk
    filters = Filters(
        search.q, search.language or "", collection_id, search.status or "", search.since, search.until, search.in_bin
    )
    page = find_articles(request.desk, filters, search.cursor, search.limit)
    return {"items": page.articles, "next_cursor": page.next_before}


@router.get("/articles/{int:article_id}", response=WholeArticle)
def read_article(request: ApiRequest, article_id: int) -> Article:
    return own(request, Article, article_id)


@router.patch("/articles/{int:article_id}", response=SavedArticle)
def edit_article(request: ApiRequest, article_id: int, body: ArticleChanges) -> dict[str, Any]:
    """A new text, title or language makes a new revision, and takes back an approval."""
    article, given = own(request, Article, article_id), body.model_fields_set
    current = article.revision
    if body.text is not None:
        copy = formats.read_article(body.text, font=body.font, title=body.title)
    elif body.font:
        raise InputError("A font says how a text is typed. Send the text with it.")
    else:
        copy = Copy(current.text, current.original or current.text, font=current.font or None)
    language = body.language if "language" in given else current.language
    title = body.title if body.text is None else copy.title
    title = title if "title" in given else current.title
    checked = articles.check_text(copy, language, title, body.strict, current)
    with transaction.atomic():
        guards.refuse_if_revised(guards.lock(article), body.revision)
        # What was left out came from `current`, and must not undo an edit that was made since.
        version = version_of(articles.editable_parts(current, article.kind))
        lost = articles.revise_article(article, checked, request.editor, body.kind or article.kind, version)
        if "collection_name" in given:
            file_article(article, body.collection_name or "")
        return _saved(request, article, [*copy.notices, *checked.document.notices, *lost])


@router.post("/articles/{int:article_id}/bin", response=ArticleCard)
def bin_article(request: ApiRequest, article_id: int) -> Article:
    """It can still be read, and restored. Only the bin's page deletes for good."""
    articles.move_to_bin(own(request, Article, article_id), request.editor)
    return own(request, Article, article_id)


@router.post("/articles/{int:article_id}/restore", response=ArticleCard)
def restore_article(request: ApiRequest, article_id: int) -> Article:
    articles.restore_from_bin(own(request, Article, article_id), request.editor)
    return own(request, Article, article_id)


@router.get("/revisions/{int:revision_id}", response=ArticleRevision)
def read_revision(request: ApiRequest, revision_id: int) -> Revision:
    """An article's text at one time, which the offsets of a summary or reference point into. It never changes."""
    return own(request, Revision, revision_id)


def _saved(request: ApiRequest, article: Article, notices: list[Message]) -> dict[str, Any]:
    stored = WholeArticle.model_validate(own(request, Article, article.pk))
    return dict(stored, notices=notices)
