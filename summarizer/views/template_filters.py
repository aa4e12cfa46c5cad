"""Template filters and a tag, available on every page."""

import math

from django import template
from django.urls import reverse
from django.utils.html import format_html

from summarizer.engine.languages import get_language
from summarizer.engine.methods import METHODS
from summarizer.forms.drafts import UNITS
from summarizer.models import GeneratedSummary
from summarizer.services.messages import translated

register = template.Library()
register.filter("said", translated)


@register.simple_tag(takes_context=True)
def link(context: template.RequestContext, label: str, url_name: str, *route: int) -> str:
    """A link that says so when it leads to the page that it is on."""
    address = reverse(url_name, args=route)
    current = "page" if address == context.request.path else "false"
    return format_html('<a href="{}" aria-current="{}">{}</a>', address, current, label)


@register.filter
def language_label(code: str) -> str:
    return get_language(code).native_name


@register.filter
def method_label(name: str) -> str:
    # A stored summary may name a method that a later version no longer has.
    return translated(METHODS[name].label) if name in METHODS else name


@register.filter
def length_label(summary: GeneratedSummary) -> str:
    return f"{summary.amount:.0%}" if summary.unit == "ratio" else f"{UNITS[summary.unit]}: {summary.amount:.0f}"


@register.filter
def score(value: float | None) -> str:
    return "–" if value is None else f"{value:.3f}".replace("-", "−")


@register.filter
def signed(value: float) -> str:
    return f"{value:+.3f}".replace("-", "−")


@register.filter
def percentage(share: float | None) -> str:
    return "–" if share is None else f"{math.floor(100 * share + 0.5)}%"  # half rounds up, as in the browser
