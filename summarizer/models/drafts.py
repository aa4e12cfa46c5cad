from django.db import models

from summarizer.models.articles import NAME_LENGTH, Article
from summarizer.models.briefs import BriefField
from summarizer.models.desks import DeskRow

SLOT = "slot"  # as a unit: whatever length the slot has


class Draft(DeskRow):
    """An article's working extract for one slot, or for none."""

    article = models.ForeignKey(Article, models.CASCADE, related_name="drafts")
    slot = models.ForeignKey("Slot", models.CASCADE, null=True, related_name="+")
    approval = models.ForeignKey("StoredBrief", models.SET_NULL, null=True, related_name="+")
    method = models.CharField(max_length=40)
    profile = models.ForeignKey("Profile", models.SET_NULL, null=True, related_name="+")
    unit = models.CharField(max_length=12, default="ratio")  # or SLOT
    amount = models.FloatField(default=0.3)
    focus = models.CharField(max_length=NAME_LENGTH, blank=True)
    stories = models.CharField(max_length=8, blank=True)  # "one" or "several", where the editor has said
    marks = models.JSONField(default=list)  # each a kind and a span of the current revision
    steps = models.JSONField(default=list)  # the changes of marks that can be undone, latest last

    edited = BriefField(null=True)  # the editor's own text, which stands in for the extract
    edited_from = models.TextField(blank=True)  # the extract that the editing began from

    version = models.PositiveIntegerField(default=0)
    touches = models.JSONField(default=dict)  # for each part, who changed it last and at which version

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["article", "slot"], name="one_draft_for_a_slot"),
            models.UniqueConstraint(fields=["article"], condition=models.Q(slot=None), name="one_draft_for_no_slot"),
        ]

    def __str__(self) -> str:
        return f"Draft of article {self.article_id}"
