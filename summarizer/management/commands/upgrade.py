from typing import Any

from django.core.management import call_command
from django.db import connection

from summarizer import tasks
from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.management.base import OperatorCommand
from summarizer.models import Desk, Profile
from summarizer.services.articles.search import rebuild_outdated_indexes
from summarizer.services.batches.starting import create_renewal
from summarizer.services.operating import backups, erasing, revoking, schema


class Command(OperatorCommand):
    help = "Bring the database, the search index and the profiles up to this version. `serve` does this itself."

    stealth_options = ("keep_copies",)

    def handle(self, *args: Any, keep_copies: bool = False, **options: Any) -> None:
        with schema.one_upgrade_at_a_time():
            if schema.is_behind(connection):
                if connection.vendor == "sqlite" and schema.is_ours(connection):
                    copy = backups.keep_copy("before-upgrade")
                    self.tell(f"Upgrading the database. For {backups.COPIES_KEPT_FOR.days} days a copy is at {copy}")
                call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
            Desk.first()  # now, while marking its index as current costs nothing
            rebuild_outdated_indexes()
            _refit_outdated_profiles()
            revoking.revoke_for_those_switched_off()
            erasing.erase_deleted(however_large=True)
            if not keep_copies:
                backups.discard_old_copies()


def _refit_outdated_profiles() -> None:
    for profile in Profile.objects.exclude(analyser_version=ANALYSER_VERSION).defer("model"):
        if batch := create_renewal(profile):
            tasks.start(batch)
