from django.db import models

from summarizer.models.articles import NAME_LENGTH, Collection
from summarizer.models.desks import DeskRow


class Profile(DeskRow):
    """The learned method, fitted further on a collection's references."""

    name = models.CharField(max_length=NAME_LENGTH)
    collection = models.ForeignKey(Collection, models.SET_NULL, null=True, related_name="+")
    model = models.BinaryField()
    analyser_version = models.PositiveIntegerField()
    results = models.JSONField()  # its cross-validated score beside the default's, and what it learned
    in_use = models.BooleanField(default=False)

    class Meta:
        ordering = ["name"]
        constraints = [
            models.UniqueConstraint(fields=["desk", "name"], name="one_profile_of_a_name"),
            models.UniqueConstraint(fields=["desk"], condition=models.Q(in_use=True), name="one_profile_in_use"),
        ]

    def __str__(self) -> str:
        return self.name
