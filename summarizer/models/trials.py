from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from summarizer.models.articles import NAME_LENGTH, Article, Collection, Revision
from summarizer.models.briefs import BriefField
from summarizer.models.desks import DeskRow
from summarizer.models.profiles import Profile


class Trial(DeskRow):
    """Two methods or profiles, whose extracts of a collection's articles editors judge without knowing whose."""

    collection = models.ForeignKey(Collection, models.CASCADE, related_name="trials")
    first_method = models.CharField(max_length=40)
    first_profile = models.ForeignKey(Profile, models.SET_NULL, null=True, related_name="+")
    first_profile_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    second_method = models.CharField(max_length=40)
    second_profile = models.ForeignKey(Profile, models.SET_NULL, null=True, related_name="+")
    second_profile_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    unit = models.CharField(max_length=12)
    amount = models.FloatField()
    editor = models.CharField(max_length=150, blank=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Trial {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("trial", args=[self.pk])


class Judgement(DeskRow):
    """Two extracts as one editor was shown them, and then that editor's answers."""

    class Preference(models.TextChoices):
        FIRST = "first", _("The first")
        SECOND = "second", _("The second")
        NEITHER = "neither", _("No preference")

    trial = models.ForeignKey(Trial, models.CASCADE, related_name="judgements")
    article = models.ForeignKey(Article, models.CASCADE, related_name="+")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    editor = models.CharField(max_length=150, blank=True)
    first = BriefField()
    second = BriefField()
    is_swapped = models.BooleanField()  # the second was shown as A
    is_same = models.BooleanField()  # the two have the same text
    answered = models.DateTimeField(null=True)
    preferred = models.CharField(max_length=8, choices=Preference, blank=True)  # empty if the article was skipped
    first_passes = models.BooleanField(default=False)  # it could run unchanged
    second_passes = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["trial", "article", "editor"], name="one_judgement_an_editor")]

    def __str__(self) -> str:
        return f"Judgement {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("judgement", args=[self.pk])
