"""Where a request comes from, and whether the server is meant for this computer alone."""

import ipaddress
from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.http import HttpRequest

_EXPOSED = "indsum.exposed"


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


def is_published() -> bool:
    return bool(settings.PUBLIC_HOSTS or settings.PROXIES)


def is_local(request: HttpRequest) -> bool:
    """As far as the server knows. A proxy on this computer looks the same, which is why there is an access key."""
    return not is_published() and _EXPOSED not in request.META and is_loopback(request.META.get("REMOTE_ADDR", ""))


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
