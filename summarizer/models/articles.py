from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from summarizer.models.desks import DeskRow

NAME_LENGTH = 200
_DRAFT, _APPROVED = models.Q(approval__isnull=True), models.Q(approval__isnull=False)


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
    # The brief that it opens at, and that brief's approval, by which the library is filtered.
    slot = models.ForeignKey("Slot", models.SET_NULL, null=True, related_name="+", editable=False)
    approval = models.ForeignKey("StoredBrief", models.SET_NULL, null=True, related_name="+", editable=False)
    keywords = models.TextField(blank=True)  # for the keyword association task, parted by commas
    binned = models.DateTimeField(null=True, editable=False)
    collection = models.ForeignKey(Collection, models.SET_NULL, null=True, related_name="articles", editable=False)
    # The articles whose text a merged one holds a copy of.
    made_from = models.ManyToManyField("self", symmetrical=False, related_name="merges", editable=False)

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
            models.Index(fields=["desk", "-id"], condition=_DRAFT, name="drafts"),
            models.Index(fields=["desk", "-id"], condition=_APPROVED, name="approved"),
            models.Index(fields=["desk", "language", "-id"], condition=_DRAFT, name="drafts_by_language"),
            models.Index(fields=["desk", "language", "-id"], condition=_APPROVED, name="approved_by_language"),
            models.Index(fields=["desk", "collection", "-id"], name="articles_of_a_collection"),
            models.Index(fields=["desk", "created"]),
            models.Index(fields=["desk", "-id"], condition=models.Q(binned__isnull=False), name="articles_in_the_bin"),
        ]

    def __str__(self) -> str:
        return self.label

    def get_absolute_url(self) -> str:
        return reverse("article", args=[self.pk])

    @property
    def status(self) -> Status:
        return self.Status.APPROVED if self.approval_id else self.Status.DRAFT

    @cached_property
    def revision(self) -> "Revision":
        """The latest, without the text as it arrived."""
        return self.revisions.defer("original").latest("pk")


class Revision(DeskRow):
    """An article's text at one time. It never changes, so spans into it always mean the same words."""

    article = models.ForeignKey(Article, models.CASCADE, related_name="revisions")
    text = models.TextField()
    title = models.TextField(blank=True)
    language = models.CharField(max_length=8)
    original = models.TextField(blank=True)  # as it arrived, where cleaning or font conversion changed it
    font = models.CharField(max_length=40, blank=True)
    roles = models.JSONField(default=list, editable=False)  # [[start, end], role] for each line that its markup named
    origin = models.JSONField(default=dict, editable=False)  # its web page's url, publisher and published
    reports = models.JSONField(default=list, editable=False)  # if merged, where each stands: see services/merging

    def __str__(self) -> str:
        return f"Revision {self.pk}"
