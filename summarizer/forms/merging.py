"""Choosing reports to merge."""

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from summarizer.engine.merging.joining import MOST_REPORTS
from summarizer.forms.fields import Form


class _Ids(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: list[str] | None) -> list[int]:
        if len(value or ()) > MOST_REPORTS:
            raise ValidationError(_("At most %(most)s can be merged."), params={"most": MOST_REPORTS})
        return [forms.IntegerField().clean(one) for one in value or ()]


class MergeForm(Form):
    articles = _Ids(label=pgettext_lazy("news", "Reports"), required=False)
