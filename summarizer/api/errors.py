"""Every failure, in the one error shape."""

import logging
from typing import Any

from django.conf import settings
from django.core.exceptions import BadRequest, RequestDataTooBig, SuspiciousOperation
from django.http import Http404, HttpRequest, HttpResponse, UnreadablePostError
from django.http.multipartparser import MultiPartParserError
from django.utils import timezone
from ninja.errors import HttpError, ValidationError

from summarizer import turns
from summarizer.engine import InputError, Message
from summarizer.formats.limits import MEGABYTE
from summarizer.responses import api_error
from summarizer.services.conflicts import ConflictError
from summarizer.services.messages import DISK_FULL, NO_TURN, translated
from summarizer.services.operating import disk

logger = logging.getLogger(__name__)
_MOST_FAULTS = 5
_LONGEST_PLACE = 60


def respond(request: HttpRequest, error: Exception) -> HttpResponse:
    status, message = _explain(error)
    if status in (500, 507):
        logger.error("The API failed at %s", request.resolver_match and request.resolver_match.route, exc_info=error)
    response = api_error(status, translated(message))
    if status == 401:
        response["WWW-Authenticate"] = "Bearer"
    if status == 429:
        response["Retry-After"] = 60 - timezone.now().second  # requests are counted by the clock's minute
    if status == 503:
        response["Retry-After"] = 60
    return response


def _explain(error: Exception) -> tuple[int, str]:
    match error:
        case turns.NoTurnError():
            return 503, NO_TURN
        case ConflictError():
            return 409, error.message
        case InputError():
            return 400, error.message
        case ValidationError():
            return 400, " ".join(map(_fault, error.errors[:_MOST_FAULTS]))
        case HttpError(__cause__=ValueError() | RecursionError()):  # from ninja's parser
            return 400, Message("The body is not JSON. Send one JSON object, in UTF-8.")
        case HttpError():
            return error.status_code, error.message
        case Http404():
            return 404, Message("There is nothing at this address on your desk.")
        case RequestDataTooBig():
            limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // MEGABYTE
            return 413, Message("The body is larger than %(limit)s MB. Send less at a time.", limit=limit)
        case BadRequest() | MultiPartParserError() | SuspiciousOperation() | UnreadablePostError():
            return 400, Message("The request could not be read.")
    if disk.is_cause_of(error):
        return 507, DISK_FULL
    return 500, Message("Something went wrong in the server. Its log shows where.")


def _fault(fault: dict[str, Any]) -> str:
    """Names the field as the caller wrote it. Ninja puts the source and the view's argument before that."""
    source, *path = fault["loc"]
    place = ".".join(map(str, path[1:] if source == "body" else path[-1:]))[:_LONGEST_PLACE] or source
    reason = "Input should be a JSON object" if fault["type"].startswith("model_") else fault["msg"]
    reason = reason.removeprefix("Value error, ")
    return f"{place}: {reason}."
