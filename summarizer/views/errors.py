"""What Django shows when no view could answer, and the health check."""

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django.views.defaults import server_error

from summarizer.forms.fields import TEXT_TOO_LONG
from summarizer.models import Desk
from summarizer.responses import api_error
from summarizer.views.access import refusal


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
    if request.path.startswith("/api/"):
        return api_error(500, _("Something went wrong in the server. Its log shows where."))
    return server_error(request)


@login_not_required
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        Desk.objects.exists()
    except DatabaseError:
        return JsonResponse({"status": "database unavailable"}, status=503)
    return JsonResponse({"status": "ok"})
