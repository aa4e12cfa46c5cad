"""Where a request comes from, and whether the server is meant for this computer alone."""

import ipaddress
from collections.abc import Iterable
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


def visitor_address(request: HttpRequest) -> str:
    """As far as it can be trusted. Each stated proxy appends its caller, so anything further left is hearsay."""
    return _hop(request, settings.PROXIES) or _hop(request, 0)


def is_behind_unstated_proxy(request: HttpRequest) -> bool:
    """Whether it may be: all visitors then share this computer's address, or over a Unix socket have none."""
    address = visitor_address(request)
    return not address or is_loopback(address)


def claimed_address(request: HttpRequest) -> str:
    """What such a proxy says of its caller. If it says nothing, the caller may have written this."""
    address = _hop(request, settings.PROXIES + 1)
    return "" if is_loopback(address) else address  # a further proxy, whose address all share again


def _hop(request: HttpRequest, steps_back: int) -> str:
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), request.META.get("REMOTE_ADDR", "")]
    try:
        address = ipaddress.ip_address(hops[-1 - steps_back].strip())
    except (IndexError, ValueError):
        return ""
    if address.version == 4 or str(address) == "::1":
        return str(address)
    # One IPv6 subscriber has a whole /64 to choose from.
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
