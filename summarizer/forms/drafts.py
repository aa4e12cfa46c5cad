"""The controls above an extract."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from summarizer.engine import InputError
from summarizer.engine.checks import MAX_CHARACTERS, refuse_if_too_long
from summarizer.engine.methods import DEFAULT_METHOD, METHODS
from summarizer.engine.selection import Length
from summarizer.forms.fields import Form, LongText, Spans
from summarizer.models import Desk, Profile
from summarizer.models.articles import NAME_LENGTH
from summarizer.services.drafts import Settings
from summarizer.services.marks import Marks
from summarizer.services.messages import translated

UNITS = {"ratio": _("Percent"), "sentences": _("Sentences"), "words": _("Words"), "characters": _("Characters")}


def method_choices() -> list[tuple[str, str]]:
    return [(name, translated(method.label)) for name, method in METHODS.items()]


def method_value(method: str, profile: Profile | None) -> str:
    return f"profile-{profile.pk}" if profile else method


class LengthForm(Form):
    unit = forms.ChoiceField(label=_("Length in"), required=False, choices=list(UNITS.items()))
    percent = forms.IntegerField(label=_("Length"), required=False, min_value=1, max_value=100)
    amount = forms.IntegerField(label=_("At most"), required=False, min_value=1, max_value=MAX_CHARACTERS)

    def length(self) -> Length:
        data = self.require_valid()
        if data["unit"] not in ("", "ratio"):
            return Length(data["unit"], data["amount"])
        percent = data["percent"] or data["amount"]  # a form with no slider has one box for every unit
        return Length("ratio", min(percent, 100) / 100) if percent else Length()


class SettingsForm(LengthForm):
    method = forms.ChoiceField(label=_("Method"), required=False)
    focus = forms.CharField(label=_("Focus words"), required=False, max_length=NAME_LENGTH)

    def __init__(self, data: Any, desk: Desk, **options: Any) -> None:
        super().__init__(data, **options)
        profiles = Profile.objects.of(desk).only("name")
        self.profiles = {method_value(DEFAULT_METHOD, profile): profile for profile in profiles}
        named = [(value, _("Profile: %(name)s") % {"name": profile.name}) for value, profile in self.profiles.items()]
        self.methods = method_choices() + named
        self.fields["method"].choices = self.methods  # type: ignore[attr-defined]

    def settings(self) -> Settings:
        data = self.require_valid()
        method = data["method"] if data["method"] in METHODS else DEFAULT_METHOD
        return Settings(self.length(), method, self.profiles.get(data["method"]), data["focus"])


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
