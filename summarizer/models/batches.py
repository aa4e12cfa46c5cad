import json
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from summarizer.models.articles import Collection, Revision
from summarizer.models.desks import DeskRow


class ExactJSONField(models.Field):  # type: ignore[type-arg]
    """JSON kept as text. PostgreSQL's jsonb sorts keys, which would shuffle a report's columns, and refuses NUL."""

    def get_internal_type(self) -> str:
        return "TextField"

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else json.dumps(value)

    def from_db_value(self, value: str | None, expression: Any, connection: Any) -> Any:
        return None if value is None else json.loads(value)


class Upload(DeskRow):
    """A collection's file between its preview and its import. In the database, any process can reach it."""

    name = models.CharField(max_length=255)

    def __str__(self) -> str:
        return self.name


class UploadPart(DeskRow):
    upload = models.ForeignKey(Upload, models.CASCADE, related_name="parts")
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"Part {self.pk}"


class Leased(DeskRow):
    """Work that one worker holds for a time. If the worker dies, the lease runs out and another takes over."""

    leased_until = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveIntegerField(default=0)
    error = ExactJSONField(null=True)  # a Message, kept as template and values so that it can be translated

    class Meta:
        abstract = True


class Batch(Leased):
    """Background work on a whole collection."""

    class Kind(models.TextChoices):
        IMPORT = "import", _("Import")
        SUMMARIZE = "summarize", _("Summaries")
        EVALUATE = "evaluate", _("Evaluation")
        TRAIN = "train", _("Profile")

    class Status(models.TextChoices):
        RUNNING = "running", _("Running")
        DONE = "done", _("Done")
        CANCELLED = "cancelled", _("Cancelled")
        FAILED = "failed", _("Failed")

    collection = models.ForeignKey(Collection, models.CASCADE, related_name="batches")
    kind = models.CharField(max_length=12, choices=Kind)
    options = models.JSONField(default=dict)
    editor = models.CharField(max_length=150, blank=True)
    status = models.CharField(max_length=12, choices=Status, default=Status.RUNNING, db_index=True)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)  # 0 while unknown
    steps_begun = models.PositiveIntegerField(default=0)
    last_active = models.DateTimeField(default=timezone.now)
    result = ExactJSONField(null=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Batch {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("batch", args=[self.pk])


class BatchRow(Leased):
    """One article's place in a batch, and in the end its one result or its error."""

    batch = models.ForeignKey(Batch, models.CASCADE, related_name="rows")
    number = models.PositiveIntegerField()
    revision = models.ForeignKey(Revision, models.CASCADE, null=True, related_name="+")
    is_finished = models.BooleanField(default=False)
    result = ExactJSONField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["batch", "number"], name="one_row_of_a_number")]
        indexes = [models.Index(fields=["batch", "number"], condition=models.Q(is_finished=False), name="rows_to_do")]

    def __str__(self) -> str:
        return f"Row {self.number}"
