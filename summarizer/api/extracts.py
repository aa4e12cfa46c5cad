"""Extracts that are not stored."""

from typing import Annotated, Any

from ninja import Router
from pydantic import Field, model_validator

from summarizer.api.access import ApiRequest
from summarizer.api.options import Options
from summarizer.api.shapes import (
    EXAMPLE,
    Font,
    Language,
    Output,
    Strict,
    Title,
    Translated,
    one_of,
)
from summarizer.engine import Role, analyze
from summarizer.engine.document import KINDS, NEWS
from summarizer.formats import read_article
from summarizer.formats.exports.summaries import summary_as_dict
from summarizer.services.drafts.settings import extract_with

router = Router(tags=["Extracts"])


class TextToSummarize(Options):
    model_config = {"json_schema_extra": {"examples": [{"text": EXAMPLE, "sentences": 1}]}}

    text: str
    title: Title | None = Field(default=None, description="A headline that is not in the text. It informs the ranking.")
    language: Language | None = Field(default=None, description="Left out, it is detected.")
    kind: Annotated[str, one_of(KINDS)] = Field(default=NEWS, description="A story is retold from start to end.")
    font: Font = None
    strict: Strict = False
    ranking: bool = Field(default=False, description="Also give every sentence with its rank, score and reasons.")


class Sentence(Output):
    """Offsets count Unicode code points from 0, and the end is left out."""

    text: str
    start: int
    end: int
    role: Role
    source: int = Field(description="Which of a merged brief’s reports it is from, counting from 0.")


class Reason(Output):
    label: Translated
    contribution: float


class RankedSentence(Output):
    sentence: Sentence
    chosen: bool
    rank: int
    score: float
    reasons: list[Reason]

    @model_validator(mode="before")
    @classmethod
    def _nest_the_sentence(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {"sentence": values, **values}


class Extract(Output):
    text: str
    sentences: list[Sentence]
    language: str
    method: str
    profile: int | None = Field(description="The profile that was used.")
    ratio: float = Field(description="The share kept of the sentences that are neither headlines nor duplicates.")
    over_cap: bool = Field(description="No whole sentence fitted, so the extract is longer than was asked.")
    notices: list[Translated]


class TextExtract(Extract):
    source: str = Field(validation_alias="article", description="The cleaned, converted text that offsets point into.")
    font: str | None = Field(description="The legacy font that the text was converted from.")
    ranking: list[RankedSentence] | None


@router.post("/summarize", response=TextExtract)
def summarize(request: ApiRequest, body: TextToSummarize) -> dict[str, Any]:
    """Summarise a text. Nothing is stored."""
    settings, copy = body.settings(request), read_article(body.text, font=body.font, title=body.title)
    summary = extract_with(analyze(copy.text, body.language, copy.title, strict=body.strict, kind=body.kind), settings)
    return summary_as_dict(summary, explained=body.ranking) | {
        "notices": [*copy.notices, *summary.notices],
        "profile": settings.profile and settings.profile.pk,
        "font": copy.font,
    }
