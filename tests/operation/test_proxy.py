"""The real servers, and a real nginx on loopback with a bare proxy_pass."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks import generated
from benchmarks.installation import INDSUM, Editor
from benchmarks.servers import free_port, is_listening, wait_for
from tests.formats.programs import program

# Version 1.1 is what current releases of nginx speak unless told otherwise.
CONFIGURATION = """daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path f; uwsgi_temp_path u; scgi_temp_path s;
    server { listen 127.0.0.1:%d; location / { proxy_pass http://127.0.0.1:%d; proxy_http_version 1.1; } }
}"""


@pytest.fixture
def proxy(site, tmp_path):
    (tmp_path / "nginx.conf").write_text(CONFIGURATION % (port := free_port(), site.port))
    site.start(program("nginx"), "-p", str(tmp_path), "-c", "nginx.conf", "-e", "stderr")
    wait_for(lambda: is_listening(port), 20)
    return port


def test_a_bare_proxy_opens_nothing(site, proxy):
    site.serve()
    article = site.editor().submit("/", text=generated.article(0)["text"])
    visitor = Editor(proxy)
    assert [visitor.get(path).status for path in (article, "/library/", "/api/articles")] == [403, 403, 401]
    assert visitor.request("GET", "/api/articles", Authorization=f"Bearer {site.key}").status == 200
    assert visitor.get(visitor.get(article, key=site.key).headers["Location"]).status == 200


def test_a_stranger_behind_it_locks_nobody_out_and_gains_nothing_by_guessing_at_once(site, proxy, password):
    site.run("adduser", "owner", input=password).check_returncode()
    site.serve()
    assert site.key not in site.log.read_text()
    stranger = Editor(proxy)
    stranger.get("/sign-in/")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: stranger.post("/sign-in/", {"username": "owner", "password": "wrong"}), range(16)))
    assert site.count("wrongpassword") == 5
    assert stranger.post("/sign-in/", {"username": "owner", "password": password}).status == 429
    assert Editor(proxy).submit("/sign-in/", username="owner", password=password) == "/"


def test_both_servers_print_one_link_and_serve_opens_it(laptop, tmp_path):
    (browser := tmp_path / "browser").write_text(
        f'#!/bin/sh\necho "$1" > {tmp_path}/draft; mv {tmp_path}/draft {tmp_path}/opened'
    )
    browser.chmod(0o700)
    environment = laptop.environment | {"BROWSER": str(browser), "PYTHONUNBUFFERED": ""}
    links = []
    for command in (["runserver", "--noreload"], ["serve", "--port"]):
        options = {"env": environment, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([*INDSUM, *command, str(laptop.port)], **options) as server:
            try:
                links.append(next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line))))
                wait_for(lambda: is_listening(laptop.port))
                laptop.editor()  # runserver has no tables yet, and logs the request that fails
                if command[0] == "serve":
                    wait_for((tmp_path / "opened").exists)
            finally:
                server.terminate()
            assert laptop.key not in server.stderr.read()
    assert {*links, (tmp_path / "opened").read_text().strip()} == {f"http://127.0.0.1:{laptop.port}/?key={laptop.key}"}
    laptop.run("backup", tmp_path / "backup").check_returncode()
    assert laptop.key.encode() not in (tmp_path / "backup").read_bytes()
    assert (laptop.folder / "access_key").stat().st_mode & 0o077 == 0
