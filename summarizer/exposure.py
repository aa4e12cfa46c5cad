"""Where a request comes from, and whether that can only be this computer."""

import ipaddress
from collections.abc import Iterable
from contextlib import suppress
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
    is_exposed = bool(settings.PUBLIC_HOSTS or settings.PROXIES) or _EXPOSED in request.META
    return not is_exposed and not is_proxied and is_loopback(request.META.get("REMOTE_ADDR", ""))


def visitor_address(request: HttpRequest) -> str | None:
    """What wrong passwords are counted by. Each proxy appends its caller, so anything further left is hearsay."""
    peer = request.META.get("REMOTE_ADDR", "")
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), peer]
    for hop in (hops[-1 - settings.PROXIES] if len(hops) > settings.PROXIES else "", peer):
        with suppress(ValueError):
            address = ipaddress.ip_address(hop.strip())
            if address.version == 4:
                return str(address)
            # One IPv6 subscriber has a whole /64 to choose from.
            return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
    return None  # a Unix socket's peer is "", which would match no stored attempt
