"""The standing cast: an editor at a laptop, and for a newsroom an owner, a teammate and an outsider."""

import os
import shutil
from pathlib import Path

import pytest
from django.conf import settings
from django.core.management import call_command
from django.test import Client

from summarizer.formats import read_text
from summarizer.models import Desk, SearchEntry
from summarizer.services.articles.storing import add_article, check_text
from summarizer.services.operating import access_key
from summarizer.services.operating.accounts import add_account
from tests.gate import Gate

PASSWORD = "a long enough phrase"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("INDSUM_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Skipped, and INDSUM_NO_SKIPS allows none: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def read_downloads(monkeypatch):
    """A server closes every download's file. Django's test client does so only once it has been read."""
    request = Client.request

    def request_and_read(client, **arguments):
        response = request(client, **arguments)
        if response.streaming:
            response.streaming_content = list(response.streaming_content)
        return response

    monkeypatch.setattr(Client, "request", request_and_read)


@pytest.fixture(scope="session")
def sample():
    return lambda name: (settings.ASSETS_DIR / "fixtures" / "samples" / f"{name}.txt").read_text(encoding="utf-8")


@pytest.fixture
def client(client):
    """A browser that has opened the link with the access key."""
    client.cookies.load(dict([access_key.cookie()]))
    return client


@pytest.fixture(scope="session")
def live_server(live_server):
    server = live_server.thread.httpd
    live_server.gate = Gate(server.get_app())
    server.set_app(live_server.gate)
    return live_server


@pytest.fixture(autouse=True)
def requests_end_with_their_test(request):
    if "live_server" not in request.fixturenames:
        yield
        return
    request.getfixturevalue("transactional_db")  # first, so that it is emptied last
    with request.getfixturevalue("live_server").gate.opened():
        yield


@pytest.fixture
def browser_with_key(live_server):
    """Arguments for a Playwright context that has opened that link."""
    name, value = access_key.cookie()
    cookies = [{"name": name, "value": value, "url": live_server.url}]
    return {"base_url": live_server.url, "storage_state": {"cookies": cookies}}


@pytest.fixture
def desk(db):
    return Desk.first()


@pytest.fixture
def add(desk):
    return lambda text, to=desk, **options: add_article(to, check_text(read_text(text), **options), editor="")


@pytest.fixture
def article(add, sample):
    return add(sample("pa-news"))


@pytest.fixture
def password():
    return PASSWORD


def signed_in(name, desk):
    user = add_account(name, PASSWORD)
    user.desks.set([desk])
    client = Client()
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    client.user, client.desk = user, desk
    return client


@pytest.fixture
def owner(desk):
    """The first account, and so an administrator."""
    return signed_in("owner", desk)


@pytest.fixture
def teammate(owner, desk):
    return signed_in("teammate", desk)


@pytest.fixture
def outsider(owner):
    return signed_in("outsider", Desk.objects.create(name="Sport"))


@pytest.fixture
def transactional_db(transactional_db):
    """Django empties only the tables that it manages, and the search index is not one."""
    yield
    SearchEntry.objects.all().delete()


@pytest.fixture
def work(transactional_db):
    """Runs the configured backend's real worker until its queue is empty."""

    def run():
        if settings.REDIS_URL:
            call_command(
                "rqworker",
                burst=True,
                job_class="django_tasks_rq.Job",
                worker_class="summarizer.management.rq_worker.Worker",
                verbosity=0,
            )
        else:
            call_command("db_worker", "--batch", "--no-reload", "--no-startup-delay", verbosity=0)

    return run


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    on_path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not on_path and not Path(playwright.chromium.executable_path).exists():
        pytest.skip("No Chromium is on PATH, and Playwright's own could not be installed.")
    return {**browser_type_launch_args, "executable_path": on_path}
