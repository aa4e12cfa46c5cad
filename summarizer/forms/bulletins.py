"""Making and arranging a bulletin."""

import re
from dataclasses import replace
from typing import Any, Self

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext_lazy as _

from summarizer.engine.screening.checks import MAX_CHARACTERS
from summarizer.formats import DOCUMENT_SUFFIXES, File
from summarizer.formats.limits import MAX_DOCUMENT_BYTES
from summarizer.forms.drafts import ChangeForm
from summarizer.forms.fields import Form, LimitedFile, LongText, Name, Spans, version_field
from summarizer.models.articles import NAME_LENGTH
from summarizer.services.drafts.changing import Change
from summarizer.services.drafts.marks import Kind, Mark

_LINK = re.compile(r"https?://\S+", re.IGNORECASE)


class SeveralFiles(LimitedFile):
    def __init__(self, **options: Any) -> None:
        super().__init__(MAX_DOCUMENT_BYTES, DOCUMENT_SUFFIXES, **options)
        self.widget.allow_multiple_selected = self.widget.attrs["multiple"] = True

    def clean(self, files: Any, initial: Any = None) -> list[File]:
        return [File(file.name, file) for file in files or ()]


class IntakeForm(Form):
    links = LongText(label=_("Links, one on a line"), rows=3)
    documents = SeveralFiles(label=_("Files"), required=False, help_text=_("You can also drop them here."))

    @classmethod
    def of_paste(cls, data: QueryDict, files: "MultiValueDict[str, UploadedFile]") -> Self | None:
        """The front page's form, if what it was given is several files or links and nothing else."""
        links = f"{data.get('text', '')} {data.get('url', '')}".split(maxsplit=100)
        documents = files.getlist("file")
        is_several = max(len(links), len(documents)) > 1 and all(map(_LINK.match, links))
        return cls({"links": "\n".join(links)}, MultiValueDict({"documents": documents})) if is_several else None

    def sources(self) -> list[File | str]:
        return [*self.cleaned_data["documents"], *dict.fromkeys(self.cleaned_data["links"].split())]


class HeadForm(Form):
    title = Name(label=_("Title"), max_length=NAME_LENGTH)
    date = forms.DateField(label=_("Date"), widget=forms.DateInput({"type": "date"}))
    version = version_field()


class StoryForm(Form):
    story = forms.IntegerField()


class MoveForm(Form):
    before = forms.IntegerField()  # 0 is the end


class PutBackForm(Form):
    article = forms.IntegerField()


class ToSlotForm(Form):
    to_slot = forms.IntegerField(label=_("Slot"), min_value=0, max_value=2**62)


class WordsForm(Form):
    words = forms.IntegerField(label=_("Words"), min_value=1, max_value=MAX_CHARACTERS)


class SentencesForm(ChangeForm):
    """A whole list of ticks also says which were `ticked` when it was shown, so that only what changed counts."""

    keep = Spans(required=False)
    drop = Spans(required=False)
    ticked = Spans(required=False)

    def change(self) -> Change:
        keep, drop, ticked = (set(self.require_valid()[name]) for name in ("keep", "drop", "ticked"))
        spans = {Kind.DROP: drop | (ticked - keep), Kind.KEEP: keep - ticked}
        return replace(super().change(), marks=tuple(Mark(kind, *one) for kind in spans for one in sorted(spans[kind])))


class EditForm(Form):
    edit = forms.IntegerField()  # an article


class WordingForm(Form):
    """It names the brief that it was filled from, since a colleague may give the story another meanwhile."""

    text = LongText(label=_("Final text"), rows=7)
    version = forms.IntegerField(widget=forms.HiddenInput)
    article = forms.IntegerField(widget=forms.HiddenInput)
    slot = forms.IntegerField(widget=forms.HiddenInput, min_value=0, max_value=2**62)
