"""How an extract is made."""

from dataclasses import dataclass

from summarizer.engine import Document, Summary
from summarizer.engine.merging.checks import with_disagreements
from summarizer.engine.methods import DEFAULT_METHOD, Ranker
from summarizer.engine.ranking import Ranking
from summarizer.engine.selection import Length
from summarizer.engine.summary import extract
from summarizer.models import Profile
from summarizer.services.judging.profiles import ranker_for


@dataclass(frozen=True)
class Settings:
    length: Length
    method: str = DEFAULT_METHOD
    profile: Profile | None = None
    focus: str = ""

    @property
    def ranker(self) -> Ranker:
        return ranker_for(self.method, self.profile)


def extract_with(document: Document, settings: Settings) -> Summary:
    ranking = Ranking(document, settings.ranker, settings.focus)
    return with_disagreements(extract(ranking, settings.length), ranking)
