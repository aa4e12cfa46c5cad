"""The controls above an extract."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from summarizer.engine import InputError
from summarizer.engine.methods import DEFAULT_METHOD, METHODS
from summarizer.engine.screening.checks import MAX_CHARACTERS
from summarizer.engine.selection import Length
from summarizer.forms.fields import Form, LongText, Spans
from summarizer.models import Desk, Profile
from summarizer.models.articles import NAME_LENGTH
from summarizer.services.briefs.publishing import Seen
from summarizer.services.drafts.changing import Change
from summarizer.services.drafts.marks import Kind, Mark
from summarizer.services.drafts.settings import Settings
from summarizer.services.drafts.workspace import NO_SLOT
from summarizer.services.messages import translated

UNITS = {"ratio": _("Percent"), "sentences": _("Sentences"), "words": _("Words"), "characters": _("Characters")}
_PROFILE = "profile-"
_AS_SENT = ("slot", "fits_slot", "focus", "stories", "revision", "undo", "is_edited", "text")


def method_value(method: str, profile: Profile | None) -> str:
    """A profile is offered as one more method."""
    return f"{_PROFILE}{profile.pk}" if profile else method


def method_choices(desk: Desk) -> dict[str, str]:
    methods = {name: translated(method.label) for name, method in METHODS.items()}
    profiles = Profile.objects.of(desk).values_list("pk", "name")
    return methods | {f"{_PROFILE}{pk}": _("Profile: %(name)s") % {"name": name} for pk, name in profiles}


class SettingsForm(Form):
    unit = forms.ChoiceField(label=_("Length in"), required=False, choices=UNITS)
    percent = forms.IntegerField(label=_("Length"), required=False, min_value=1, max_value=100)
    amount = forms.IntegerField(label=_("At most"), required=False, min_value=1, max_value=MAX_CHARACTERS)
    method = forms.ChoiceField(
        label=_("Method"),
        required=False,
        error_messages={"invalid_choice": _("That method or profile is not on this desk. Choose another.")},
    )
    focus = forms.CharField(label=_("Focus words"), required=False, max_length=NAME_LENGTH)

    def __init__(self, data: Any, desk: Desk, **options: Any) -> None:
        super().__init__(data, **options)
        self.desk, self.methods = desk, method_choices(desk)
        self.fields["method"].choices = self.methods  # type: ignore[attr-defined]

    def settings(self) -> Settings:
        data = self.require_valid()
        method, profile = data["method"] or DEFAULT_METHOD, None
        if method not in METHODS:
            method, profile = DEFAULT_METHOD, Profile.objects.of(self.desk).get(pk=method.removeprefix(_PROFILE))
        return Settings(self._length(), method, profile, data["focus"])

    def _length(self) -> Length:
        data = self.cleaned_data
        if data["unit"] not in ("", "ratio"):
            return Length(data["unit"], data["amount"])
        percent = data["percent"] or data["amount"]  # a form with no slider has one box for every unit
        if percent and percent > 100:
            raise InputError("A length in percent can be at most 100. Lower it, or choose another unit.")
        return Length("ratio", percent / 100) if percent else Length()


class SlotChoiceForm(Form):
    slot = forms.IntegerField(required=False, min_value=NO_SLOT, max_value=2**62)


class PageForm(SlotChoiceForm):
    """Sent from an article's page, which says what it shows."""

    version = forms.IntegerField(min_value=0)


class ChangeForm(PageForm, SettingsForm):
    """Only the fields that are sent count. A page without scripts sends every control, with its `initial-` value."""

    stories = forms.ChoiceField(required=False, choices=[(name, name) for name in ("one", "several")])
    mark = forms.ChoiceField(required=False, choices=[(kind.value, kind.value) for kind in Kind])
    spans = Spans(required=False)
    revision = forms.IntegerField(required=False)
    undo = forms.IntegerField(required=False)
    fits_slot = forms.BooleanField(required=False)
    is_edited = forms.NullBooleanField()
    text = LongText()

    def change(self) -> Change:
        data = self.require_valid()
        changed = {name for name, value in self.data.items() if value != self.data.get(f"initial-{name}")}
        if not changed & {"unit", "amount"}:
            data["unit"] = ""  # the slider replaces the cap
        settings = self.settings()
        return Change(
            version=data["version"],
            length=settings.length if data["unit"] or (data["percent"] and "percent" in changed) else None,
            method=(settings.method, settings.profile) if data["method"] and "method" in changed else None,
            marks=tuple(Mark(Kind(data["mark"]), *span) for span in data["spans"] if data["mark"]),
            **{name: data[name] for name in _AS_SENT if name in changed},
        )


class PublishForm(PageForm):
    digest = forms.CharField()
    shown = LongText()

    def seen(self) -> Seen:
        data = self.require_valid()
        return Seen(data["digest"], data["version"], data["shown"] if "shown" in self.data else None, data["slot"])


class KeptTextForm(SlotChoiceForm):
    text = LongText()


class WhyForm(Form):
    span = Spans()
    revision = forms.IntegerField(required=False)
