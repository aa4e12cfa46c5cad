from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_save


class SummarizerConfig(AppConfig):
    name = "summarizer"
    verbose_name = "IndSum"

    def ready(self) -> None:
        from summarizer.models.desks import give_first_account_the_desks

        post_save.connect(give_first_account_the_desks, sender=settings.AUTH_USER_MODEL)
