"""A member who is switched off loses their sessions and tokens for good."""

from collections.abc import Collection

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session

from summarizer.models import ApiToken


def revoke_on_switching(instance: User, raw: bool, **_: object) -> None:
    """Before any save. On the way back too, for whatever was missed or made while the account was off."""
    if instance.pk and not raw and not (instance.is_active and _is_stored_as_active(instance)):
        _revoke([instance.pk])


def revoke_for_those_switched_off() -> None:
    """An earlier release kept them, and so its backups hold the tokens."""
    if user_ids := list(User.objects.filter(is_active=False).values_list("pk", flat=True)):
        _revoke(user_ids)


def _is_stored_as_active(user: User) -> bool:
    return User.objects.filter(pk=user.pk, is_active=True).exists()


def _revoke(user_ids: Collection[int]) -> None:
    ApiToken.objects.filter(user__in=user_ids).delete()
    owners = set(map(str, user_ids))
    for session in Session.objects.all():  # only its signed data says whose a session is
        if session.get_decoded().get(SESSION_KEY) in owners:
            session.delete()
