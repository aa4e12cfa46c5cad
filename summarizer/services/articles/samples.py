"""The invented articles that the front page offers."""

from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from summarizer.engine.languages import Language, all_languages

_KINDS = {"news": _("News report"), "page": _("Page of stories"), "story": _("Short story")}


class Sample(NamedTuple):
    language: Language
    kind: str
    label: Promise
    text: str


@cache
def all_samples() -> dict[str, Sample]:
    folder = settings.ASSETS_DIR / "fixtures" / "samples"
    return {
        path.stem: Sample(language, kind, label, path.read_text(encoding="utf-8"))
        for code, language in all_languages().items()
        for kind, label in _KINDS.items()
        if (path := folder / f"{code}-{kind}.txt").exists()
    }
