"""Template filters and tags, available on every page."""

import math
from collections.abc import Iterable
from typing import cast

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import url_has_allowed_host_and_scheme, urlencode
from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from summarizer.engine import Sentence
from summarizer.engine.languages import get_language
from summarizer.engine.methods import METHODS
from summarizer.engine.selection import Length
from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.forms.drafts import UNITS
from summarizer.models import Batch, Slot, StoredBrief, Trial
from summarizer.services.articles.revisions import origin_of
from summarizer.services.batches.results import settings_of
from summarizer.services.messages import translated
from summarizer.views import stamps, staying
from summarizer.views.access import DeskRequest

_LENGTHS = {
    "sentences": ngettext_lazy("%(count)s sentence", "%(count)s sentences", "count"),
    "words": ngettext_lazy("%(count)s word", "%(count)s words", "count"),
    "characters": ngettext_lazy("%(count)s character", "%(count)s characters", "count"),
}

register = template.Library()
register.filter("said", translated)
register.filter("origin_of", origin_of)
register.filter("owner", stamps.owner_of)


@register.simple_tag(takes_context=True)
def stamp(context: template.RequestContext) -> str:
    return stamps.stamp(cast(DeskRequest, context.request))


@register.simple_tag(takes_context=True)
def in_slot(context: template.RequestContext) -> str:
    """The end of an address that keeps the editor in the page's slot."""
    query = {"slot": context["state"]["slot"]} if "state" in context else staying.in_slot(context.request)
    return f"?{urlencode(query)}" if query else ""


@register.simple_tag(takes_context=True)
def on_desk(context: template.RequestContext) -> str:
    """The end of an address that keeps the editor on the page's desk."""
    query = staying.on_desk(cast(DeskRequest, context.request))
    return f"?{urlencode(query)}" if query else ""


@register.simple_tag(takes_context=True)
def link(context: template.RequestContext, label: str, url_name: str, *route: int, query: str = "") -> str:
    """A link that says so when it leads to the page that it is on."""
    address = reverse(url_name, args=route)
    current = "page" if address == context.request.path else "false"
    return format_html('<a href="{}" aria-current="{}">{}</a>', address + query, current, label)


@register.filter
def came_from(request: HttpRequest) -> str:
    """To be opened afresh. Reloading a refusal would only send the same form again."""
    address = request.headers.get("Referer", "")
    return address if url_has_allowed_host_and_scheme(address, request.get_host()) else ""


@register.filter
def language_label(code: str) -> str:
    return get_language(code).native_name


@register.filter
def method_label(name: str) -> str:
    # A stored summary may name a method that a later version no longer has.
    return translated(METHODS[name].label) if name in METHODS else name


@register.filter
def spans(sentences: Iterable[Sentence]) -> str:
    return " ".join(f"{sentence.start}-{sentence.end}" for sentence in sentences)


@register.filter
def slot_label(name: str) -> str:
    return str(Slot(name=name))


@register.filter
def unit_label(unit: str) -> object:
    return UNITS[unit]


@register.filter
def format_label(name: str) -> str:
    return translated(BRIEF_FORMATS[name].label) if name in BRIEF_FORMATS else name


@register.filter
def length_label(length: Length | Slot | StoredBrief | Trial) -> str:
    if length.unit == "ratio":
        return f"{length.amount:.0%}"
    return _LENGTHS[length.unit] % {"count": int(length.amount)}


@register.filter
def entrant_label(profile_name: str, method: str) -> str:
    return _("Profile: %(name)s") % {"name": profile_name} if profile_name else method_label(method)


@register.filter
def settings_label(batch: Batch) -> str:
    """How a batch's rows were made."""
    made = settings_of(batch)
    if made.get("method"):
        length = length_label(Length(made["unit"], made["amount"]))
        return " · ".join(filter(None, [entrant_label(made["profile"], made["method"]), length, made["focus"]]))
    return _("ROUGE on stems") if made.get("stemmed") else batch.options.get("file") or batch.options.get("name", "")


@register.filter
def score(value: float | None) -> str:
    return "–" if value is None else f"{value:.3f}".replace("-", "−")


@register.filter
def signed(value: float) -> str:
    return f"{value:+.3f}".replace("-", "−")


@register.filter
def percentage(share: float | None) -> str:
    return "–" if share is None else f"{math.floor(100 * share + 0.5)}%"  # half rounds up, as in the browser
