from django import forms
from django.utils.translation import gettext_lazy as _

from summarizer.engine.screening.checks import MAX_CHARACTERS
from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.forms.drafts import UNITS
from summarizer.forms.fields import Form, Name, version_field
from summarizer.services.messages import translated


def _clipboard_formats() -> list[tuple[str, str]]:
    return [(name, translated(kind.label)) for name, kind in BRIEF_FORMATS.items() if kind.for_clipboard]


class SlotForm(Form):
    name = Name(label=_("Name"), max_length=40)
    amount = forms.IntegerField(label=_("At most"), min_value=1, max_value=MAX_CHARACTERS)
    unit = forms.ChoiceField(label=_("Length in"), choices=[pair for pair in UNITS.items() if pair[0] != "ratio"])
    headline_limit = forms.IntegerField(
        label=_("Characters for the headline"),
        help_text=_("With a limit of its own, the headline comes on top of the length."),
        required=False,
        min_value=1,
        max_value=1000,
    )
    link_room = forms.IntegerField(label=_("Characters kept free for a link"), required=False, min_value=0)
    keeps_datelines = forms.BooleanField(label=_("Keep datelines"), required=False)
    format = forms.ChoiceField(label=_("Copy as"), choices=_clipboard_formats)
    is_retired = forms.BooleanField(label=_("No longer offered"), required=False)
    version = version_field()

    def clean_link_room(self) -> int:
        return self.cleaned_data["link_room"] or 0
