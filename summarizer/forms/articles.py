"""Pasting an article, and finding one again."""

import hashlib
from dataclasses import replace
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from summarizer.formats import LEGACY_FONTS, Copy, read_article
from summarizer.forms.fields import (
    Form,
    LongText,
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


class ArticleForm(Form):
    text = LongText(label=_("Article"))
    file = document_file()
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
    previewed_font = forms.CharField(required=False, widget=forms.HiddenInput)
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
        if self._is_new:
            return read(data["original"] or data["text"], font=data["font"])
        copy = read(data["text"])
        return copy if copy.font else replace(copy, original=data["original"], font=data["font"] or None)

    def with_markup(self, copy: Copy) -> Copy:
        data = self.cleaned_data
        if not data["markup"] or data["file"] or data["url"]:
            return copy
        return unpacked(data["markup"], read_article(data["original"], font=data["font"], for_correction=True), copy)

    def needs_preview(self, copy: Copy) -> bool:
        """Converted or damaged text is shown first. It goes through once the editor sends back what was shown."""
        data = self.cleaned_data
        if copy.damaged:
            return self._is_new or data["previewed"] != _digest(copy.text)
        return copy.font is not None and (self._is_new or copy.original != data["original"])

    def preview(self, copy: Copy) -> "ArticleForm":
        kept = {name: self.cleaned_data[name] for name in ("title", "language", "kind", "strict", "version")}
        kept["title"] = copy.title
        shown = {"text": copy.text, "original": copy.original, "previewed": _digest(copy.text), "markup": packed(copy)}
        return ArticleForm(initial=kept | shown | {"font": copy.font, "previewed_font": copy.font})

    @property
    def _is_new(self) -> bool:
        """Anything but a preview sent back in the same font."""
        data = self.cleaned_data
        return bool(data["file"] or data["url"] or not data["previewed"] or data["font"] != data["previewed_font"])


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
        Article.objects.none(), label=_("Articles"), error_messages={"required": _("Tick at least one.")}
    )
    name = forms.CharField(label=_("Collection"), max_length=NAME_LENGTH, required=False)

    def __init__(self, data: Any, desk: Desk) -> None:
        super().__init__(data)
        self.fields["articles"].queryset = Article.objects.of(desk).order_by("-pk")  # type: ignore[attr-defined]

    def ticked(self) -> list[Article]:
        """In the library's order."""
        return list(self.require_valid()["articles"])


class EmptyBinForm(Form):
    shown_at = forms.DateTimeField()  # what was binned later, the editor has not seen


def _digest(text: str) -> str:
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()
