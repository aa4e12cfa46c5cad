"""What becomes of a visitor who is not signed in."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.encoding import escape_uri_path
from django_htmx.http import HttpResponseClientRedirect

from summarizer.services.operating import access_key
from summarizer.services.operating.accounts import needs_sign_in


def stop_visitor(request: HttpRequest) -> HttpResponse | None:
    """None for a browser that has the access key's cookie, where that is enough."""
    takes_key = not needs_sign_in(request)
    if request.method == "GET" and "key" in request.GET:
        response = HttpResponseRedirect(_address_without_key(request))
        if takes_key and access_key.is_key(request.GET["key"]):
            access_key.give_cookie(response)
        return response
    if takes_key and access_key.has_cookie(request):
        return None
    if request.headers.get("HX-Request"):
        return HttpResponseClientRedirect(reverse("paste" if takes_key else "sign-in"))
    if takes_key:
        return render(request, "accounts/needs_key.html", status=403)
    # A POST cannot be repeated after signing in. The sign-in page checks that the address is this site's.
    return redirect_to_login(
        request.headers.get("Referer", "/") if request.method == "POST" else request.get_full_path()
    )


def _address_without_key(request: HttpRequest) -> str:
    query = request.GET.copy()
    del query["key"]
    return escape_uri_path(request.path) + (f"?{query.urlencode()}" if query else "")
