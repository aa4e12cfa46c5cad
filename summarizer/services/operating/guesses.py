"""Limits on guessing passwords, which a stranger cannot turn into a lock on the editor's own browser.

A browser that has signed in carries a pass (OWASP's "device cookie"), and nobody else's guesses count against it.
"""

import secrets
from dataclasses import asdict, dataclass
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.core import signing
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.crypto import salted_hmac

from summarizer.exposure import claimed_address, is_behind_unstated_proxy, visitor_address
from summarizer.models import WrongPassword
from summarizer.services.operating.access_key import COOKIE_AGE

# For one browser or address.
_MOST, _LOCKED_FOR = 5, timedelta(minutes=15)
# For a pool, in which one visitor can pose as many. Past this it is slowed, and never shut.
_MOST_IN_A_POOL, _POOL_MEMORY, _PAUSE = 30, timedelta(hours=1), timedelta(minutes=1)
_LINK_AGE = timedelta(days=1)


@dataclass(frozen=True)
class Guesser:
    """Somebody who is trying to sign in under one name."""

    account: str
    browser: str
    address: str = ""
    pool: str = ""

    @classmethod
    def of(cls, request: HttpRequest, name: str) -> "Guesser":
        account = _account(User.objects.filter(username=name).first() or User(username=name))
        cookie, link = request.COOKIES.get(_cookie_name(name), ""), request.GET.get("pass", "")
        if known := _read_pass(link, account, _LINK_AGE) or _read_pass(cookie, account, COOKIE_AGE):
            return cls(account, _digest(known), pool="known")
        get_token(request)  # the secret behind it tells browsers apart where nothing else does
        browser = _digest(request.META["CSRF_COOKIE"])
        if is_behind_unstated_proxy(request):
            claimed = claimed_address(request)
            return cls(account, browser, _digest(claimed) if claimed else "", pool="unknown")
        return cls(account, browser, _digest(visitor_address(request)))

    def wait(self) -> timedelta:
        """How long until the next guess may be made. Zero if it may be made now."""
        now = timezone.now()
        own = _latest(self._own(), _MOST)
        ends = [own[-1].created + _LOCKED_FOR] if len(own) == _MOST else []
        if self.pool:
            pooled = _latest(WrongPassword.objects.filter(account=self.account, pool=self.pool), _MOST_IN_A_POOL)
            if len(pooled) == _MOST_IN_A_POOL:
                ends.append(min(pooled[0].created + _PAUSE, pooled[-1].created + _POOL_MEMORY))
        return max([now, *ends]) - now

    @transaction.atomic
    def take_turn(self, name: str) -> bool:
        """A guess counts as wrong before it is checked, so that many sent at once gain nothing."""
        User.objects.filter(username=name).select_for_update(no_key=True).exists()
        if self.wait():
            return False
        WrongPassword.objects.create(**asdict(self))
        return True

    def was_right(self) -> None:
        self._own().delete()

    def _own(self) -> QuerySet[WrongPassword]:
        same = Q(browser=self.browser) | Q(address=self.address) if self.address else Q(browser=self.browser)
        return WrongPassword.objects.filter(same, account=self.account)


def remember_browser(request: HttpRequest, response: HttpResponse, user: User) -> None:
    name = _cookie_name(user.username)
    if not _read_pass(request.COOKIES.get(name, ""), _account(user), COOKIE_AGE):
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(name, new_pass(user), COOKIE_AGE, secure=secure, httponly=True, samesite="Lax")


def new_pass(user: User) -> str:
    """It signs nobody in, and only gives its holder guesses of their own."""
    return signing.TimestampSigner(salt=_account(user)).sign(secrets.token_urlsafe(12))


def lift_locks(user: User) -> None:
    WrongPassword.objects.filter(account=_account(user)).delete()


def forget_old_guesses() -> None:
    WrongPassword.objects.filter(created__lt=timezone.now() - _POOL_MEMORY).delete()


def _account(user: User) -> str:
    """It changes with the password, so a new one lifts every lock and voids every pass, however it is set."""
    return _digest(f"{user.username}\n{user.password}")


def _cookie_name(username: str) -> str:
    return f"indsum_pass_{_digest(username)[:8]}"


def _read_pass(signed: str, account: str, age: timedelta) -> str | None:
    try:
        return signing.TimestampSigner(salt=account).unsign(signed, age)
    except signing.BadSignature:
        return None


def _latest(guesses: QuerySet[WrongPassword], count: int) -> list[WrongPassword]:
    return list(guesses.order_by("-created")[:count])


def _digest(text: str) -> str:
    return salted_hmac("guesses", text, algorithm="sha256").hexdigest()
