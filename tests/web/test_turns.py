"""Heavy requests wait for each other, and small ones wait for nobody."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import Context

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction

from benchmarks.servers import wait_for
from summarizer import turns
from summarizer.models import Article
from tests.formats.makers import drawn, pdf_of

pytestmark = pytest.mark.usefixtures("committing")
LONG = "आज पाऊस पडला आहे. " * (turns.LONG_TEXT // 17)  # it rained today
PDF = pdf_of(drawn("The council met on Monday. It agreed to mend the old bridge."))
GONE = {"waitress.client_disconnected": lambda: True}


@pytest.fixture
def committing(work):
    """Within a test's transaction, nothing would wait."""


@contextmanager
def every_turn_taken():
    context, stack = Context(), ExitStack()
    context.run(stack.enter_context, turns.serving(turns.Job()))
    context.run(turns.for_text, len(LONG))
    for _ in range(2):
        context.run(stack.enter_context, turns.for_document())
    try:
        yield
    finally:
        context.run(stack.close)


def pdf():
    return SimpleUploadedFile("a.pdf", PDF)


def test_a_long_text_waits_and_says_so_while_small_pages_are_answered(client, article):
    def paste():
        try:
            return client.post("/", {"text": LONG})
        finally:
            connection.close()

    client.get("/")
    with ThreadPoolExecutor() as pool, every_turn_taken():
        pasted = pool.submit(paste)
        assert "place in the line: 1." in wait_for(lambda: client.get("/waiting/").text, 20)
        assert client.get(article.get_absolute_url()).status_code == 200
        assert turns.progress_of("another browser") is None
        assert not pasted.done()
    assert (pasted.result().status_code, client.get("/waiting/").text) == (302, "")


@pytest.mark.parametrize("page", ["", "compare/", "details/", "omissions/"])
def test_a_full_line_refuses_each_page_of_a_long_article(client, add, monkeypatch, page):
    address = add(LONG).get_absolute_url() + page
    monkeypatch.setattr(turns, "MOST_WAITING", 0)
    with every_turn_taken():
        assert "busy with other long jobs" in client.get(address).text
    assert client.get(address).status_code == 200


def test_a_full_line_refuses_files_and_the_api_and_stores_nothing(client, monkeypatch):
    monkeypatch.setattr(turns, "MOST_WAITING", 0)
    with every_turn_taken():
        answers = [client.post("/", {"file": files}) for files in (pdf(), [pdf(), pdf()])]
        answers += [
            client.post(f"/api/{name}", {"text": LONG}, "application/json") for name in ("summarize", "articles")
        ]
    assert [answer.status_code for answer in answers] == [503] * 4
    assert (answers[-1]["Retry-After"], Article.objects.count()) == ("60", 0)


def test_work_that_nobody_awaits_is_dropped(client, add):
    address = add(LONG).get_absolute_url()
    with every_turn_taken():
        assert client.post("/", {"text": LONG}, **GONE).status_code == 503
    assert client.get(f"{address}compare/", **GONE).status_code == 503
    assert client.post("/", {"file": pdf()}, **GONE).status_code == 503
    assert Article.objects.count() == 1


def test_a_program_is_ended_when_nobody_awaits_it_or_its_time_is_up():
    sleep = [sys.executable, "-c", "import time; time.sleep(600)"]
    with turns.serving(turns.Job(is_awaited=lambda: False)), pytest.raises(turns.NoTurnError):
        turns.run(sleep, b"", 600)
    with pytest.raises(subprocess.TimeoutExpired):
        turns.run(sleep, b"", 0.1)


def test_a_request_that_has_stored_something_runs_to_its_end(add):
    with turns.serving(turns.Job(is_awaited=lambda: False)):
        with pytest.raises(turns.NoTurnError):
            turns.stop_if_abandoned()
        add("आज पाऊस पडला आहे.")
        turns.stop_if_abandoned()


def test_nothing_waits_while_it_holds_the_database(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_WAIT", 0)
    with every_turn_taken(), turns.serving(turns.Job(holds_locks=lambda: connection.in_atomic_block)):
        with transaction.atomic():
            turns.for_text(len(LONG))
        with pytest.raises(turns.NoTurnError):
            turns.for_text(len(LONG))


def test_one_articles_analysis_does_not_hold_up_anothers(client, add, article):
    long = add(LONG).get_absolute_url()

    def get(address):
        try:
            return client.get(address).status_code
        finally:
            connection.close()

    client.get("/")
    with ThreadPoolExecutor() as pool, every_turn_taken():
        waiting = pool.submit(get, long)
        wait_for(lambda: client.get("/waiting/").text, 20)
        assert pool.submit(get, article.get_absolute_url()).result(60) == 200
    assert waiting.result() == 200
