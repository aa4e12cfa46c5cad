"""References, and the page that compares them."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from summarizer.formats import Copy, read_article
from summarizer.forms.drafts import SettingsForm
from summarizer.forms.fields import Form, LongText, Spans, document_file, uploaded, version_field
from summarizer.models import Desk
from summarizer.models.articles import NAME_LENGTH
from summarizer.services.drafts.settings import Settings

OWN = "own"  # the editor's brief, offered as one more method


class ReferenceForm(Form):
    author = forms.CharField(label=_("Author"), required=False, max_length=NAME_LENGTH)
    text = LongText(label=_("Summary"), rows=8)
    file = document_file()
    spans = Spans(required=False)
    revision = forms.IntegerField(required=False, widget=forms.HiddenInput)  # that the spans point into
    version = version_field()

    def point_into(self, revision_id: int) -> None:
        """Clicked sentences of an earlier revision are let go, so that they can be clicked afresh."""
        if self.is_bound and self.cleaned_data.get("revision") not in (None, revision_id):
            self.send_again_with(revision=revision_id)
            self.cleaned_data["spans"] = []

    def read(self, replaces_text: bool) -> Copy:
        data = self.cleaned_data
        return read_article("" if replaces_text and data["file"] else data["text"], file=uploaded(data["file"]))


class CompareForm(SettingsForm):
    against = forms.CharField(required=False)
    match = forms.BooleanField(label=_("Match the reference’s length"), required=False)
    stemmed = forms.BooleanField(label=_("ROUGE on stems"), required=False)
    part = forms.IntegerField(required=False, min_value=1)  # of a long article

    def __init__(self, data: Any, desk: Desk) -> None:
        super().__init__(data, desk)
        self.fields["method"].choices = {OWN: "", **self.methods}  # type: ignore[attr-defined]

    def chosen(self, usual: Settings) -> tuple[Settings, bool]:
        """The editor's `usual` settings stand in for what is left out. Also whether their own brief is asked for."""
        data = self.require_valid()
        has_length = bool(data["percent"] or data["amount"] or data["match"])
        if data["method"] == OWN or not (data["method"] or has_length):
            return usual, True
        asked = self.settings()
        settings = asked if data["method"] else replace(usual, length=asked.length)
        return settings if has_length else replace(settings, length=usual.length), False


class KeywordsForm(Form):
    keywords = forms.CharField(label=_("Keywords, parted by commas"), required=False, max_length=5000)
    version = version_field()


class QuestionForm(Form):
    question = forms.CharField(label=_("Question"), max_length=500)
    passage = forms.CharField(label=_("The article’s words that answer it"), max_length=5000)
