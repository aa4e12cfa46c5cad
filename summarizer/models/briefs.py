import json
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from summarizer.engine import Brief
from summarizer.models.articles import NAME_LENGTH, Article, Revision
from summarizer.models.desks import DeskRow


class BriefField(models.Field):  # type: ignore[type-arg]
    def get_internal_type(self) -> str:
        return "TextField"

    def get_prep_value(self, value: Brief | None) -> str | None:
        return json.dumps(value.to_json(), ensure_ascii=False) if value else None

    def from_db_value(self, value: str | None, expression: Any, connection: Any) -> Brief | None:
        return Brief.from_json(json.loads(value)) if value else None


class StoredBrief(DeskRow):
    """A brief as it was saved, went out or was approved. It never changes."""

    class Occasion(models.TextChoices):
        SAVED = "saved", _("Saved")
        COPIED = "copied", _("Copied")
        EXPORTED = "exported", _("Exported")
        PRINTED = "printed", _("Printed")
        APPROVED = "approved", _("Approved")
        REPLACED = "replaced", _("Replaced")
        BATCH = "batch", _("Made in a batch")

    article = models.ForeignKey(Article, models.CASCADE, related_name="briefs")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    brief = BriefField(editable=False)
    is_edited = models.BooleanField(default=False)  # then the method and length are only where the editor began
    method = models.CharField(max_length=40)
    profile_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    unit = models.CharField(max_length=12)
    amount = models.FloatField()
    slot_name = models.CharField(max_length=40, blank=True)
    analyser_version = models.PositiveIntegerField()
    occasion = models.CharField(max_length=12, choices=Occasion)
    format = models.CharField(max_length=12, blank=True)  # that it was copied or exported in
    editor = models.CharField(max_length=150, blank=True)

    class Meta:
        verbose_name = "summary"
        verbose_name_plural = "summaries"

    def __str__(self) -> str:
        return f"Summary {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("summary", args=[self.pk])

    @property
    def text(self) -> str:
        return self.brief.text
