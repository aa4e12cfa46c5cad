"""The controls above an extract."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from summarizer.engine import InputError
from summarizer.engine.methods import DEFAULT_METHOD, METHODS
from summarizer.engine.screening.checks import MAX_CHARACTERS, refuse_if_too_long
from summarizer.engine.selection import Length
from summarizer.forms.fields import Form, LongText, Spans
from summarizer.models import Desk, Profile
from summarizer.models.articles import NAME_LENGTH
from summarizer.services.drafts.marks import Marks
from summarizer.services.drafts.working import Settings
from summarizer.services.judging.profiles import profile_names
from summarizer.services.messages import translated

UNITS = {"ratio": _("Percent"), "sentences": _("Sentences"), "words": _("Words"), "characters": _("Characters")}
_PROFILE = "profile-"


def method_value(method: str, profile: Profile | None) -> str:
    """A profile is offered as one more method."""
    return f"{_PROFILE}{profile.pk}" if profile else method


def method_choices(desk: Desk) -> dict[str, str]:
    methods = {name: translated(method.label) for name, method in METHODS.items()}
    profiles = profile_names(desk).items()
    return methods | {f"{_PROFILE}{pk}": _("Profile: %(name)s") % {"name": name} for pk, name in profiles}


class SettingsForm(Form):
    unit = forms.ChoiceField(label=_("Length in"), required=False, choices=UNITS)
    percent = forms.IntegerField(label=_("Length"), required=False, min_value=1, max_value=100)
    amount = forms.IntegerField(label=_("At most"), required=False, min_value=1, max_value=MAX_CHARACTERS)
    method = forms.ChoiceField(label=_("Method"), required=False)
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
        return Length("ratio", min(percent, 100) / 100) if percent else Length()


class ShownForm(Form):
    revision = forms.IntegerField(required=False)


class MarkForm(Form):
    action = forms.ChoiceField(choices=[(name, name) for name in ("keep", "drop", "release", "split", "join", "undo")])
    revision = forms.IntegerField()
    spans = Spans(required=False)
    offset = forms.IntegerField(required=False, min_value=0, max_value=MAX_CHARACTERS)

    def change(self) -> Callable[[Marks], Marks]:
        data = self.require_valid()
        apply = getattr(Marks, data["action"])
        places = [data["offset"]] if data["action"] in ("split", "join") else data["spans"]
        if not places or places == [None]:
            raise InputError("That is not a place in the article.")
        return lambda marks: reduce(apply, places, marks)


class TextForm(Form):
    text = LongText()
    version = forms.IntegerField(required=False)

    def clean_text(self) -> str:
        refuse_if_too_long(self.cleaned_data["text"])
        return str(self.cleaned_data["text"]).replace("\0", "")


class WhyForm(Form):
    span = Spans()
