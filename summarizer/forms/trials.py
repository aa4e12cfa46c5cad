"""Starting a blind trial, and judging in it."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from summarizer.forms.drafts import SettingsForm
from summarizer.forms.fields import Form
from summarizer.models import Desk
from summarizer.services.drafts.settings import Settings
from summarizer.services.judging.trials import Verdict

LETTERS = ("A", "B")


class TrialForm(SettingsForm):
    rival = forms.ChoiceField(label=_("Against"))

    def __init__(self, data: Any, desk: Desk, **options: Any) -> None:
        super().__init__(data, desk, auto_id="trial-%s", **options)
        self.fields["rival"].choices = self.methods  # type: ignore[attr-defined]

    def entrants(self) -> tuple[Settings, Settings]:
        first = self.settings()
        return first, SettingsForm({"method": self.cleaned_data["rival"]}, self.desk).settings()


class JudgementForm(Form):
    """It knows the extracts only as A and B."""

    def __init__(self, data: Any, extracts: int) -> None:
        super().__init__(data)
        self.letters = LETTERS[:extracts]
        for letter in self.letters:
            self.fields[f"passes-{letter}"] = forms.ChoiceField(
                label=_("Could it run unchanged?"), choices={"yes": _("Yes"), "no": _("No")}, widget=forms.RadioSelect
            )
            self.fields[f"keep-{letter}"] = forms.BooleanField(label=_("Keep it as a reference"), required=False)
        if extracts > 1:
            choices = {letter: letter for letter in LETTERS} | {"neither": _("No preference")}
            self.fields["preferred"] = forms.ChoiceField(
                label=_("Which would you run?"), choices=choices, widget=forms.RadioSelect
            )

    def verdicts(self) -> list[Verdict]:
        data = self.cleaned_data
        return [
            Verdict(data[f"passes-{letter}"] == "yes", data.get("preferred") == letter, data[f"keep-{letter}"])
            for letter in self.letters
        ]
