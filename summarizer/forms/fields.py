"""Fields that several forms share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, cast

from django import forms
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.forms.renderers import TemplatesSetting
from django.http import QueryDict
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from summarizer.engine import InputError
from summarizer.engine.document import Span
from summarizer.engine.languages import all_languages
from summarizer.engine.screening.checks import MAX_CHARACTERS
from summarizer.formats import DOCUMENT_SUFFIXES, File
from summarizer.formats.cleaning import one_line, unify_line_ends
from summarizer.formats.documents import PICTURE_SUFFIXES
from summarizer.formats.limits import MAX_DOCUMENT_BYTES, MEGABYTE
from summarizer.services.conflicts import ConflictError, OvertakenError
from summarizer.services.messages import translated

TEXT_TOO_LONG = format_lazy(
    _("The text is longer than {limit} characters. Split it into parts."), limit=f"{MAX_CHARACTERS:,}"
)


class Renderer(TemplatesSetting):
    field_template_name = "parts/field.html"


class Form(forms.Form):
    refusal: InputError | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    @contextmanager
    def showing_refusals(self, field: str | None = None) -> Iterator[None]:
        """A refusal becomes the form's error, so that the page comes back with what was typed."""
        try:
            yield
        except InputError as error:
            self.add_error(field, translated(error.message))
            self.refusal = error
            if isinstance(error, OvertakenError) and error.version:  # sent again, it replaces what is now shown
                self.send_again_with(version=error.version)

    def send_again_with(self, **hidden: object) -> None:
        self.data = data = cast(QueryDict, self.data).copy()
        data.update({name: str(value) for name, value in hidden.items()})

    @property
    def theirs(self) -> list[tuple[object, object]]:
        """In a conflict, what is stored now, by label."""
        parts = self.refusal.theirs if isinstance(self.refusal, OvertakenError) else {}
        return [(self[name].label, _as_text(value)) for name, value in parts.items()]

    @property
    def http_status(self) -> int:
        return 409 if isinstance(self.refusal, ConflictError) else 400 if self.errors else 200

    def require_valid(self) -> dict[str, Any]:
        """For forms that the page fills in itself, where an error has no field to stand beside."""
        if not self.is_valid():
            name, errors = next(iter(self.errors.items()))
            raise InputError("%(field)s: %(error)s", field=self[name].label, error=errors[0])
        return self.cleaned_data


def _as_text(value: object) -> object:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return "\n".join(filter(None, value)) if isinstance(value, list | tuple) else value


def version_field() -> forms.CharField:
    """What the form was filled from, as `conflicts.version_of` gives it."""
    return forms.CharField(required=False, widget=forms.HiddenInput)


class Name(forms.CharField):
    """Without the invisible characters that come with a paste, some of which a Word file cannot hold."""

    def to_python(self, value: str | None) -> str:
        return one_line(value or "")


class LongText(forms.Field):
    """Unlike a CharField it takes any character: the readers clean text, and say what they refuse."""

    def __init__(self, rows: int = 9, **options: Any) -> None:
        attributes = {
            "rows": rows,
            "lang": "",
            "spellcheck": "false",
            "data-limit": MAX_CHARACTERS,
            "data-too-large": TEXT_TOO_LONG,
        }
        super().__init__(**{"required": False, "widget": forms.Textarea(attributes), **options})

    def to_python(self, value: str | None) -> str:
        return unify_line_ends(value or "")


class LimitedFile(forms.FileField):
    def __init__(self, limit: int, suffixes: Iterable[str], **options: Any) -> None:
        too_large = format_lazy(_("The file is larger than {limit} MB."), limit=limit // MEGABYTE)
        attributes = {
            "accept": ",".join(suffixes),
            "data-limit": limit,
            "data-too-large": too_large,
            "data-too-many": _("Drop one file at a time. For many articles, upload a ZIP file under Collections."),
        }
        super().__init__(widget=forms.FileInput(attributes), **options)


class Spans(forms.Field):
    """Offsets into an article's text: `0-52 107-160`, in one value or several."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: list[str] | None) -> list[Span]:
        try:
            return [Span(*map(int, pair.split("-"))) for pair in " ".join(value or []).split()]
        except (TypeError, ValueError) as error:
            raise ValidationError(_("That is not a place in the article.")) from error


def document_file(or_picture: bool = False) -> LimitedFile:
    hint = _("Word, PDF, HTML or text. You can also drop it here.")
    if or_picture:
        hint = _("Word, PDF, HTML, text or a photograph. You can also drop it here.")
    accepted = (*DOCUMENT_SUFFIXES, *PICTURE_SUFFIXES) if or_picture else DOCUMENT_SUFFIXES
    return LimitedFile(MAX_DOCUMENT_BYTES, accepted, label=_("Or a file"), required=False, help_text=hint)


def optional_choice(label: Any, choices: list[tuple[str, Any]]) -> forms.ChoiceField:
    # Given by a function, since every new form would make a deep copy of a list.
    return forms.ChoiceField(label=label, required=False, choices=lambda: choices)


def language_choices() -> list[tuple[str, str]]:
    return [(code, language.native_name) for code, language in all_languages().items()]


def uploaded(file: UploadedFile | None) -> File | None:
    return File(file.name or "", file) if file else None
