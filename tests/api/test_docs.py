"""The examples in docs/api.md, and the page at /api/docs."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryFile

import pytest
from playwright.sync_api import expect

from summarizer.api.schema import api as ninja_api
from summarizer.engine.methods import METHODS
from summarizer.formats.exports import BRIEF_FORMATS

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")


@pytest.mark.skipif(not all(map(shutil.which, ["bash", "curl", "jq"])), reason="The examples need bash, curl and jq.")
def test_every_curl_example_runs(live_server, api, work):
    script = "\n".join(re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL))
    assert script.count("curl -") == MANUAL.count("curl -") > 0
    variables = {"API": f"{live_server.url}/api", "AUTH": f"Authorization: {api.headers['Authorization']}"}
    command = ["bash", "-euo", "pipefail", "-c", script]
    with TemporaryFile() as output:
        environment = os.environ | variables | {"no_proxy": "*"}
        shell = subprocess.Popen(command, cwd=ROOT, env=environment, stdout=output, stderr=output)
        try:
            for _ in range(600):
                work()
                try:
                    shell.wait(0.2)
                    break
                except subprocess.TimeoutExpired:
                    continue
        finally:
            shell.kill()
        output.seek(0)
        assert shell.wait() == 0, output.read().decode()[-2000:]


def test_the_manual_names_every_method_and_format_and_the_rate_limit(settings):
    assert all(f"`{name}`" in MANUAL for name in [*METHODS, *BRIEF_FORMATS])
    assert f"{settings.API_REQUESTS_PER_MINUTE} requests" in MANUAL


@pytest.fixture
def browser_context_args(browser_with_key):
    return browser_with_key


def test_the_docs_page_works_offline_under_the_sites_policy(live_server, page):
    problems, requested = [], []
    page.on("console", lambda message: message.type in ("error", "warning") and problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("request", lambda request: requested.append(request.url))
    response = page.goto("/api/docs")
    assert "unsafe" not in response.headers["content-security-policy"]
    expect(page.locator(".opblock")).to_have_count(len(ninja_api.query_parameters), timeout=30_000)
    page.locator(".opblock-summary").first.click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"language": "pa"', timeout=30_000)
    page.get_by_role("button", name="Authorize", exact=True).click()
    expect(page.locator(".modal-ux")).to_contain_text("Bearer")
    assert problems == []
    assert [url for url in requested if not url.startswith((live_server.url, "data:", "blob:"))] == []
