"""Accounts, desks and API tokens."""

import hashlib
import secrets
from collections.abc import Iterable

from django.conf import settings
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Case, F, When
from django.http import HttpRequest
from django.utils import timezone

from summarizer.engine import InputError
from summarizer.exposure import is_local
from summarizer.models import ApiToken, Desk
from summarizer.services.conflicts import own_changes

_LONGEST_USERNAME = 150


def needs_sign_in(request: HttpRequest) -> bool:
    return not is_local(request) or User.objects.exists()


@transaction.atomic
def add_account(username: str, password: str, is_administrator: bool = False) -> User:
    """The first account is always an administrator. Django's own rule for names rejects vowel signs."""
    username = User.normalize_username(username.strip())
    if not 0 < len(username) <= _LONGEST_USERNAME or not username.isprintable():
        raise InputError("A name needs 1 to %(most)s visible characters.", most=_LONGEST_USERNAME)
    if User.objects.filter(username__iexact=username).exists():
        raise InputError("There is already an account named “%(name)s”.", name=username)
    is_administrator = is_administrator or not User.objects.exists()
    user = User(username=username, is_staff=is_administrator, is_superuser=is_administrator)
    set_password(user, password)
    return user


def set_password(user: User, password: str) -> None:
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise InputError("Choose another password. %(reason)s", reason=" ".join(error.messages)) from error
    user.set_password(password)
    user.save()


def access_of(user: User) -> dict[str, object]:
    desks = sorted(user.desks.values_list("name", flat=True))
    return {"desks": desks, "is_administrator": user.is_superuser, "is_active": user.is_active}


@transaction.atomic
def change_account(
    user: User,
    by: User,
    desks: Iterable[Desk],
    is_administrator: bool,
    is_active: bool,
    password: str,
    version: str | None = None,
) -> None:
    """What is as it was at `version` stays as it is stored."""
    user = User.objects.select_for_update().get(pk=user.pk)
    wanted = {"desks": sorted(map(str, desks)), "is_administrator": is_administrator, "is_active": is_active}
    changes = own_changes(access_of(user), wanted, version, lambda: _last_changed_by(user))
    user.is_staff = user.is_superuser = changes.get("is_administrator", user.is_superuser)
    user.is_active = changes.get("is_active", user.is_active)
    if user == by and not (user.is_superuser and user.is_active):
        raise InputError("You cannot take away your own access. Ask another administrator.")
    if password:
        set_password(user, password)
    user.save()
    if "desks" in changes:
        user.desks.set(desks)
    if changes:
        LogEntry.objects.log_actions(by.pk, User.objects.filter(pk=user.pk), CHANGE)
    ApiToken.objects.filter(user=user).exclude(desk__members=user).delete()


def issue_token(desk: Desk, user: User, name: str) -> str:
    secret = f"indsum_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(desk=desk, user=user, name=name, digest=_digest(secret))
    return secret


def find_token(secret: str) -> ApiToken | None:
    """A token works only while its owner is an active member of its desk."""
    tokens = ApiToken.objects.filter(digest=_digest(secret), user__is_active=True, desk__members=F("user"))
    return tokens.select_related("desk", "user").first()


def count_request(token: ApiToken) -> bool:
    """Count in the database, which every web process shares. Returns whether the request is within the limit."""
    minute = timezone.now().replace(second=0, microsecond=0)
    used_up = {"last_used__gte": minute, "requests_that_minute__gte": settings.API_REQUESTS_PER_MINUTE}
    count = Case(When(last_used__gte=minute, then=F("requests_that_minute") + 1), default=1)
    return bool(
        ApiToken.objects.filter(pk=token.pk).exclude(**used_up).update(requests_that_minute=count, last_used=minute)
    )


def _last_changed_by(user: User) -> str:
    entries = LogEntry.objects.filter(content_type__model="user", object_id=str(user.pk))
    return entries.values_list("user__username", flat=True).first() or ""


def _digest(secret: str) -> str:
    # The secret is 256 random bits, so a fast hash is as good as a slow one.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
