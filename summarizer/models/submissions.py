from django.db import models
from django.utils import timezone


class Submission(models.Model):
    """A form that was sent, so that sending it again does nothing more."""

    key = models.CharField(primary_key=True, max_length=64)
    led_to = models.TextField(blank=True)  # empty while it is being handled
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.key
