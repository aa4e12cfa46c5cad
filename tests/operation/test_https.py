"""Signing in behind nginx with HTTPS, set up as docs/deployment.md says, in a real browser."""

import re
import subprocess

import pytest
import urllib3
from playwright.sync_api import expect

from benchmarks.installation import ROOT
from benchmarks.servers import free_port, is_listening, wait_for
from tests.formats.programs import program

HOST = "indsum.example.org"
FRAME = """daemon off; master_process off; pid nginx.pid; events {}
http {
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path f; uwsgi_temp_path u; scgi_temp_path s;
    %s
}"""


@pytest.fixture
def port(site, tmp_path, password):
    port, manual = free_port(), (ROOT / "docs" / "deployment.md").read_text(encoding="utf-8")
    servers = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    for theirs, ours in {
        "127.0.0.1:8000": f"127.0.0.1:{site.port}",
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "/etc/ssl/certs/": "",
        "/etc/ssl/private/": "",
    }.items():
        assert theirs in servers
        servers = servers.replace(theirs, ours)
    (tmp_path / "nginx.conf").write_text(FRAME % servers)
    certificate = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={HOST} -keyout indsum.key -out indsum.crt"
    subprocess.run([program("openssl"), *certificate.split()], cwd=tmp_path, capture_output=True, check=True)
    site.environment |= {"INDSUM_ALLOWED_HOSTS": HOST, "INDSUM_PROXIES": "1"}
    site.run("adduser", "owner", input=password).check_returncode()
    site.gunicorn(site.port)
    site.start(program("nginx"), "-p", str(tmp_path), "-c", "nginx.conf", "-e", "stderr")
    wait_for(lambda: is_listening(port), 20)
    return port


@pytest.fixture
def page(browser_type, browser_type_launch_args, port):
    browser = browser_type.launch(**browser_type_launch_args, args=[f"--host-resolver-rules=MAP {HOST} 127.0.0.1"])
    yield browser.new_page(base_url=f"https://{HOST}:{port}", ignore_https_errors=True)
    browser.close()


def test_an_editor_signs_in_and_works(site, page, password, sample):
    assert "max-age=31536000" in page.goto("/").headers["strict-transport-security"]
    page.locator("[name=username]").fill("owner")
    page.locator("[name=password]").fill(password)
    page.get_by_role("button", name="Sign in").click()
    page.get_by_label("Article", exact=True).fill(sample("mr-news"))
    page.get_by_role("button", name="Summarise").click()
    expect(page.locator("#extract")).not_to_be_empty(timeout=60_000)
    with page.expect_response("**/change/") as changed:
        page.get_by_label("Method").select_option("lead")
    assert changed.value.status == 200
    secure = {cookie["name"] for cookie in page.context.cookies() if cookie["secure"]}
    assert {"sessionid", "csrftoken"} <= secure

    in_the_clear = urllib3.request("GET", f"http://127.0.0.1:{site.port}/sign-in/", redirect=False, retries=False)
    assert in_the_clear.headers["Location"].startswith("https://")
