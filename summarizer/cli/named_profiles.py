"""Storing a fitted profile in the app's database: the one part of `train` that needs Django."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import django
from django.core.management import CommandError, call_command
from django.db import Error

from summarizer.engine import InputError
from summarizer.engine.training import FittedProfile


def prepare_to_store(name: str, desk_name: str | None) -> Callable[[FittedProfile], str]:
    """Check the name and the desk now. The function that is returned stores the profile, and says what it did."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "indsum_site.settings")
    django.setup()
    from summarizer.models import Desk
    from summarizer.models.articles import NAME_LENGTH
    from summarizer.services.judging.profiles import store_profile

    name = " ".join(name.split())
    if not 0 < len(name) <= NAME_LENGTH:
        raise InputError("Give the profile a name of 1 to %(most)s characters.", most=NAME_LENGTH)
    with _refusing_database_errors():
        call_command("upgrade")
        desks = {desk.name: desk for desk in Desk.objects.all() or [Desk.first()]}
    if desk_name not in desks and (desk_name or len(desks) > 1):
        raise InputError("Give --desk with one of the desks: %(names)s.", names=", ".join(desks))
    desk = desks[desk_name or next(iter(desks))]

    def store(fitted: FittedProfile) -> str:
        with _refusing_database_errors():
            profile = store_profile(desk, name, fitted)
        return f"Stored the profile “{profile.name}”. Choose it in the app."

    return store


@contextmanager
def _refusing_database_errors() -> Iterator[None]:
    try:
        yield
    except CommandError as error:  # from `upgrade`, which has worded it
        raise InputError("%(cause)s", cause=error) from error
    except Error as error:
        raise InputError("The app’s database cannot be used: %(cause)s", cause=error) from error
