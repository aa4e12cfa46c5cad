"""Pasting an article, and finding one again."""

from dataclasses import replace
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from summarizer.engine import InputError
from summarizer.formats import LEGACY_FONTS, Copy, read_article
from summarizer.formats.text import with_title
from summarizer.forms.fields import (
    Form,
    LongText,
    Name,
    document_file,
    language_choices,
    optional_choice,
    uploaded,
    version_field,
)
from summarizer.forms.markup import packed, unpacked
from summarizer.models import Article, Collection, Desk
from summarizer.models.articles import NAME_LENGTH
from summarizer.services.articles.library import Filters
from summarizer.services.conflicts import digest

_DISCARD = "discard"


class ArticleForm(Form):
    text = LongText(label=_("Article"))
    file = document_file(or_picture=True)
    url = forms.CharField(
        label=_("Or a link"), required=False, max_length=2000, widget=forms.TextInput({"inputmode": "url"})
    )
    title = forms.CharField(
        label=_("Headline, if it is not in the text"),
        required=False,
        max_length=1000,
        help_text=_("It guides the choice of sentences, and is not part of the extract."),
    )
    language = optional_choice(_("Language"), [("", _("Detect")), *language_choices()])
    kind = optional_choice(_("Kind"), Article.Kind.choices)
    font = optional_choice(_("Legacy font"), [("", _("Detect")), *((font, font) for font in LEGACY_FONTS)])
    strict = forms.BooleanField(
        label=_("Strict check: refuse text with a tenth or more English or other characters"), required=False
    )

    # Carried from a preview: the text as it arrived, and the font and a digest of what the editor was shown.
    original = LongText(widget=forms.HiddenInput)
    original_title = forms.CharField(required=False, widget=forms.HiddenInput)
    uncorrected = forms.CharField(required=False, widget=forms.HiddenInput)  # a digest of the text as it was converted
    again = forms.CharField(required=False)  # the button that converts once more, or the one that agrees to it
    previewed_font = forms.ChoiceField(
        required=False, choices=lambda: [(font, font) for font in LEGACY_FONTS], widget=forms.HiddenInput
    )
    previewed = forms.CharField(required=False, widget=forms.HiddenInput)
    markup = forms.CharField(required=False, widget=forms.HiddenInput)
    version = version_field()

    def read(self, replaces_text: bool) -> Copy:
        """With `replaces_text` the box came filled, and a file or link takes its place."""
        data = self.cleaned_data
        read = partial(read_article, title=data["title"], for_correction=True)
        if data["file"] or data["url"]:
            typed = "" if replaces_text or data["previewed"] else data["text"]
            return read(typed, file=uploaded(data["file"]), url=data["url"] or None, font=data["font"])
        if not data["previewed"]:
            return read(data["text"], font=data["font"])
        if not self._converts_again:
            copy = read(data["text"])
            return copy if copy.font else replace(copy, original=data["original"], font=data["font"] or None)
        if self.would_lose_corrections:
            raise InputError(
                "Converting again starts from the text as it arrived, so your corrections would be lost. "
                "To keep them, leave the font as it was and send the text."
            )
        return read(data["original"], font=data["font"], title=self._original_title)

    def with_markup(self, copy: Copy) -> Copy:
        data = self.cleaned_data
        if not data["markup"] or data["file"] or data["url"]:
            return copy
        return unpacked(data["markup"], read_article(data["original"], font=data["font"], for_correction=True), copy)

    def needs_preview(self, copy: Copy) -> bool:
        """Converted or damaged text is shown first. It goes through once the editor sends back what was shown."""
        data = self.cleaned_data
        if self._converts_again:
            return True
        if copy.damaged:
            return self._is_new or data["previewed"] != _digest(copy.text)
        return copy.font is not None and (self._is_new or copy.original != data["original"])

    def preview(self, copy: Copy) -> "ArticleForm":
        data = self.cleaned_data
        kept = {name: data[name] for name in ("language", "kind", "strict", "version")}
        is_corrected = not (self._is_new or self._converts_again) and copy.original == data["original"]
        shown = {
            "text": copy.text,
            "title": copy.title,
            "font": copy.font,
            "original": copy.original,
            "original_title": self._original_title,
            "previewed": _digest(copy.text),
            "previewed_font": copy.font,
            "markup": packed(copy),
            "uncorrected": data["uncorrected"] if is_corrected else _digest(copy.text),
        }
        return ArticleForm(initial=kept | shown)

    @property
    def would_lose_corrections(self) -> bool:
        if not (self.is_bound and self.cleaned_data.keys() == self.fields.keys() and self._converts_again):
            return False
        data = self.cleaned_data
        return bool(data["again"] != _DISCARD and data["uncorrected"] != _digest(data["text"]))

    @property
    def _is_new(self) -> bool:
        """Anything but a preview that is sent back."""
        data = self.cleaned_data
        return bool(data["file"] or data["url"] or not data["previewed"])

    @property
    def _converts_again(self) -> bool:
        data = self.cleaned_data
        return not self._is_new and bool(data["again"] or data["font"] != data["previewed_font"])

    @property
    def _original_title(self) -> str:
        """The title as it was first typed, unless the editor has rewritten it since."""
        data = self.cleaned_data
        shown = with_title(Copy("", "", font=data["previewed_font"] or None), data["original_title"]).title
        return str(data["original_title" if shown == data["title"] else "title"])


class LibraryForm(Form):
    q = forms.CharField(label=_("Search"), required=False, max_length=500, widget=forms.SearchInput)
    language = optional_choice(_("Language"), [("", _("All")), *language_choices()])
    collection = forms.ModelChoiceField(
        Collection.objects.none(), label=_("Collection"), required=False, empty_label=_("All")
    )
    status = optional_choice(_("Status"), [("", _("All")), *Article.Status.choices])
    since = forms.DateField(label=_("From"), required=False, widget=forms.DateInput({"type": "date"}))
    until = forms.DateField(label=_("To"), required=False, widget=forms.DateInput({"type": "date"}))
    before = forms.IntegerField(required=False, min_value=1, max_value=2**62)

    def __init__(self, data: Any, desk: Desk) -> None:
        super().__init__(data)
        self.fields["collection"].queryset = Collection.objects.of(desk)  # type: ignore[attr-defined]

    def filters(self, in_bin: bool) -> Filters:
        data = self.cleaned_data
        collection_id = data["collection"].pk if data["collection"] else None
        return Filters(data["q"], data["language"], collection_id, data["status"], data["since"], data["until"], in_bin)


class TickedForm(Form):
    articles = forms.ModelMultipleChoiceField(
        Article.objects.none(),
        label=_("Articles"),
        error_messages={
            "required": _("Tick at least one."),
            "invalid_choice": _("One of those that you ticked has been deleted for good. Tick them again."),
        },
    )
    name = Name(label=_("Collection"), max_length=NAME_LENGTH, required=False)

    def __init__(self, data: Any, desk: Desk) -> None:
        super().__init__(data)
        self.fields["articles"].queryset = Article.objects.of(desk).order_by("-pk")  # type: ignore[attr-defined]

    def ticked(self) -> list[Article]:
        """In the library's order."""
        return list(self.require_valid()["articles"])


class EmptyBinForm(Form):
    shown_at = forms.DateTimeField()  # what was binned later, the editor has not seen


def _digest(text: str) -> str:
    return digest(text.split())
