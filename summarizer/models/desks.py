from typing import ClassVar, Self, TypeVar

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone

from summarizer import turns

Row = TypeVar("Row", bound=models.Model)


class Desk(models.Model):
    """People who share their work. A laptop has one desk and never shows it."""

    name = models.CharField(max_length=100, unique=True)
    members = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="desks", blank=True)
    index_version = models.PositiveIntegerField(default=0)  # of the analyser that built its search index

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def first(cls) -> "Desk":
        return cls.objects.first() or cls.objects.get_or_create(name="Newsroom")[0]


class DeskManager(models.Manager[Row]):
    def of(self, *desks: Desk) -> models.QuerySet[Row]:
        return self.filter(desk__in=desks)


class DeskRow(models.Model):
    desk = models.ForeignKey(Desk, models.CASCADE, related_name="+", editable=False)
    # Not auto_now_add, which would restamp every row when a backup is restored.
    created = models.DateTimeField(default=timezone.now, editable=False)

    objects: ClassVar[DeskManager[Self]] = DeskManager()

    class Meta:
        abstract = True


class ApiToken(DeskRow):
    """Only the hash is kept: the token itself is shown once."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=100)
    digest = models.CharField(max_length=64, unique=True)
    last_used = models.DateTimeField(null=True)  # to the minute
    requests_that_minute = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.name


def give_first_account_the_desks(instance: User, created: bool, raw: bool, **_: object) -> None:
    """However the first account is made, it takes over what was stored without one."""
    if created and not raw and not User.objects.exclude(pk=instance.pk).exists():
        Desk.first()
        instance.desks.set(Desk.objects.all())


def note_stored_row(instance: models.Model, **_signal: object) -> None:
    if isinstance(instance, DeskRow):
        turns.note_stored()
