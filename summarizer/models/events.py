from django.db import models
from django.utils.translation import gettext_lazy as _

from summarizer.models.articles import Article
from summarizer.models.desks import DeskRow


class Event(DeskRow):
    """Who changed what."""

    class Action(models.TextChoices):
        ADDED = "added", _("Added the article")
        REVISED = "revised", _("Edited the article")
        TUNED = "tuned", _("Changed the length or method")
        MARKED = "marked", _("Kept, dropped, split or joined sentences")
        WROTE = "wrote", _("Edited the extract")
        APPROVED = "approved", _("Approved the extract")
        REFERENCE_ADDED = "reference_added", _("Added a reference")
        REFERENCE_EDITED = "reference_edited", _("Edited a reference")
        REFERENCE_DELETED = "reference_deleted", _("Deleted a reference")
        TASKS_EDITED = "tasks_edited", _("Changed the keywords or questions")
        BINNED = "binned", _("Moved the article to the bin")
        RESTORED = "restored", _("Restored the article")

    article = models.ForeignKey(Article, models.CASCADE, related_name="events")
    action = models.CharField(max_length=20, choices=Action)
    editor = models.CharField(max_length=150, blank=True)  # a name, so that history outlives the account

    def __str__(self) -> str:
        return self.get_action_display()
