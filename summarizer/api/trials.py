"""Blind trials: starting one, and reading what it has found. People judge on its page."""

from datetime import datetime
from typing import Annotated, Any, Literal

from django.http.response import HttpResponseBase
from ninja import Query, Router
from pydantic import Field

from summarizer.api.access import ApiRequest, own
from summarizer.api.options import Options
from summarizer.api.paging import Page, Paging, page_of
from summarizer.api.shapes import Id, Output, files_of, one_of
from summarizer.engine.methods import METHODS
from summarizer.formats.exports import TABLE_FORMATS
from summarizer.models import Collection, Trial
from summarizer.responses import judgements_download
from summarizer.services.judging import trial_results, trials

router = Router(tags=["Trials"])


class Entrants(Options):
    """`method` and `profile` are the first, and the rival is the second. Both have the one length."""

    focus: Literal[""] = Field(default="", description="A trial has none.")
    rival: Annotated[str, one_of(METHODS)] = "lead"
    rival_profile: Id | None = Field(default=None, description="Left out, the rival has none.")


class TrialCard(Output):
    id: int
    collection: int = Field(validation_alias="collection_id")
    first_method: str
    first_profile_name: str
    second_method: str
    second_profile_name: str
    unit: str
    amount: float
    created: datetime


class Share(Output):
    """With its 95% interval. An article counts once, however many judged it."""

    value: float
    low: float
    high: float
    articles: int


class Tally(Output):
    language: str | None = Field(description="Null for all of them together.")
    articles: int
    judgements: int
    same: int = Field(description="Articles on which the two gave one text.")
    passes: list[Share | None] = Field(description="Could run unchanged: the first’s share, then the second’s.")
    preferred: list[Share | None] = Field(description="Likewise, among the judgements that prefer one.")
    winner: int | None = Field(description="0 or 1, for the one that is preferred beyond chance.")


class WholeTrial(TrialCard):
    page: str = Field(description="The path at which editors join in.")
    tallies: list[Tally]
    skipped: int
    may_flatter: bool = Field(description="One of the profiles was fitted on this collection.")


@router.post("/collections/{int:collection_id}/trials", response={201: WholeTrial})
def start_trial(request: ApiRequest, collection_id: int, body: Entrants) -> dict[str, Any]:
    collection = own(request, Collection, collection_id)
    rival = Options(method=body.rival, profile=body.rival_profile).settings(request)
    return _described(trials.start_trial(collection, body.settings(request), rival, request.editor))


@router.get("/trials", response=Page[TrialCard])
def list_trials(request: ApiRequest, paging: Query[Paging]) -> dict[str, Any]:
    return page_of(Trial.objects.of(request.desk), paging)


@router.get("/trials/{int:trial_id}", response=WholeTrial)
def read_trial(request: ApiRequest, trial_id: int) -> dict[str, Any]:
    return _described(own(request, Trial, trial_id))


@router.get(
    "/trials/{int:trial_id}/judgements", openapi_extra=files_of(kind.media_type for kind in TABLE_FORMATS.values())
)
def download_judgements(
    request: ApiRequest, trial_id: int, format: Annotated[str, one_of(TABLE_FORMATS)] = "jsonl"
) -> HttpResponseBase:
    """A row for each judgement, with both extracts as the editor read them."""
    return judgements_download(own(request, Trial, trial_id), format)


def _described(trial: Trial) -> dict[str, Any]:
    return dict(
        TrialCard.model_validate(trial),
        page=trial.get_absolute_url(),
        tallies=[Tally.model_validate(tally) for tally in trial_results.tallies(trial)],
        skipped=trial_results.skipped(trial),
        may_flatter=trials.may_flatter(trial),
    )
