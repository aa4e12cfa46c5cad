import getpass
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError, call_command
from django.db import transaction

from summarizer.management.base import OperatorCommand
from summarizer.models import Desk
from summarizer.services.operating.accounts import add_account


class Command(OperatorCommand):
    help = "Make an account. The first is an administrator, takes over what is stored, and turns sign-in on."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--desk", help="a desk to join, which is made if it is new")
        parser.add_argument("--administrator", action="store_true", help="may manage accounts and desks")

    def handle(self, *args: Any, name: str, desk: str | None, administrator: bool, **options: Any) -> None:
        call_command("upgrade", stderr=self.stderr)
        password = _ask_twice() if sys.stdin.isatty() else sys.stdin.readline().rstrip("\r\n")
        with transaction.atomic():
            user = add_account(name, password, administrator)
            if desk := (desk or "").strip():
                user.desks.add(_desk_named(desk))
        desks = ", ".join(desk.name for desk in user.desks.all()) or "none yet"
        self.stdout.write(f"Made the account {user.username}. Desks: {desks}.")


def _desk_named(name: str) -> Desk:
    most = Desk._meta.get_field("name").max_length or 0
    if len(name) > most:
        raise CommandError(f"A desk's name can have at most {most} characters.")
    return Desk.objects.get_or_create(name=name)[0]


def _ask_twice() -> str:
    try:
        password, again = getpass.getpass(), getpass.getpass("Password again: ")
    except EOFError as error:
        raise CommandError("No password was given, so no account was made.") from error
    if password != again:
        raise CommandError("The two passwords differ.")
    return password
