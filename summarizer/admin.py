"""The admin shows only the work of the desk that its user is working in, even to an administrator."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django_tasks_db.models import DBTaskResult

from summarizer.models import Article, Desk, Event, ReferenceSummary, StoredBrief
from summarizer.services.articles.history import record

admin.site.site_header = admin.site.site_title = "IndSum"
admin.site.enable_nav_sidebar = False  # headlines need its width
# Members are managed in the app, which knows about desks, and the tasks are those of every desk.
admin.site.unregister([Group, User, DBTaskResult])


def no_shortcut(request: HttpRequest, rest: str) -> HttpResponse:
    """In place of Django's "view on site" address, which looks up any row of any desk."""
    raise Http404


class ChangeOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Rows are added and deleted in the app, which indexes them and keeps a bin."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Desk)
class DeskAdmin(ChangeOnlyAdmin):
    fields = ["name"]


class DeskRowAdmin(ChangeOnlyAdmin):
    """As in the app, a change goes into the article's history, and an article in the bin cannot be changed."""

    recorded_as: Event.Action | None = None  # None for rows that never change

    def get_queryset(self, request: Any) -> QuerySet[Any]:
        return super().get_queryset(request).filter(desk=request.desk)

    def get_view_on_site_url(self, obj: Any = None) -> str | None:
        return obj and (obj if hasattr(obj, "get_absolute_url") else obj.article).get_absolute_url()

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        is_frozen = not self.recorded_as or (obj and _article_of(obj).binned)
        return not is_frozen and super().has_change_permission(request, obj)

    def save_model(self, request: Any, obj: Any, form: Any, change: bool) -> None:
        if self.recorded_as and form.changed_data:
            obj.save(update_fields=form.changed_data)
            record(_article_of(obj), self.recorded_as, request.editor)


@admin.register(Article)
class ArticleAdmin(DeskRowAdmin):
    recorded_as = Event.Action.REVISED
    list_display = ["label", "language", "kind", "status", "created", "binned"]
    list_filter = ["kind"]
    search_fields = ["label"]
    fields = ["label", "text", "language", "kind", "status", "collection", "source_id", "keywords", "created", "binned"]
    readonly_fields = ["text", "language", "status", "collection", "created", "binned"]

    def text(self, article: Article) -> str:
        return article.revision.text


@admin.register(ReferenceSummary)
class ReferenceSummaryAdmin(DeskRowAdmin):
    recorded_as = Event.Action.REFERENCE_EDITED
    list_display = ["__str__", "article", "created"]
    readonly_fields = ["article", "text", "spans", "created"]


@admin.register(StoredBrief)
class StoredBriefAdmin(DeskRowAdmin):
    list_display = ["__str__", "article", "method", "occasion", "created"]
    readonly_fields = ["text"]


def _article_of(row: Article | ReferenceSummary) -> Article:
    return row if isinstance(row, Article) else row.article
