from django.db import models
from django.utils.translation import gettext, gettext_noop

from summarizer.engine.selection import Length
from summarizer.models.desks import Desk, DeskRow

SHIPPED = [
    {"name": gettext_noop("App card"), "unit": "words", "amount": 60, "headline_limit": 80},
    {"name": gettext_noop("Post"), "unit": "characters", "amount": 280, "link_room": 24},
    {
        "name": gettext_noop("WhatsApp item"),
        "unit": "words",
        "amount": 100,
        "keeps_datelines": True,
        "format": "whatsapp",
    },
]


class Slot(DeskRow):
    """One of a desk's formats. An article keeps a brief for each."""

    name = models.CharField(max_length=40)
    unit = models.CharField(max_length=12)
    amount = models.PositiveIntegerField()
    headline_limit = models.PositiveIntegerField(null=True)  # characters; with one, the headline is outside the amount
    link_room = models.PositiveIntegerField(default=0)  # of the amount
    keeps_datelines = models.BooleanField(default=False)
    format = models.CharField(max_length=12, default="plain")  # what Copy gives
    is_retired = models.BooleanField(default=False)  # never deleted, since briefs were written for it

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return gettext(self.name) if any(self.name == slot["name"] for slot in SHIPPED) else self.name

    @property
    def length(self) -> Length:
        return Length(self.unit, self.amount - self.link_room)


class LastSlot(DeskRow):
    """Where an editor's next article opens."""

    editor = models.CharField(max_length=150, blank=True)
    slot = models.ForeignKey(Slot, models.CASCADE, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["desk", "editor"], name="one_last_slot")]

    def __str__(self) -> str:
        return f"Last slot of {self.editor}"


def give_desk_its_slots(instance: Desk, created: bool, raw: bool, **_: object) -> None:
    if created and not raw:
        Slot.objects.bulk_create(Slot(desk=instance, **values) for values in SHIPPED)
