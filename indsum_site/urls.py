from django.contrib import admin
from django.urls import include, path

from summarizer.admin import no_shortcut
from summarizer.views import errors

urlpatterns = [
    path("", include("summarizer.views.urls")),
    path("api/", include("summarizer.api.urls")),
    path("admin/r/<path:rest>", no_shortcut),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_fault
