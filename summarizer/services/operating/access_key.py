"""The secret that opens an installation with no accounts. No header can tell its editor from a proxy's visitor."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

COOKIE_AGE = timedelta(days=400)  # the longest that browsers allow


def is_key(secret: str) -> bool:
    return constant_time_compare(secret, settings.ACCESS_KEY)


def cookie() -> tuple[str, str]:
    """Its name and value. Every port of a host shares its cookies, so each installation has a name of its own."""
    name, value = (salted_hmac(part, "", settings.ACCESS_KEY, algorithm="sha256") for part in ("name", "value"))
    return f"indsum_key_{name.hexdigest()[:8]}", value.hexdigest()


def has_cookie(request: HttpRequest) -> bool:
    name, value = cookie()
    return constant_time_compare(request.COOKIES.get(name, ""), value)


def give_cookie(response: HttpResponse) -> None:
    response.set_cookie(
        *cookie(), max_age=COOKIE_AGE, secure=settings.SESSION_COOKIE_SECURE, httponly=True, samesite="Lax"
    )
