"""What requests and answers of several subjects share."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, GetPydanticSchema
from pydantic_core import core_schema

from summarizer.engine.languages import all_languages
from summarizer.formats import LEGACY_FONTS
from summarizer.formats.cleaning import one_line
from summarizer.models.articles import NAME_LENGTH
from summarizer.services.messages import translated

# The river rose on Monday. Two villages were cleared. The government promised help.
EXAMPLE = "ਸੋਮਵਾਰ ਨੂੰ ਦਰਿਆ ਦਾ ਪਾਣੀ ਚੜ੍ਹ ਗਿਆ। ਦੋ ਪਿੰਡ ਖ਼ਾਲੀ ਕਰਵਾਏ ਗਏ। ਸਰਕਾਰ ਨੇ ਮਦਦ ਦਾ ਭਰੋਸਾ ਦਿੱਤਾ।"


def one_of(choices: Iterable[str]) -> GetPydanticSchema:
    """A Literal of values that are known only at run time."""
    values = list(choices)
    return GetPydanticSchema(lambda *_: core_schema.literal_schema(values))


def _cleaned(most: int) -> BeforeValidator:
    """One that is too long as it was sent is left to be refused."""
    return BeforeValidator(lambda value: one_line(value) if isinstance(value, str) and len(value) <= most else value)


Id = Annotated[int, Field(ge=1, le=2**53 - 1)]
Language = Annotated[str, one_of(all_languages())]
Font = Annotated[
    Annotated[str, one_of(LEGACY_FONTS)] | None,
    Field(description="The legacy font that the text is typed in. Left out, it is detected."),
]
Strict = Annotated[bool, Field(description="Refuse text with a tenth or more English or other characters.")]
Stemmed = Annotated[bool, Field(description="Compare stems for ROUGE. Published figures compare whole words.")]
Seen = Annotated[Id | None, Field(description="The one that you read. If there is a newer one, the answer is 409.")]
# No NUL or half of a surrogate pair is left, which PostgreSQL would refuse.
Name = Annotated[str, Field(max_length=NAME_LENGTH), _cleaned(NAME_LENGTH)]
RequiredName = Annotated[str, Field(min_length=1, max_length=NAME_LENGTH), _cleaned(NAME_LENGTH)]
Title = Annotated[str, Field(max_length=1000), _cleaned(1000)]
Translated = Annotated[str, BeforeValidator(translated)]


class Input(BaseModel):
    # A misspelt option is refused: left out, it would give a wrong result in silence.
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class Output(BaseModel):
    model_config = ConfigDict(from_attributes=True, populate_by_name=True)


class Passage(Output):
    """Offsets count Unicode code points from 0, and the end is left out."""

    start: int
    end: int


def _passage(span: Any) -> Any:
    return Passage(start=span[0], end=span[1]) if isinstance(span, list | tuple) else span


Passages = list[Annotated[Passage, BeforeValidator(_passage)]]


def files_of(media_types: Iterable[str]) -> dict[str, Any]:
    """Tells the OpenAPI schema that an operation answers with a file."""
    return {"responses": {200: {"content": {media_type.partition(";")[0]: {} for media_type in media_types}}}}
