from typing import Any

from django.contrib import admin
from django.contrib.admin.apps import AdminConfig
from django.db.models import CharField, Q
from django.db.models.functions import Cast


class Site(admin.AdminSite):
    def get_log_entries(self, request: Any) -> Any:
        """Recent actions quote headlines, so they are only those on rows that the admin's own lists would show."""
        shown = Q(pk=None)
        if hasattr(request, "desk"):
            for model, pages in self._registry.items():
                ids = pages.get_queryset(request).values_list(Cast("pk", CharField()))
                shown |= Q(content_type__model=model._meta.model_name, object_id__in=ids)
        return super().get_log_entries(request).filter(shown)


class Config(AdminConfig):
    default_site = "indsum_site.admin_site.Site"
