from django.db import models

from summarizer.models.articles import NAME_LENGTH, Article, Revision
from summarizer.models.desks import DeskRow


class ReferenceSummary(DeskRow):
    """A person's summary of an article."""

    article = models.ForeignKey(Article, models.CASCADE, related_name="references", editable=False)
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+", editable=False)
    author = models.CharField(max_length=NAME_LENGTH, blank=True)
    text = models.TextField()
    # The passages of the revision that it quotes. Empty when it is in the writer's own words.
    spans = models.JSONField(default=list, editable=False)
    stated_kind = models.CharField(max_length=12, blank=True, editable=False)  # a file's `gold` column

    # Set for one that came in a collection's file, so that a later file can be told to repeat it or correct it.
    imported_by = models.IntegerField(null=True, editable=False)  # the last batch whose file had it
    file_author = models.CharField(max_length=NAME_LENGTH, blank=True, editable=False)
    file_digest = models.CharField(max_length=12, blank=True, editable=False)

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "reference summaries"

    def __str__(self) -> str:
        return self.author or f"Reference {self.pk}"


class Question(DeskRow):
    """For the question answering task: a question, and the passage that answers it."""

    article = models.ForeignKey(Article, models.CASCADE, related_name="questions")
    text = models.CharField(max_length=500)
    passage = models.TextField()  # the words themselves, so that it holds in every revision that has them

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text
