from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_save, pre_save


class SummarizerConfig(AppConfig):
    name = "summarizer"
    verbose_name = "IndSum"

    def ready(self) -> None:
        from summarizer.models.desks import give_first_account_the_desks, note_stored_row
        from summarizer.models.slots import give_desk_its_slots
        from summarizer.services.operating.revoking import revoke_on_switching

        post_save.connect(note_stored_row)
        pre_save.connect(revoke_on_switching, sender=settings.AUTH_USER_MODEL)
        post_save.connect(give_desk_its_slots, sender="summarizer.Desk")
        post_save.connect(give_first_account_the_desks, sender=settings.AUTH_USER_MODEL)
