from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from summarizer.models.desks import DeskRow
from summarizer.models.lookups import rows

NAME_LENGTH = 200


class Collection(DeskRow):
    name = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["desk", "name"], name="one_collection_of_a_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("collection", args=[self.pk])


class Article(DeskRow):
    """The library's card for an article. Its text is in its revisions."""

    class Status(models.TextChoices):
        DRAFT = "draft", _("Draft")
        APPROVED = "approved", _("Approved")

    class Kind(models.TextChoices):
        NEWS = "news", _("News")
        STORY = "story", _("Story")

    label = models.CharField(max_length=NAME_LENGTH)
    language = models.CharField(max_length=8, editable=False)
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.NEWS)
    status = models.CharField(max_length=8, choices=Status, default=Status.DRAFT)
    keywords = models.TextField(blank=True)  # for the keyword association task, parted by commas
    binned = models.DateTimeField(null=True, editable=False)
    collection = models.ForeignKey(Collection, models.SET_NULL, null=True, related_name="articles", editable=False)

    # Set for articles that came in a collection's file.
    source_id = models.CharField(max_length=NAME_LENGTH, blank=True)
    reference_sentences = models.PositiveIntegerField(null=True, editable=False)  # the length to compare at, if stated
    fingerprint = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["collection", "fingerprint"],
                condition=~models.Q(fingerprint=""),
                name="no_copies_in_a_collection",
            )
        ]
        indexes = [
            models.Index(fields=["fingerprint"]),
            models.Index(fields=["desk", "language", "-id"]),
            models.Index(fields=["desk", "status", "-id"]),
            models.Index(fields=["desk", "language", "status", "-id"], name="articles_by_both_filters"),
            models.Index(fields=["desk", "collection", "-id"], name="articles_of_a_collection"),
            models.Index(fields=["desk", "created"]),
            models.Index(fields=["desk", "-id"], condition=models.Q(binned__isnull=False), name="articles_in_the_bin"),
        ]

    def __str__(self) -> str:
        return self.label

    def get_absolute_url(self) -> str:
        return reverse("article", args=[self.pk])

    @cached_property
    def revision(self) -> "Revision":
        """The latest, without the text as it arrived."""
        columns = "id, desk_id, created, article_id, text, title, language, font"
        return rows(Revision, "WHERE article_id = %s ORDER BY id DESC LIMIT 1", self.pk, columns=columns)[0]


class Revision(DeskRow):
    """An article's text at one time. It never changes, so spans into it always mean the same words."""

    article = models.ForeignKey(Article, models.CASCADE, related_name="revisions")
    text = models.TextField()
    title = models.TextField(blank=True)
    language = models.CharField(max_length=8)
    original = models.TextField(blank=True)  # as it arrived, where cleaning or font conversion changed it
    font = models.CharField(max_length=40, blank=True)

    def __str__(self) -> str:
        return f"Revision {self.pk}"


class Draft(DeskRow):
    """The one working extract of an article."""

    article = models.OneToOneField(Article, models.CASCADE, related_name="draft")
    method = models.CharField(max_length=40)
    profile = models.ForeignKey("Profile", models.SET_NULL, null=True, related_name="+")
    unit = models.CharField(max_length=12, default="ratio")
    amount = models.FloatField(default=0.3)
    focus = models.CharField(max_length=NAME_LENGTH, blank=True)
    marks = models.JSONField(default=dict)  # pins, splits and joins, as offsets into the current revision
    earlier_marks = models.JSONField(default=list)  # for undo, latest last

    is_edited = models.BooleanField(default=False)
    text = models.TextField(blank=True)
    text_source = models.TextField(blank=True)  # the extract that the editing began from
    text_version = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Draft of article {self.article_id}"


class GeneratedSummary(DeskRow):
    """An extract as it was saved, copied, exported or approved. It never changes."""

    class Occasion(models.TextChoices):
        SAVED = "saved", _("Saved")
        COPIED = "copied", _("Copied")
        EXPORTED = "exported", _("Exported")
        APPROVED = "approved", _("Approved")
        REPLACED = "replaced", _("Replaced")
        BATCH = "batch", _("Made in a batch")

    article = models.ForeignKey(Article, models.CASCADE, related_name="summaries")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    text = models.TextField()
    spans = models.JSONField()
    is_edited = models.BooleanField(default=False)
    method = models.CharField(max_length=40)
    profile_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    unit = models.CharField(max_length=12)
    amount = models.FloatField()
    analyser_version = models.PositiveIntegerField()
    occasion = models.CharField(max_length=12, choices=Occasion)
    editor = models.CharField(max_length=150, blank=True)

    class Meta:
        verbose_name_plural = "generated summaries"

    def __str__(self) -> str:
        return f"Summary {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("summary", args=[self.pk])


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
