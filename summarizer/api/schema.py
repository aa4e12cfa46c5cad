"""The NinjaAPI: its subjects, its JSON and its OpenAPI schema."""

import json
from functools import cached_property
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from ninja import NinjaAPI, Swagger
from ninja.operation import Operation
from ninja.renderers import JSONRenderer

from summarizer.api import (
    articles,
    batches,
    bulletins,
    collections,
    drafts,
    errors,
    extracts,
    merging,
    references,
    scores,
    summaries,
    trials,
)

_DESCRIPTION = f"""Extracts of Punjabi, Marathi and other Indian-language articles.

With no accounts, the token is the key in the link that `indsum serve` prints. Otherwise make one on the account page.
That reaches one desk, and may make {settings.API_REQUESTS_PER_MINUTE} requests a minute.
Offsets count Unicode code points of the cleaned text, not bytes or UTF-16 units."""


def _object(**properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


_ERROR = _object(error=_object(status={"type": "integer"}, message={"type": "string"}))
_REFUSAL = {
    "description": "Refused: 400 bad input, 401 no valid token, 403 another site’s page, 404 not on your desk, "
    "409 not in that state, 411 no Content-Length, 413 too large, 429 too many requests, "
    "503 too much heavy work (for both, see Retry-After), 507 the disk is full.",
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}},
}


class _Renderer(JSONRenderer):
    def render(self, request: HttpRequest, data: Any, *, response_status: int) -> bytes:
        # Readable Indic text, at half the size. Half of a surrogate pair, which UTF-8 lacks, becomes JSON's escape.
        return json.dumps(data, cls=self.encoder_class, ensure_ascii=False).encode(errors="backslashreplace")


class _Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        return operation.view_func.__name__

    def get_openapi_schema(self, **options: Any) -> Any:
        """Adds what `urls` does for every operation."""
        schema = super().get_openapi_schema(**options)
        schema["security"] = [{"token": []}]
        schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        schema["components"]["schemas"]["Error"] = _ERROR
        for operations in schema["paths"].values():
            for operation in operations.values():
                operation["responses"]["4XX"] = _REFUSAL
        return schema

    def on_exception(self, request: HttpRequest, exc: Any) -> Any:
        return errors.respond(request, exc)

    @cached_property
    def query_parameters(self) -> dict[tuple[str, str], list[str]]:
        """Their names, by method and path."""
        return {
            (method.upper(), path): [one["name"] for one in operation["parameters"] if one["in"] == "query"]
            for path, operations in self.get_openapi_schema()["paths"].items()
            for method, operation in operations.items()
        }


api = _Api(
    title="IndSum",
    version="1",
    description=_DESCRIPTION,
    urls_namespace="ninja",
    renderer=_Renderer(),
    docs=Swagger({"validatorUrl": None}),  # its validator is another site
)
_SUBJECTS = extracts, drafts, bulletins, articles, merging, summaries, references, scores, collections, batches, trials
for subject in _SUBJECTS:
    api.add_router("", subject.router)
