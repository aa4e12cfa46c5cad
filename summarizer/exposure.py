"""Whether a request can only have come from someone at this computer."""

import ipaddress
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.http import HttpRequest

_EXPOSED = "indsum.exposed"
_PROXY_HEADERS = ("forwarded", "via", "real-ip", "client-ip", "connecting-ip", "proxy", "x-original", "tailscale-")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def exposed(application: WSGIApplication) -> WSGIApplication:
    """Mark each request as having reached a server that other computers may reach too."""

    def marked(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return application({**environ, _EXPOSED: True}, start_response)

    return marked


def listening_on(host: str, application: WSGIApplication) -> WSGIApplication:
    return application if is_loopback(host) else exposed(application)


def is_local(request: HttpRequest) -> bool:
    # No browser speaks HTTP/1.0, and nginx does when it is left to its defaults, adding no header of its own.
    is_proxied = request.META.get("SERVER_PROTOCOL") == "HTTP/1.0" or any(
        sign in header.lower() for header in request.headers for sign in _PROXY_HEADERS
    )
    is_exposed = bool(settings.PUBLIC_HOSTS) or _EXPOSED in request.META
    return not is_exposed and not is_proxied and is_loopback(request.META.get("REMOTE_ADDR", ""))
