"""Other reports of an article's event, merging them, and following up an approved brief."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from summarizer.forms.merging import MergeForm
from summarizer.models import Article
from summarizer.services.merging import following_up
from summarizer.services.merging.combining import merge_articles
from summarizer.services.merging.reports import sources_of
from summarizer.services.merging.suggesting import suggestions
from summarizer.views.access import DeskRequest, own_article


@require_safe
def related(request: DeskRequest, pk: int) -> HttpResponse:
    """Asked for once the article's page is shown, so that the page never waits for it."""
    article = own_article(request, pk)
    found = [] if article.binned else suggestions(article)
    originals = article.made_from.in_bulk()
    context = {
        "article": article,
        "suggestions": found,
        "has_near_copy": any(suggestion.is_near_copy for suggestion in found),
        "sources": [(source, originals.get(source.article)) for source in sources_of(article.revision)],
        "merges": article.merges.order_by("-pk"),
    }
    return render(request, "merging/related.html", context)


@require_POST
def merge(request: DeskRequest) -> HttpResponse:
    articles = [own_article(request, pk) for pk in MergeForm(request.POST).require_valid()["articles"]]
    return redirect(merge_articles(articles, request.editor))


@require_http_methods(["GET", "HEAD", "POST"])
def follow_up(request: DeskRequest, pk: int, later: int) -> HttpResponse:
    earlier, report = own_article(request, pk), own_article(request, later)
    if request.method == "POST":
        return redirect(following_up.make_update(earlier, report, request.editor))
    return render(request, "merging/follow_up.html", {"found": following_up.follow_up(earlier, report)})


def warn_of_copies(request: DeskRequest, merges: list[Article]) -> None:
    for merged in merges:
        warning = _("A deleted report’s text is still in this merged brief. Delete that too to erase it:")
        link = merged.get_absolute_url(), merged.language, merged.label
        messages.warning(request, format_html('{} <a href="{}" lang="{}">{}</a>', warning, *link))
