"""Who may see what. Every request passes through here, so a new page is closed until it is opened on purpose."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from summarizer import turns
from summarizer.engine import InputError
from summarizer.models import Article, Desk, DeskRow
from summarizer.responses import api_error
from summarizer.services.conflicts import ConflictError
from summarizer.services.messages import NO_TURN, translated
from summarizer.views.visitors import stop_visitor

Row = TypeVar("Row", bound=DeskRow)
View = TypeVar("View", bound=Callable[..., Any])


class DeskRequest(HttpRequest):
    htmx: HtmxDetails
    desk: Desk
    desks: list[Desk]  # all that the editor belongs to; none without sign-in
    editor: str  # the name that history records; empty without sign-in
    once: str  # tells the page that answers this request from every other


def without_desk(view: View) -> View:
    """For pages that a signed-in editor can use before joining a desk."""
    view.needs_desk = False  # type: ignore[attr-defined]
    return view


class DeskMiddleware(MiddlewareMixin):
    def process_view(self, request: DeskRequest, view: Callable[..., Any], *_route: Any) -> HttpResponse | None:
        request.desks = []
        match = request.resolver_match
        # The API checks its own tokens. Its docs are a page like any other.
        is_api = match and match.app_name == "ninja" and match.url_name != "openapi-view"
        if is_api or not getattr(view, "login_required", True):
            return None
        request.editor = request.user.get_username()
        if request.user.is_authenticated:
            request.desks = list(request.user.desks.all())
            if request.desks:
                named = request.POST.get("desk") or request.GET.get("desk")  # another tab may have switched since
                desks = {str(desk.pk): desk for desk in request.desks}
                request.desk = desks.get(str(request.session.get("desk")), request.desks[0])
                if named and named not in desks:
                    return refusal(request, _("That page is of a desk that you are not a member of."), 403)
                _work_in(request, desks.get(named or "", request.desk))
            elif getattr(view, "needs_desk", True):
                return refusal(request, _("You are not a member of a desk yet. Ask an administrator to add you."), 403)
        elif stopped := stop_visitor(request):
            return stopped
        else:
            request.desk = Desk.first()
        return None

    def process_exception(self, request: DeskRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, InputError):
            return refusal(request, translated(error.message), 409 if isinstance(error, ConflictError) else 400)
        if isinstance(error, turns.NoTurnError):
            return refusal(request, translated(NO_TURN), 503)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # Pages hold unpublished copy, and the same address serves both a page and its fragments.
        add_never_cache_headers(response)
        return response


def refusal(request: HttpRequest, message: str, status: int) -> HttpResponse:
    if request.path.startswith("/api/"):
        return api_error(status, message)
    if request.headers.get("HX-Request"):
        return HttpResponse(message, "text/plain; charset=utf-8", status)
    # Going back to a page that is gone would only take the editor's text off the screen.
    is_page_gone = status == 404 and request.headers.get("Referer", "").partition("?")[0].endswith(request.path)
    return render(request, "refusal.html", {"message": message, "is_page_gone": is_page_gone}, status=status)


def own(request: DeskRequest, model: type[Row], pk: int, **conditions: Any) -> Row:
    """A row of any of the editor's desks, which becomes the one worked in. Any other is as if it did not exist."""
    desks = {desk.pk: desk for desk in request.desks or [request.desk]}
    row = get_object_or_404(model.objects.of(*desks.values()), pk=pk, **conditions)
    _work_in(request, desks[row.desk_id])
    return row


def own_article(request: DeskRequest, pk: int) -> Article:
    return own(request, Article, pk)


def _work_in(request: DeskRequest, desk: Desk) -> None:
    if desk != request.desk and not request.htmx:  # a tab that saves in the background must not switch the others
        request.session["desk"] = desk.pk
    request.desk = desk
