"""Fetch a page from the public internet, and from nowhere else."""

import http.client
import socket
import ssl
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urljoin

import certifi
from urllib3 import BaseHTTPResponse
from urllib3.connection import HTTPConnection
from urllib3.exceptions import HTTPError, LocationParseError
from urllib3.util import Url, parse_url

from summarizer.engine.messages import InputError
from summarizer.formats import limits

_PORTS = {"http": 80, "https": 443}
_HEADERS = {
    "User-Agent": "Mozilla/5.0 (compatible; IndSum)",
    "Accept": "text/html,*/*;q=0.8",
    "Accept-Encoding": "gzip",
}
_GLOBAL_IPV6 = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
_PROTOCOL_ASSIGNMENTS = ip_network("192.0.0.0/24")  # global to `ipaddress` before Python 3.11.10
_SECONDS_AN_ADDRESS = 5


class Page(NamedTuple):
    data: bytes
    content_type: str
    url: str = ""  # after any redirects


def fetch(url: str) -> Page:
    deadline = time.monotonic() + limits.MAX_FETCH_SECONDS
    for _ in range(limits.MAX_REDIRECTS + 1):
        address = _parse(url)
        try:
            answer = _get(address, deadline)
        except InputError:
            raise
        except ssl.SSLError as error:
            raise InputError(
                "No secure connection could be made to %(host)s. Open the page and paste the text.", host=address.host
            ) from error
        except (OSError, HTTPError, http.client.HTTPException, ValueError) as error:
            _seconds_left(deadline)
            raise InputError(
                "%(host)s could not be reached. Check the link, or paste the text.", host=address.host
            ) from error
        if isinstance(answer, Page):
            return answer._replace(url=address.url)
        url = answer
    raise InputError("The link redirects too many times. Open it in a browser and paste the text.")


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        inner = IPv4Address(ip.packed[-4:]) if ip in _NAT64 else ip.ipv4_mapped or ip.sixtofour
        return is_public(str(inner)) if inner else ip in _GLOBAL_IPV6 and ip.is_global and not ip.teredo
    return ip.is_global and not ip.is_multicast and ip not in _PROTOCOL_ASSIGNMENTS


def _parse(url: str) -> Url:
    with suppress(LocationParseError):
        address = parse_url(url.strip())
        if address.scheme is None:
            address = parse_url(f"https://{url.strip()}")
        if address.scheme in _PORTS and address.host and not address.auth:
            return address
    raise InputError(
        "This is not a web address. Give one that starts with https:// or http://, with no password in it."
    )


def _get(address: Url, deadline: float) -> Page | str:
    """The page, or the address that it redirects to."""
    host, port = str(address.host).strip("[]"), address.port or _PORTS[str(address.scheme)]
    with ExitStack() as stack:
        sock = stack.enter_context(_connect(host, port, deadline))
        # A timeout bounds each read, not their sum: a server that drips bytes has to be cut off.
        watchdog = threading.Timer(_seconds_left(deadline), _cut_off, [stack.enter_context(sock.dup())])
        stack.callback(watchdog.cancel)
        watchdog.start()
        sock.settimeout(_seconds_left(deadline))
        if address.scheme == "https":
            sock = stack.enter_context(_tls_context().wrap_socket(sock, server_hostname=host))
        connection = HTTPConnection(host, port, timeout=_seconds_left(deadline))
        connection.sock = sock  # already open, so the name is never looked up a second time
        headers = {"Host": str(address.netloc), **_HEADERS}
        connection.request("GET", address.request_uri, headers=headers, preload_content=False)
        response = stack.enter_context(connection.getresponse())
        if location := response.get_redirect_location():
            return urljoin(address.url, location.encode("latin-1").decode(errors="replace"))
        page = _download(response)
        _seconds_left(deadline)  # a page that was cut off can look complete
        return page


def _tls_context() -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())  # python.org's macOS builds come with no certificates
    return context


def _connect(host: str, port: int, deadline: float) -> socket.socket:
    addresses = _resolve(host, port, deadline)
    if not all(map(is_public, addresses)):
        raise InputError("%(host)s is not on the public internet. Save the page and upload the file.", host=host)
    for address in addresses:
        with suppress(OSError):
            return socket.create_connection((address, port), min(_SECONDS_AN_ADDRESS, _seconds_left(deadline)))
    raise ConnectionError(host)


def _resolve(host: str, port: int, deadline: float) -> list[str]:
    resolver = ThreadPoolExecutor(1)  # getaddrinfo takes no timeout
    lookup = resolver.submit(socket.getaddrinfo, host, port, type=socket.SOCK_STREAM)
    resolver.shutdown(wait=False)
    return [str(entry[4][0]) for entry in lookup.result(_seconds_left(deadline))]


def _download(response: BaseHTTPResponse) -> Page:
    if response.status != 200:
        raise InputError(
            "The site answered with error %(status)s. Open the page in a browser and paste the text.",
            status=response.status,
        )
    limits.refuse_if_document_too_large(response.length_remaining or 0)
    data = bytearray()
    for piece in response.stream(limits.MEGABYTE):
        data += piece
        limits.refuse_if_document_too_large(len(data))
    return Page(bytes(data), response.headers.get("Content-Type", "").lower())


def _seconds_left(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise InputError(
            "The page took more than %(seconds)s seconds. Try again, or paste the text.",
            seconds=limits.MAX_FETCH_SECONDS,
        )
    return left


def _cut_off(sock: socket.socket) -> None:
    with suppress(OSError):
        sock.shutdown(socket.SHUT_RDWR)
