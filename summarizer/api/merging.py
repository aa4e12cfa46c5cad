"""Other reports of an article's event, one brief from several, and follow-ups."""

from typing import Annotated, Any

from ninja import Router
from pydantic import Field

from summarizer.api.access import ApiRequest, own
from summarizer.api.articles import ArticleCard, WholeArticle
from summarizer.api.extracts import Extract, Sentence
from summarizer.api.options import Options
from summarizer.api.shapes import EXAMPLE, Font, Id, Input, Language, Output, Strict
from summarizer.engine.merging.checks import disagreements, with_disagreements
from summarizer.engine.merging.developments import News
from summarizer.engine.merging.figures import Disagreement as Found
from summarizer.engine.merging.joining import MOST_REPORTS, Report, analyze_reports, naming_report, of_report
from summarizer.engine.ranking import Ranking
from summarizer.engine.summary import extract
from summarizer.formats import Copy, read_article
from summarizer.formats.exports.summaries import sentence_as_dict, summary_as_dict
from summarizer.models import Article
from summarizer.services.drafts.workspace import open_workspace
from summarizer.services.merging import following_up
from summarizer.services.merging.combining import merge_articles
from summarizer.services.merging.reports import sources_of
from summarizer.services.merging.suggesting import suggestions

router = Router(tags=["Several reports"])


class TextsToMerge(Options):
    model_config = {"json_schema_extra": {"examples": [{"texts": [EXAMPLE, EXAMPLE], "sentences": 2}]}}

    texts: list[str] = Field(
        min_length=1, max_length=MOST_REPORTS, description="The first gives the headline and the lead."
    )
    language: Language | None = Field(default=None, description="Left out, it is detected.")
    font: Font = None
    strict: Strict = False


class ArticlesToMerge(Input):
    articles: Annotated[list[Id], Field(max_length=MOST_REPORTS, description="The first gives the headline and lead.")]


class Claim(Output):
    figure: str = Field(description="As it is written.")
    value: str
    sentence: Sentence


class Disagreement(Output):
    sides: list[Claim] = Field(description="One for each report’s figure.")


class MergedExtract(Extract):
    source: str = Field(validation_alias="article", description="The cleaned texts in turn, which offsets point into.")
    disagreements: list[Disagreement]


class Suggestion(Output):
    article: ArticleCard
    is_near_copy: bool


class Related(Output):
    items: list[Suggestion]


class Source(Output):
    start: int
    end: int
    name: str
    article: int = Field(description="That it was copied from, and which may be deleted by now.")
    is_brief: bool = Field(description="The text is that article’s approved brief.")


class Reports(Output):
    sources: list[Source] = Field(description="A sentence’s `source` is a place in this list. Empty unless merged.")
    disagreements: list[Disagreement]
    merged_into: list[int] = Field(description="The articles that hold a copy of this one’s text.")


class Development(Sentence):
    news: News | None = Field(description="`told` by the brief, `known` to the earlier report, or `new`.")


class FollowUp(Output):
    summary: int = Field(description="The approved brief.")
    sentences: list[Development] = Field(description="The later report’s.")
    changed_figures: list[Disagreement] = Field(description="Source 0 is the later report, and 1 the brief.")


@router.post("/merge", response=MergedExtract)
def merge_texts(request: ApiRequest, body: TextsToMerge) -> dict[str, Any]:
    """One brief from several reports of an event. Nothing is stored."""
    settings, copies = body.settings(request), [_read(n, text, body.font) for n, text in enumerate(body.texts)]
    document = analyze_reports([Report(copy.text) for copy in copies], body.language, strict=body.strict)
    ranking = Ranking(document, settings.ranker, settings.focus)
    summary = with_disagreements(extract(ranking, settings.length), ranking)
    read = [of_report(n, notice) for n, copy in enumerate(copies) for notice in copy.notices]
    return summary_as_dict(summary, explained=False) | {
        "notices": [*read, *summary.notices],
        "profile": settings.profile and settings.profile.pk,
        "disagreements": _sides(disagreements(ranking)),
    }


@router.get("/articles/{int:article_id}/related", response=Related)
def list_related(request: ApiRequest, article_id: int) -> dict[str, Any]:
    """Up to five articles of the library that may report the same event, the likeliest first."""
    return {"items": [found._asdict() for found in suggestions(own(request, Article, article_id))]}


@router.post("/articles/merge", response={201: WholeArticle})
def merge_stored_articles(request: ApiRequest, body: ArticlesToMerge) -> Article:
    """A new article made of these. Its extract is read, changed and approved like any other."""
    return merge_articles([own(request, Article, pk) for pk in body.articles], request.editor)


@router.get("/articles/{int:article_id}/reports", response=Reports)
def read_reports(request: ApiRequest, article_id: int) -> dict[str, Any]:
    """What a merged article is made of, and where its reports disagree."""
    workspace = open_workspace(own(request, Article, article_id))
    return {
        "sources": [source._asdict() for source in sources_of(workspace.article.revision)],
        "disagreements": _sides(disagreements(workspace.ranking)),
        "merged_into": list(workspace.article.merges.order_by("pk").values_list("pk", flat=True)),
    }


@router.get("/articles/{int:article_id}/follow-ups/{int:later_id}", response=FollowUp)
def read_follow_up(request: ApiRequest, article_id: int, later_id: int) -> dict[str, Any]:
    """What a later report adds to this article's approved brief."""
    found = following_up.follow_up(own(request, Article, article_id), own(request, Article, later_id))
    return {
        "summary": found.approved.pk,
        "sentences": [sentence_as_dict(sentence) | {"news": news} for sentence, news in found.developments.sentences],
        "changed_figures": _sides(found.developments.changed_figures),
    }


@router.post("/articles/{int:article_id}/follow-ups/{int:later_id}", response={201: WholeArticle})
def make_update(request: ApiRequest, article_id: int, later_id: int) -> Article:
    """A new merged article whose extract leads with what the later report adds. The approved brief stays as it is."""
    return following_up.make_update(own(request, Article, article_id), own(request, Article, later_id), request.editor)


def _read(source: int, text: str, font: str | None) -> Copy:
    with naming_report(source):
        return read_article(text, font=font)


def _sides(found: list[Found]) -> list[dict[str, Any]]:
    return [{"sides": disagreement.sides()} for disagreement in found]
