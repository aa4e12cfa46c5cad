from django.db import models
from django.urls import reverse

from summarizer.models.articles import NAME_LENGTH, Article
from summarizer.models.briefs import StoredBrief
from summarizer.models.desks import DeskRow
from summarizer.models.slots import Slot


class Bulletin(DeskRow):
    title = models.CharField(max_length=NAME_LENGTH)
    date = models.DateField()
    slot = models.ForeignKey(Slot, models.SET_NULL, null=True, related_name="+")  # that added stories take
    last_editor = models.CharField(max_length=150, blank=True)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("bulletin", args=[self.pk])


class Story(DeskRow):
    """An article's place in a bulletin. Its text is the article's brief for that slot."""

    bulletin = models.ForeignKey(Bulletin, models.CASCADE, related_name="stories")
    article = models.ForeignKey(Article, models.CASCADE, related_name="+")
    slot = models.ForeignKey(Slot, models.SET_NULL, null=True, related_name="+")
    position = models.PositiveIntegerField()

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["bulletin", "article"], name="once_in_a_bulletin")]

    def __str__(self) -> str:
        return f"Story {self.pk}"


class Edition(DeskRow):
    """A bulletin as it was saved or went out. It never changes."""

    bulletin = models.ForeignKey(Bulletin, models.CASCADE, related_name="editions")
    title = models.CharField(max_length=NAME_LENGTH)
    date = models.DateField()
    briefs = models.JSONField()  # ids, in order: an article that is deleted for good takes its words along
    occasion = models.CharField(max_length=12, choices=StoredBrief.Occasion)
    format = models.CharField(max_length=12, blank=True)
    editor = models.CharField(max_length=150, blank=True)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("edition", args=[self.pk])
