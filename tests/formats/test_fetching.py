"""Every name here is answered by a mock resolver, and every connection goes to the test's own server on loopback."""

import datetime
import gzip
import socket
import ssl
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from summarizer.engine import InputError
from summarizer.formats import fetching, limits, read_url
from tests.formats.makers import drawn, pdf_of
from tests.formats.stories import MARATHI, pasted, summary_of

OURS, INSIDE = "127.0.0.1", "127.0.0.2"
PAGE = (f"<nav>Home</nav><h1>{MARATHI[0]}</h1>" + "".join(f"<p>{text}</p>" for text in MARATHI[1:])).encode()


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.headers["Host"], self.path))
        with suppress(OSError):
            self.answer(*self.path[1:].partition("?")[::2])

    def answer(self, page, query):
        match page:
            case "go":
                self.send(302, Location=query or "/go")
            case "missing":
                self.send(404)
            case "packed":
                self.send(200, gzip.compress(PAGE * int(query)), **{"Content-Encoding": "gzip"})
            case "short":
                self.send(200, PAGE, **{"Content-Length": len(PAGE) + 1})
            case "file":
                media_type = {"Content-Type": "Application/PDF; name=story.html"}
                self.send(200, b"\n" * len(query) + pdf_of(drawn("Rain fell.")), **media_type)
            case "drip":
                self.wfile.write(b"HTTP/1.0 200 OK\r\n" + (b"\r\n" if query == "body" else b"Slow: "))
                for _ in range(200):
                    self.wfile.write(b"a")
                    time.sleep(0.05)
            case _:
                self.send(200, PAGE)

    def send(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "text/html", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(monkeypatch):
    server = ThreadingHTTPServer((OURS, 0), Site)
    server.requests, server.lookups = [], []
    server.url = f"http://news.test:{server.server_port}"
    names = {
        "news.test": [OURS],
        "other.test": [OURS],
        "xn--h2brj9c.test": [OURS],
        "inside.test": [INSIDE],
        "both.test": [OURS, INSIDE],
        OURS: [OURS],
    }

    def resolve(host, port, *_, **__):
        server.lookups.append(host)
        if host not in names or port != server.server_port:
            raise socket.gaierror(host)
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (address, port)) for address in names[host]]

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def public_site(site, monkeypatch):
    monkeypatch.setattr(fetching, "is_public", lambda address: address == OURS)
    return site


def test_a_link_gives_the_pasted_summary(public_site):
    copy = read_url(f" {public_site.url}/go?/packed?1 ")
    assert summary_of(copy.text) == summary_of(pasted(MARATHI))


def test_a_page_that_states_no_address_keeps_the_one_it_came_from(public_site):
    copy = read_url(f"{public_site.url}/go?/story?id=7&utm_source=chat&access_token=abc")
    assert copy.origin.url == f"{public_site.url}/story?id=7"


@pytest.mark.parametrize("path", ["file", "file?blank-lines-first"])
def test_a_link_to_a_pdf(public_site, path):
    assert read_url(f"{public_site.url}/{path}").text == "Rain fell."


def test_a_site_s_name_may_be_in_an_indic_script(public_site):
    assert read_url(f"http://भारत.test:{public_site.server_port}/").text == pasted(MARATHI)


def test_the_address_that_was_checked_is_the_one_connected_to(public_site):
    read_url(f"{public_site.url}/बातमी#top")
    assert public_site.lookups == ["news.test", OURS]
    assert public_site.requests == [
        (public_site.url.removeprefix("http://"), "/%E0%A4%AC%E0%A4%BE%E0%A4%A4%E0%A4%AE%E0%A5%80")
    ]


@pytest.mark.parametrize("host", ["news.test", OURS])
def test_loopback_is_refused_before_any_request(site, host):
    with pytest.raises(InputError, match="not on the public internet"):
        read_url(f"http://{host}:{site.server_port}/")
    assert site.requests == []


@pytest.mark.parametrize("host", ["inside.test", "both.test"])
def test_every_redirect_is_checked(public_site, host):
    with pytest.raises(InputError, match="not on the public internet"):
        read_url(f"{public_site.url}/go?http://{host}:{public_site.server_port}/")
    assert len(public_site.requests) == 1


@pytest.mark.parametrize(
    "url", ["file:///story.txt", "ftp://news.test/", "http://", "", "http://a:b@news.test/", "http://["]
)
def test_only_web_addresses_are_taken(site, url):
    with pytest.raises(InputError, match="not a web address"):
        read_url(url)
    assert site.lookups == []


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("go?file:///story.txt", "not a web address"),
        ("go", "redirects too many times"),
        ("go?http://nowhere.test/", "could not be reached"),
        ("missing", "error 404"),
        ("short", "could not be reached"),
        ("packed?20000", "larger than 20 MB"),
    ],
)
def test_refusals(public_site, path, cause):
    with pytest.raises(InputError, match=cause):
        read_url(f"{public_site.url}/{path}")


@pytest.mark.parametrize("part", ["headers", "body"])
def test_a_dripping_server_is_cut_off(public_site, monkeypatch, part):
    monkeypatch.setattr(limits, "MAX_FETCH_SECONDS", 0.3)
    with pytest.raises(InputError, match="took more than"):
        read_url(f"{public_site.url}/drip?{part}")


def test_https_checks_the_certificate_against_the_name(public_site, monkeypatch, tmp_path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=news.test"), datetime.timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    certificate = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName("news.test")]), critical=False)
    pem = serialization.Encoding.PEM
    (file := tmp_path / "site.pem").write_bytes(
        certificate.sign(key, hashes.SHA256()).public_bytes(pem)
        + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    public_site.finish_request = lambda request, client: serve_securely(context, request, client, public_site)
    monkeypatch.setenv("SSL_CERT_FILE", str(file))

    assert read_url(f"news.test:{public_site.server_port}/").text == pasted(MARATHI)
    with pytest.raises(InputError, match="No secure connection"):
        read_url(f"https://other.test:{public_site.server_port}/")


def serve_securely(context, request, client, server):
    with suppress(OSError), context.wrap_socket(request, server_side=True) as secure:
        Site(secure, client, server)


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.1",
        "0.0.0.0",
        "10.1.2.3",
        "172.16.0.1",
        "192.168.1.1",
        "169.254.1.1",
        "100.64.0.1",
        "192.0.0.9",
        "224.0.0.1",
        "255.255.255.255",
        "::",
        "::1",
        "fe80::1%eth0",
        "fc00::1",
        "fec0::1",
        "ff02::1",
        "::ffff:10.0.0.1",
        "::10.0.0.1",
        "64:ff9b::10.0.0.1",
        "2002:a00:1::",
    ],
)
def test_addresses_that_are_not_public(address):
    assert not fetching.is_public(address)


@pytest.mark.parametrize("address", ["93.184.216.34", "2606:2800:220:1::1", "64:ff9b::93.184.216.34"])
def test_addresses_that_are_public(address):
    assert fetching.is_public(address)
