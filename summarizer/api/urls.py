"""The API's addresses. Every one is put behind the same guard here, so a new one is closed from the start."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http.response import HttpResponseBase
from django.urls import URLPattern
from ninja.errors import HttpError

from summarizer.api import errors
from summarizer.api.access import ApiRequest, admit
from summarizer.api.schema import api
from summarizer.engine import InputError, Message
from summarizer.formats.cleaning import excerpt
from summarizer.responses import api_error
from summarizer.services.messages import translated

View = Callable[..., HttpResponseBase]


def _guarded(view: View, name: str | None) -> View:
    @wraps(view)
    def guarded(request: ApiRequest, **route: Any) -> HttpResponseBase:
        try:
            # The docs page fetches the schema with its reader's session.
            if not (name == "openapi-json" and request.user.is_authenticated):
                admit(request)
            _refuse_unknown_parameters(request)
            _refuse_unmeasured_body(request)
            response = view(request, **route)
        except Exception as error:
            return errors.respond(request, error)
        return _not_allowed(response["Allow"]) if response.status_code == 405 else response

    return guarded


def _refuse_unknown_parameters(request: ApiRequest) -> None:
    """Ninja would drop a misspelt filter, and answer with everything."""
    route = request.resolver_match.route if request.resolver_match else ""
    known = api.query_parameters.get((request.method or "", re.sub(r"<int:(\w+)>", r"{\1}", f"/{route}")))
    for name in request.GET:
        if known is not None and name not in known:
            raise InputError("This address has no parameter “%(name)s”. See /api/docs.", name=excerpt(name))


def _refuse_unmeasured_body(request: ApiRequest) -> None:
    """gunicorn passes a chunked body on. Django reads it as empty, so its options would be dropped in silence."""
    if "Transfer-Encoding" in request.headers and not request.headers.get("Content-Length"):
        raise HttpError(411, Message("Send the body with a Content-Length header, not in chunks."))


def _not_allowed(methods: str) -> HttpResponseBase:
    response = api_error(405, translated(Message("This address takes only %(methods)s.", methods=methods)))
    response["Allow"] = methods
    return response


urlpatterns, app_name, _namespace = api.urls
for pattern in urlpatterns:
    assert isinstance(pattern, URLPattern)
    if pattern.name != "openapi-view":  # a page like any other, which DeskMiddleware guards
        pattern.callback = _guarded(pattern.callback, pattern.name)
