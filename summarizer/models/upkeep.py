"""Rows that belong to the installation and to no desk. Backups leave them behind."""

from django.db import models
from django.utils import timezone


class WrongPassword(models.Model):
    """One guess. Its account, browser and address are keyed digests: people type passwords into the name's box."""

    account = models.CharField(max_length=64, db_index=True)
    pool = models.CharField(max_length=16, blank=True)  # guesses that share a limit, whoever claims to make them
    browser = models.CharField(max_length=64)
    address = models.CharField(max_length=64, blank=True)
    created = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Wrong password {self.pk}"


class PendingErasure(models.Model):
    """Text was deleted, and the database's files have not been rewritten since."""

    def __str__(self) -> str:
        return f"Pending erasure {self.pk}"
