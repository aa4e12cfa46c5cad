from django.contrib import admin
from django.urls import include, path

from summarizer.admin import no_shortcut
from summarizer.views import errors
from summarizer.views.signing_in import SignIn

urlpatterns = [
    path("", include("summarizer.views.urls")),
    path("api/", include("summarizer.api.urls")),
    path("admin/login/", SignIn.as_view()),  # the admin's own would not count guesses
    path("admin/r/<path:rest>", no_shortcut),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_fault
