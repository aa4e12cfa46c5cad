"""What Django shows when no view could answer, and the health check."""

import logging
import sys
from contextlib import suppress

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from summarizer.forms.fields import TEXT_TOO_LONG
from summarizer.models import Desk
from summarizer.responses import api_error
from summarizer.services.messages import DISK_FULL, translated
from summarizer.services.operating import disk
from summarizer.services.operating.redis_server import redis_fault
from summarizer.views.access import refusal

logger = logging.getLogger(__name__)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return HttpResponse("This host is not in INDSUM_ALLOWED_HOSTS.", "text/plain", 400)
    if isinstance(exception, RequestDataTooBig):
        return refusal(request, str(TEXT_TOO_LONG), 413)
    return refusal(request, _("The request could not be read."), 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, _("Only an administrator can do that."), 403)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refusal(
        request, _("The page is out of date, or cookies are off. Open it again: what you typed is kept."), 403
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, _("There is nothing at this address on your desk."), 404)


def server_fault(request: HttpRequest) -> HttpResponse:
    """Without the site's frame, which needs the database that may have failed."""
    if disk.is_cause_of(sys.exception()):
        logger.error("The disk is full.")
        for handler in request.upload_handlers:  # Django would leave a half-written upload to the garbage collector
            with suppress(OSError):
                handler.upload_interrupted()
        if request.path.startswith("/api/") or request.headers.get("HX-Request"):
            return refusal(request, translated(DISK_FULL), 507)
        return _bare_page(request, translated(DISK_FULL), 507)
    if request.path.startswith("/api/"):
        return api_error(500, _("Something went wrong in the server. Its log shows where."))
    return _bare_page(request, "", 500)


def _bare_page(request: HttpRequest, cause: str, status: int) -> HttpResponse:
    """It gives the text back, since a browser's own store may be too small for it."""
    text = ""
    with suppress(Exception):  # reading the form may be what failed
        text = request.POST.get("text", "")
    return HttpResponse(render_to_string("500.html", {"cause": cause, "text": text}), status=status)


@login_not_required
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    if disk.is_full():
        return JsonResponse({"status": "disk full"}, status=503)
    try:
        Desk.objects.exists()
    except DatabaseError:
        return JsonResponse({"status": "database unavailable"}, status=503)
    # Pages work without the queue, so a proxy should go on sending them.
    return JsonResponse({"status": "queue unavailable" if redis_fault() else "ok"})
