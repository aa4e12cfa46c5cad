"""How close an extract comes to what people chose or wrote. Nothing is stored."""

from dataclasses import replace
from statistics import fmean
from typing import Annotated, Any

from ninja import Router
from pydantic import Field

from summarizer.api.access import ApiRequest, own
from summarizer.api.options import Options
from summarizer.api.shapes import EXAMPLE, Input, Language, Output, Stemmed, Translated
from summarizer.engine import InputError
from summarizer.engine.evaluation import MEASURES, rouge
from summarizer.engine.words.tokens import has_word
from summarizer.formats import read_article
from summarizer.models import Article
from summarizer.services.drafts.settings import extract_with
from summarizer.services.drafts.workspace import open_workspace
from summarizer.services.judging.comparison import ArticleComparison

router = Router(tags=["Scores"])
# ROUGE-L's cost is the product of the two lengths.
_LONGEST_SUMMARY, _MOST_REFERENCES = 100_000, 20

SummaryText = Annotated[str, Field(max_length=_LONGEST_SUMMARY)]
Measures = Annotated[
    dict[str, float | None],
    Field(description=f"By measure: {', '.join(MEASURES)}. The first three need a reference that quotes sentences."),
]


class ScoringOptions(Options):
    """With no length, the extract has as many sentences as the references have on average."""

    stemmed: Stemmed = False


class ReferenceScores(Output):
    reference: int
    author: str
    scores: Measures


class ArticleScores(Output):
    text: str = Field(description="The extract that was scored.")
    method: str
    profile: int | None
    unit: str
    amount: float
    references: list[ReferenceScores]
    mean: Measures
    best: Measures


class Candidate(Input):
    model_config = {
        "json_schema_extra": {"examples": [{"candidate": EXAMPLE.partition("।")[0], "references": [EXAMPLE]}]}
    }

    candidate: SummaryText
    references: list[SummaryText] = Field(min_length=1, max_length=_MOST_REFERENCES)
    language: Language | None = Field(default=None, description="Left out, it is detected.")
    stemmed: Stemmed = False


class Score(Output):
    precision: float
    recall: float
    f1: float


class Rouge(Output):
    rouge1: Score
    rouge2: Score
    rougeL: Score
    rougeLsum: Score = Field(description="Takes each line as a sentence.")


class CandidateScores(Output):
    references: list[Rouge] = Field(description="In the order given.")
    mean: Rouge
    best: Rouge = Field(description="For each measure, against the reference that gives the highest F.")
    notices: list[Translated]


_DEFAULTS = ScoringOptions()


@router.post("/articles/{int:article_id}/scores", response=ArticleScores)
def score_article(request: ApiRequest, article_id: int, body: ScoringOptions = _DEFAULTS) -> dict[str, Any]:
    """Score a method's extract against the article's references. The editors' pins and wording play no part."""
    comparison = ArticleComparison(open_workspace(own(request, Article, article_id)), body.stemmed)
    bench, settings = comparison.methods, body.settings(request)
    if not body.amounts:
        settings = replace(settings, length=bench.scorer.matching_length())
    summary = extract_with(bench.document, settings)
    scored = bench.scorer.score(summary.sentences)
    return {
        "text": summary.text,
        "method": summary.method,
        "profile": settings.profile.pk if settings.profile else None,
        "unit": settings.length.unit,
        "amount": settings.length.amount,
        "references": [
            {"reference": stored.pk, "author": stored.author, "scores": scores}
            for stored, scores in zip(comparison.stored, scored.references, strict=True)
        ],
        "mean": scored.mean,
        "best": scored.best,
    }


@router.post("/scores", response=CandidateScores)
def score_candidate(request: ApiRequest, body: Candidate) -> dict[str, Any]:
    """ROUGE of any text against the given references."""
    candidate, references = read_article(body.candidate), list(map(read_article, body.references))
    if not all(has_word(reference.text) for reference in references):
        raise InputError("A reference has no words. Fill it in or leave it out.")
    results = [rouge(candidate.text, reference.text, body.language, body.stemmed) for reference in references]
    by_measure = {name: [result[name] for result in results] for name in Rouge.model_fields}
    return {
        "references": results,
        "mean": {
            name: {part: fmean(getattr(score, part) for score in scores) for part in Score.model_fields}
            for name, scores in by_measure.items()
        },
        "best": {name: max(scores, key=lambda score: score.f1) for name, scores in by_measure.items()},
        "notices": list(dict.fromkeys(notice for copy in (candidate, *references) for notice in copy.notices)),
    }
