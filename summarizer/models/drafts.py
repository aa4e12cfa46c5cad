from django.db import models

from summarizer.models.articles import NAME_LENGTH, Article
from summarizer.models.briefs import BriefField
from summarizer.models.desks import DeskRow


class Draft(DeskRow):
    """The one working extract of an article."""

    article = models.OneToOneField(Article, models.CASCADE, related_name="draft")
    method = models.CharField(max_length=40)
    profile = models.ForeignKey("Profile", models.SET_NULL, null=True, related_name="+")
    unit = models.CharField(max_length=12, default="ratio")
    amount = models.FloatField(default=0.3)
    focus = models.CharField(max_length=NAME_LENGTH, blank=True)
    stories = models.CharField(max_length=8, blank=True)  # "one" or "several", where the editor has said
    marks = models.JSONField(default=list)  # each a kind and a span of the current revision
    steps = models.JSONField(default=list)  # the changes of marks that can be undone, latest last

    edited = BriefField(null=True)  # the editor's own text, which stands in for the extract
    edited_from = models.TextField(blank=True)  # the extract that the editing began from

    version = models.PositiveIntegerField(default=0)
    touches = models.JSONField(default=dict)  # for each part, who changed it last and at which version

    def __str__(self) -> str:
        return f"Draft of article {self.article_id}"
