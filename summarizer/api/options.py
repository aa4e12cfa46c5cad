"""How an extract is to be made: the options that summarising, scoring and batches share."""

from typing import Annotated

from pydantic import Field

from summarizer.api.access import ApiRequest, own
from summarizer.api.shapes import Id, Input, Name, one_of
from summarizer.engine import InputError
from summarizer.engine.methods import DEFAULT_METHOD, METHODS
from summarizer.engine.screening.checks import MAX_CHARACTERS
from summarizer.engine.summary import one_length
from summarizer.models import Profile
from summarizer.services.drafts.settings import Settings
from summarizer.services.judging.profiles import profile_in_use

Cap = Annotated[int, Field(ge=1, le=MAX_CHARACTERS)]


class Options(Input):
    """Give at most one of ratio, sentences, words and characters. With none, the ratio is 0.3."""

    model_config = {"json_schema_extra": {"examples": [{"sentences": 3}]}}

    ratio: float | None = Field(default=None, gt=0, le=1, description="The share of the sentences to keep.")
    sentences: Cap | None = Field(default=None, description="At most this many, headlines included.")
    words: Cap | None = None
    characters: Cap | None = None
    method: Annotated[str, one_of(METHODS)] = DEFAULT_METHOD
    profile: Id | None = Field(default=None, description="Left out, the desk’s profile in use. Null asks for none.")
    focus: Name = Field(default="", description="Sentences that hold these words come first.")

    @property
    def amounts(self) -> dict[str, float | None]:
        return self.model_dump(include={"ratio", "sentences", "words", "characters"}, exclude_none=True)

    def settings(self, request: ApiRequest) -> Settings:
        return Settings(one_length(**self.amounts), self.method, self._profile(request), self.focus)

    def _profile(self, request: ApiRequest) -> Profile | None:
        if self.profile is None:
            is_wanted = self.method == DEFAULT_METHOD and "profile" not in self.model_fields_set
            return profile_in_use(request.desk.pk) if is_wanted else None
        if self.method != DEFAULT_METHOD:
            raise InputError("A profile is for the method “%(name)s”. Leave out one of the two.", name=DEFAULT_METHOD)
        return own(request, Profile, self.profile)


DEFAULTS = Options()
