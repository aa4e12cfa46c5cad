"""The admin shows only the desk that its user is working in, even to an administrator."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.http import HttpRequest

from summarizer.models import Article, GeneratedSummary, ReferenceSummary

admin.site.site_header = admin.site.site_title = "IndSum"
admin.site.unregister([Group, User])  # members are managed in the app, which knows about desks


class DeskAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Rows are added and deleted in the app, which indexes them and keeps a bin."""

    def get_queryset(self, request: Any) -> QuerySet[Any]:
        return super().get_queryset(request).filter(desk=request.desk)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Article)
class ArticleAdmin(DeskAdmin):
    list_display = ["label", "language", "kind", "status", "created"]
    list_filter = ["status", "kind"]
    search_fields = ["label"]
    readonly_fields = ["language", "collection", "status", "created", "text"]

    def text(self, article: Article) -> str:
        return article.revision.text


@admin.register(ReferenceSummary)
class ReferenceSummaryAdmin(DeskAdmin):
    list_display = ["__str__", "article", "created"]
    readonly_fields = ["article", "text", "spans", "created"]


@admin.register(GeneratedSummary)
class GeneratedSummaryAdmin(DeskAdmin):
    list_display = ["__str__", "article", "method", "occasion", "created"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
