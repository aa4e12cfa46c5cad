"""Uploading a collection, and working on it."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from summarizer.formats.collections import COLLECTION_SUFFIXES, AmbiguousColumns
from summarizer.formats.limits import MAX_COLLECTION_BYTES
from summarizer.forms.fields import Form, LimitedFile, version_field
from summarizer.models.articles import NAME_LENGTH

_COLUMN = "column-"
_FIELD_LABELS = {
    "text": _("Article"),
    "title": _("Headline"),
    "reference": _("Summary"),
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
    """Asks only what the reader could not tell."""

    def __init__(self, doubt: AmbiguousColumns, answered: dict[str, int | None], **options: Any) -> None:
        super().__init__(**options)
        columns = [("", _("None")), *((n, f"{n + 1}. {header}") for n, header in enumerate(doubt.headers))]
        for field, place in answered.items():
            self.fields[_COLUMN + field] = forms.CharField(initial=place, widget=forms.HiddenInput)
        for field in doubt.fields:
            self.fields[_COLUMN + field] = forms.ChoiceField(
                label=_FIELD_LABELS.get(field, field), choices=columns, required=field == "text"
            )


def chosen_columns(query: QueryDict) -> dict[str, int | None]:
    answers = {name.removeprefix(_COLUMN): str(query[name]) for name in query if name.startswith(_COLUMN)}
    return {field: int(place[:9]) if place.isdecimal() else None for field, place in answers.items()}
