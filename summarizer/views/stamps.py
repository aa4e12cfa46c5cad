"""Every form that changes something carries `{% stamp %}`: its desk, and a number for the page that it was on.

By that number it acts once, and the browser learns when it may forget what was typed (see static/js/typing.js).
"""

import secrets
from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.html import format_html_join
from django.utils.text import slugify

from summarizer.services.conflicts import ConflictError
from summarizer.services.drafts.touches import Hand
from summarizer.services.messages import translated
from summarizer.services.operating import submissions
from summarizer.views.access import DeskRequest, refusal

_SIGN_OUT = ("sign-out", "admin:logout")
_CLAIM = "indsum.submission"
_LONGEST_NUMBER = 32  # characters


def stamp(request: DeskRequest) -> str:
    fields = {"csrfmiddlewaretoken": get_token(request), "once": request.once}
    if getattr(request, "desks", None):
        fields["desk"] = str(request.desk.pk)
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', fields.items())


def hand_of(request: DeskRequest) -> Hand:
    """Who posted, and from which opened page."""
    return Hand(request.editor, _page(request))


def owner_of(request: DeskRequest) -> str:
    """Whose typing the browser may keep and bring back. Nobody's, on a page that a stranger can see."""
    return salted_hmac("typing", request.editor).hexdigest()[:16] if hasattr(request, "desk") else ""


class StampMiddleware(MiddlewareMixin):
    def process_request(self, request: DeskRequest) -> None:
        request.once = secrets.token_hex(12)

    def process_view(self, request: DeskRequest, view: Callable[..., Any], *_route: Any) -> HttpResponse | None:
        if request.method != "POST" or request.htmx or not hasattr(request, "editor") or "once" not in request.POST:
            return None
        try:
            if led_to := submissions.claim(key := _key(request)):
                return _done(request, redirect(led_to))
        except ConflictError as error:
            return refusal(request, translated(error.message), 409)
        request.META[_CLAIM] = key
        return None

    def process_response(self, request: DeskRequest, response: HttpResponse) -> HttpResponse:
        led_to = response.get("Location")
        if key := request.META.get(_CLAIM):
            submissions.settle(key, led_to)
        if led_to and request.resolver_match and request.resolver_match.view_name in _SIGN_OUT:
            response.set_cookie("indsum-signed-out", "1", samesite="Strict")
        return _done(request, response) if key and led_to else response


def _page(request: DeskRequest) -> str:
    return request.POST.get("once", "")[:_LONGEST_NUMBER]


def _key(request: DeskRequest) -> str:
    """The same page may send other forms, or this one with other words."""
    files = [(name, file.name, file.size) for name in request.FILES for file in request.FILES.getlist(name)]
    sent = request.editor, request.get_full_path(), list(request.POST.lists()), files
    return salted_hmac("submission", ascii(sent), algorithm="sha256").hexdigest()


def _done(request: DeskRequest, response: HttpResponse) -> HttpResponse:
    response.set_cookie("indsum-done", slugify(_page(request)), samesite="Strict")
    return response
