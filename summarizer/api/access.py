"""Who may call the API, and what they can reach."""

from typing import TypeVar

from django.conf import settings
from django.http import HttpRequest
from ninja.errors import HttpError

from summarizer.engine import Message
from summarizer.models import Desk, DeskRow
from summarizer.services.operating import access_key
from summarizer.services.operating.accounts import count_request, find_token, needs_sign_in

Row = TypeVar("Row", bound=DeskRow)


class ApiRequest(HttpRequest):
    desk: Desk
    editor: str  # the name that history records; empty without sign-in


def admit(request: ApiRequest) -> None:
    """A session cookie counts for nothing here, since the API has no CSRF token."""
    if not needs_sign_in(request):
        _admit_by_key(request)
    elif "Authorization" in request.headers:
        _admit_by_token(request)
    else:
        raise HttpError(401, Message("Make a token on the account page, and send it as “Authorization: Bearer TOKEN”."))


def own(request: ApiRequest, model: type[Row], pk: int) -> Row:
    """Another desk's row is not found, exactly as if it did not exist."""
    row = model.objects.of(request.desk).filter(pk=pk).first()
    if row is None:
        thing = Message(str(model._meta.verbose_name))
        raise HttpError(404, Message("Your desk has no %(thing)s with that id.", thing=thing))
    return row


def _bearer(request: HttpRequest) -> str:
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def _admit_by_key(request: ApiRequest) -> None:
    """The key's cookie serves too, so that the docs page can try requests."""
    by_cookie = "Authorization" not in request.headers and access_key.has_cookie(request)
    if not by_cookie and not access_key.is_key(_bearer(request)):
        raise HttpError(401, Message("Send the key in the link that IndSum prints, as “Authorization: Bearer KEY”."))
    if by_cookie and _is_from_another_site(request):
        raise HttpError(403, Message("A page of another site may not call the API without a token."))
    request.desk, request.editor = Desk.first(), ""


def _admit_by_token(request: ApiRequest) -> None:
    token = find_token(_bearer(request))
    if token is None:
        raise HttpError(401, Message("The token is unknown or revoked. Make one on the account page."))
    if not count_request(token):
        limit = settings.API_REQUESTS_PER_MINUTE
        raise HttpError(429, Message("A token may make %(limit)s requests a minute. Wait for the next.", limit=limit))
    request.desk, request.editor = token.desk, token.user.get_username()


def _is_from_another_site(request: HttpRequest) -> bool:
    # "same-site" is refused too: another port of localhost is another program.
    here = f"{request.scheme}://{request.get_host()}"
    is_foreign_fetch = request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    return is_foreign_fetch or request.headers.get("Origin", here) != here
