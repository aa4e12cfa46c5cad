"""How a brief measures against its slot, or against the cap that was set for it."""

from dataclasses import replace
from typing import NamedTuple

from summarizer.engine import Brief, Role
from summarizer.engine.words.tokens import count_words
from summarizer.models.drafts import SLOT
from summarizer.services.drafts.workspace import Workspace


class Count(NamedTuple):
    sentences: int
    words: int
    characters: int


class Fit(NamedTuple):
    unit: str
    used: int
    limit: int
    headline: int  # characters; 0 if there is none, or it has no limit of its own
    headline_limit: int | None

    @property
    def is_over(self) -> bool:
        return self.used > self.limit

    @property
    def is_headline_over(self) -> bool:
        return self.headline > (self.headline_limit or 0)


def count(brief: Brief) -> Count:
    return Count(len(brief.excerpts), count_words(brief.text), len(brief.text.strip()))


def fit_of(workspace: Workspace) -> Fit | None:
    """A cap of the editor's own comes before the slot's. A percentage is no limit."""
    brief, slot, length = workspace.brief, workspace.draft.slot, workspace.settings.length
    if slot and (length.unit == "ratio" or workspace.draft.unit == SLOT):
        length, headline_limit = slot.length, slot.headline_limit
    elif length.unit == "ratio":
        return None
    else:
        headline_limit = None
    headline = ""
    if headline_limit and brief.excerpts and brief.excerpts[0].role == Role.HEADLINE:
        headline, brief = brief.excerpts[0].text, replace(brief, paragraphs=brief.paragraphs[1:])
    return Fit(length.unit, getattr(count(brief), length.unit), int(length.amount), len(headline), headline_limit)
