"""Uploading a collection, and working on it."""

from collections.abc import Iterable, Mapping

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from summarizer.formats.collections import COLLECTION_SUFFIXES, Outline
from summarizer.formats.collections.columns import IGNORE, SHEET
from summarizer.formats.field_names import FIELDS
from summarizer.formats.limits import MAX_COLLECTION_BYTES
from summarizer.forms.fields import Form, LimitedFile, version_field
from summarizer.models.articles import NAME_LENGTH

_COLUMN = "column-"
_FIELD_LABELS = {
    "text": _("Article"),
    "title": _("Headline"),
    "language": _("Language"),
    "kind": _("Kind"),
}


class UploadForm(Form):
    file = LimitedFile(
        MAX_COLLECTION_BYTES,
        COLLECTION_SUFFIXES,
        label=_("File"),
        help_text=_("CSV, XLSX, JSONL, or a ZIP of article and summary files. You can also drop it here."),
    )


class CollectionNameForm(Form):
    name = forms.CharField(label=_("Collection"), max_length=NAME_LENGTH)


class FilingForm(Form):
    name = forms.CharField(label=_("Collection"), max_length=NAME_LENGTH, required=False)
    version = version_field()


class ProfileNameForm(Form):
    name = forms.CharField(label=_("Profile name"), max_length=NAME_LENGTH)


class ColumnsForm(Form):
    """Filled in with how the table was understood, and with a question for each field that is in doubt."""

    def __init__(self, outline: Outline, doubtful: Iterable[str], answered: Mapping[str, int | None]) -> None:
        super().__init__()
        columns = [(n, f"{n + 1}. {header}") for n, header in enumerate(outline.headers)]
        if outline.sheets:
            self.fields[_COLUMN + SHEET] = forms.CharField(initial=outline.sheet, widget=forms.HiddenInput)
        for field in dict.fromkeys(["text", "title", *doubtful, *answered]):
            if field in FIELDS and field != "reference":
                self.fields[_COLUMN + field] = forms.ChoiceField(
                    label=_FIELD_LABELS.get(field, field),
                    choices=[("", _("None")), *columns],
                    initial=outline.fields.get(field),
                    required=field == "text",
                )
        self.fields[_COLUMN + "reference"] = forms.MultipleChoiceField(
            label=_("Summaries, each by the person in its header"),
            choices=columns,
            initial=outline.references,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
        # A box that is not ticked sends nothing, so these say which were offered.
        unticked = [place for key, place in answered.items() if key.startswith(IGNORE)]
        self.fields[_COLUMN + IGNORE] = forms.Field(
            initial=list(dict.fromkeys([*outline.references, *outline.unread, *unticked])),
            widget=forms.MultipleHiddenInput,
        )
        self.fields["asked"] = forms.CharField(initial="1", widget=forms.HiddenInput)


def chosen_columns(query: QueryDict) -> dict[str, int | None]:
    columns: dict[str, int | None] = {"reference": None} if "asked" in query else {}
    for name in query:
        if name.startswith(_COLUMN):
            field = name.removeprefix(_COLUMN)
            for n, place in enumerate(query.getlist(name)):
                columns[f"{field}{n or ''}"] = int(place[:9]) if place.isdecimal() else None
    return columns
