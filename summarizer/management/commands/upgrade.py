from typing import Any

from django.core.management import BaseCommand, call_command

from summarizer import tasks
from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.models import Batch, Profile
from summarizer.services.batches import create_training
from summarizer.services.search import rebuild_outdated_indexes


class Command(BaseCommand):
    help = "Bring the database, the search index and the profiles up to this version. `serve` does this itself."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        rebuild_outdated_indexes()
        for profile in Profile.objects.exclude(analyser_version=ANALYSER_VERSION).defer("model"):
            collection = profile.collection
            if (
                collection
                and not collection.batches.filter(status=Batch.Status.RUNNING, options__name=profile.name).exists()
            ):
                tasks.start(create_training(collection, profile.name, editor=""))
