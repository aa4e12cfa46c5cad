"""Extracts that are not stored: of any text, and an article's working one."""

from typing import Any

from ninja import Router
from pydantic import Field

from summarizer.api.access import ApiRequest, own
from summarizer.api.options import Options, extract_with
from summarizer.api.shapes import Font, Language, Output, Title, Translated, read_sound_text
from summarizer.engine import Role, Summary, analyze
from summarizer.models import Article, Profile
from summarizer.services.drafts import open_workspace
from summarizer.services.profiles import is_outdated

router = Router(tags=["Extracts"])
# The river rose on Monday. Two villages were cleared. The government promised help.
EXAMPLE = "ਸੋਮਵਾਰ ਨੂੰ ਦਰਿਆ ਦਾ ਪਾਣੀ ਚੜ੍ਹ ਗਿਆ। ਦੋ ਪਿੰਡ ਖ਼ਾਲੀ ਕਰਵਾਏ ਗਏ। ਸਰਕਾਰ ਨੇ ਮਦਦ ਦਾ ਭਰੋਸਾ ਦਿੱਤਾ।"


class TextToSummarize(Options):
    model_config = {"json_schema_extra": {"examples": [{"text": EXAMPLE, "sentences": 1}]}}

    text: str
    title: Title | None = Field(default=None, description="A headline that is not in the text. It informs the ranking.")
    language: Language | None = Field(default=None, description="Left out, it is detected.")
    font: Font | None = Field(
        default=None, description="The legacy font that the text is typed in. Left out, it is detected."
    )
    strict: bool = Field(default=False, description="Refuse text with a tenth or more English or other characters.")
    ranking: bool = Field(default=False, description="Also give every sentence with its rank, score and reasons.")


class Sentence(Output):
    """Offsets count Unicode code points from 0, and the end is left out."""

    text: str
    start: int
    end: int
    role: Role


class Reason(Output):
    label: Translated
    contribution: float


class RankedSentence(Output):
    sentence: Sentence
    rank: int
    score: float
    reasons: list[Reason]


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
    source: str = Field(description="The text after cleaning and font conversion. Offsets point into this.")
    font: str | None = Field(description="The legacy font that the text was converted from.")
    ranking: list[RankedSentence] | None


class WorkingExtract(Extract):
    revision: int = Field(description="Offsets point into this revision’s text.")
    is_edited: bool = Field(description="An editor rewrote `text`, so it may differ from `sentences`.")


@router.post("/summarize", response=TextExtract)
def summarize(request: ApiRequest, body: TextToSummarize) -> dict[str, Any]:
    """Summarise a text. Nothing is stored."""
    settings, copy = body.settings(request), read_sound_text(body.text, body.font)
    summary = extract_with(analyze(copy.text, body.language, body.title, strict=body.strict), settings)
    return _described(summary, settings.profile) | {
        "notices": [*copy.notices, *summary.notices],
        "source": copy.text,
        "font": copy.font,
        "ranking": summary.ranking if body.ranking else None,
    }


@router.get("/articles/{int:article_id}/extract", response=WorkingExtract)
def read_working_extract(request: ApiRequest, article_id: int) -> dict[str, Any]:
    """The extract as the article's page shows it now, with the editors' length, pins and wording."""
    workspace = open_workspace(own(request, Article, article_id))
    profile = workspace.draft.profile
    return _described(workspace.summary, profile if profile and not is_outdated(profile) else None) | {
        "text": workspace.final_text,
        "notices": workspace.notices,
        "revision": workspace.article.revision.pk,
        "is_edited": workspace.draft.is_edited,
    }


def _described(summary: Summary, profile: Profile | None) -> dict[str, Any]:
    names = ("text", "sentences", "language", "method", "ratio", "over_cap")
    return {name: getattr(summary, name) for name in names} | {"profile": profile.pk if profile else None}
