from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.management import CommandError
from django.urls import reverse

from summarizer.management.base import OperatorCommand
from summarizer.services.operating import guesses


class Command(OperatorCommand):
    help = "Forget an account's wrong passwords, and give it a sign-in page that a stranger's guesses cannot lock."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("names", nargs="+", metavar="name")

    def handle(self, *args: Any, names: list[str], **options: Any) -> None:
        for name in names:
            user = User.objects.filter(username=User.normalize_username(name)).first()
            if user is None:
                raise CommandError(f"There is no account named “{name}”.")
            guesses.lift_locks(user)
            self.tell(
                f"{user.username} is unlocked. If somebody keeps guessing, this page of the site works for a day:"
            )
            self.stdout.write(reverse("sign-in", query={"pass": guesses.new_pass(user)}))
