import getpass
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import transaction

from summarizer.engine import InputError
from summarizer.models import Desk
from summarizer.services.accounts import add_account


class Command(BaseCommand):
    help = "Make an account. The first is an administrator, takes over what is stored, and turns sign-in on."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--desk", help="a desk to join, which is made if it is new")
        parser.add_argument("--administrator", action="store_true")

    def handle(self, *args: Any, name: str, desk: str | None, administrator: bool, **options: Any) -> None:
        call_command("upgrade", stdout=self.stderr)
        password = _ask_twice() if sys.stdin.isatty() else sys.stdin.readline().rstrip("\r\n")
        try:
            with transaction.atomic():
                user = add_account(name, password, administrator)
                if desk:
                    user.desks.add(Desk.objects.get_or_create(name=desk)[0])
        except InputError as error:
            raise CommandError(str(error)) from error
        desks = ", ".join(desk.name for desk in user.desks.all()) or "none yet"
        self.stdout.write(f"Made the account {user.username}. Desks: {desks}.")


def _ask_twice() -> str:
    password = getpass.getpass()
    if password != getpass.getpass("Password again: "):
        raise CommandError("The two passwords differ.")
    return password
