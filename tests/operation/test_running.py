"""Settings, start-up and several processes."""

import json
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import urllib3
from django.core.management import call_command

from benchmarks import generated
from benchmarks.installation import INDSUM, ROOT, Editor
from benchmarks.load import apply_load, is_sound
from benchmarks.servers import free_port
from indsum_site import variables
from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.models import Desk, SearchEntry
from summarizer.views import paste
from tests.operation.newsroom import TOKEN

HOST = "indsum.example.org"


def test_the_deployment_check_is_clean_behind_https(site):
    result = site.run("check", "--deploy", "--fail-level", "DEBUG", INDSUM_ALLOWED_HOSTS=HOST)
    assert result.returncode == 0, result.stderr


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", check=True, dry_run=True)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ALLOWED_HOSTS", f"https://{HOST}"),
        ("ALLOWED_HOSTS", f"{HOST}:8443"),
        ("API_REQUESTS_PER_MINUTE", "many"),
        ("BATCH_LEASE_SECONDS", "0"),
        ("DATABASE_URL", "mysql://indsum:hush@127.0.0.1/indsum"),
        ("DATABASE_URL", "postgresql://indsum:hush#1@127.0.0.1/indsum"),
        ("DATABASE_URL", "postgresql://indsum:hush@127.0.0.1"),
        ("DATABASE_URL", "hush"),
        ("DATA_DIR", __file__),
        ("HTTPS", "maybe"),
        ("PROXIES", "yes"),
        ("REDIS_URL", "hush@127.0.0.1:6379"),
        ("TIME_ZONE", "India"),
    ],
)
def test_a_bad_value_gets_one_line(laptop, name, value):
    result = laptop.run("upgrade", **{f"INDSUM_{name}": value})
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert line.startswith(f"INDSUM_{name} must")
    assert "hush" not in line


@pytest.mark.parametrize(
    ("name", "scheme", "module", "command"),
    [("DATABASE_URL", "postgresql", "psycopg", "upgrade"), ("REDIS_URL", "redis", "django_tasks_rq", "worker")],
)
def test_a_missing_extra_or_a_stopped_server_gets_one_line(laptop, name, scheme, module, command):
    laptop.environment[f"INDSUM_{name}"] = f"{scheme}://indsum:hush@127.0.0.1:{free_port()}/0"
    (line,) = laptop.run(command).stderr.splitlines()
    assert "cannot be used" in line
    assert "hush" not in line

    script = f"import sys; sys.modules['{module}'] = None; import indsum_site.settings"
    result = subprocess.run([sys.executable, "-c", script], env=laptop.environment, capture_output=True, text=True)
    (line,) = result.stderr.splitlines()
    assert "[server]" in line


def test_a_silent_database_is_given_up_on(laptop, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgresql://indsum@127.0.0.1:{silent.getsockname()[1]}/indsum"
        monkeypatch.setenv("INDSUM_DATABASE_URL", f"{url}?sslmode=require")
        assert variables.postgresql("DATABASE_URL")["OPTIONS"] == {"connect_timeout": 10, "sslmode": "require"}
        (line,) = laptop.run("upgrade", INDSUM_DATABASE_URL=f"{url}?connect_timeout=2").stderr.splitlines()
    assert "timeout" in line


def test_the_guide_lists_every_setting():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "indsum_site").glob("*.py"))
    listed = re.findall(r"^\| `INDSUM_(\w+)`", (ROOT / "docs" / "deployment.md").read_text("utf-8"), re.MULTILINE)
    assert set(listed) == set(re.findall(r'variables\.\w+\("(\w+)"', source))


def test_a_name_is_found_however_its_letters_were_typed(laptop, password):
    name = "\u0a36ਰਮਾ"  # Sharma, with a letter that Django stores as two
    laptop.run("adduser", name, input=password).check_returncode()
    # In a session of its own it has no terminal, and reads the passwords from the pipe.
    options = {"env": laptop.environment, "cwd": ROOT, "start_new_session": True, "capture_output": True, "text": True}
    result = subprocess.run([*INDSUM, "changepassword", name], input=f"{password}!\n" * 2, **options)
    assert "changed successfully" in result.stdout, result.stderr


def test_a_chunked_body_is_read_or_refused_and_never_taken_for_empty(laptop, newsroom):
    newsroom.run("backup", laptop.file).check_returncode()
    laptop.serve()
    laptop.gunicorn(other_port := free_port())
    by_waitress, by_gunicorn = (
        urllib3.request(
            "POST",
            f"http://127.0.0.1:{port}/api/articles/1/summaries",
            body=iter([json.dumps({"sentences": 1}).encode()]),
            headers={"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"},
        )
        for port in (laptop.port, other_port)
    )
    assert (by_waitress.json()["unit"], by_gunicorn.status) == ("sentences", 411)


def test_servers_that_start_together_migrate_once(site):
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(site.run, ["upgrade"] * 3))
    assert [(result.returncode, result.stderr) for result in results] == [(0, "")] * 3


def test_upgrade_rebuilds_an_outdated_search_index(work, article):
    terms = set(SearchEntry.objects.get(pk=article.pk).terms.split())
    SearchEntry.store({article.pk: "outdated"})
    Desk.objects.update(index_version=ANALYSER_VERSION - 1)
    call_command("upgrade")
    assert set(SearchEntry.objects.get(pk=article.pk).terms.split()) == terms
    assert Desk.objects.get().index_version == ANALYSER_VERSION


def test_a_server_error_logs_its_place_and_no_text(db, client, sample, monkeypatch, log):
    def fail(copy, *_):
        try:
            raise KeyError(copy.text)
        except KeyError as error:
            raise ValueError(copy.text) from error

    monkeypatch.setattr(paste.articles, "check_text", fail)
    client.raise_request_exception = False
    assert client.post("/?q=ਕਿਸਾਨ", {"text": sample("pa-news")}).status_code == 500
    assert "in fail" in log.getvalue()
    assert log.getvalue().isascii()


def test_requests_can_alternate_between_two_web_processes_behind_a_proxy(site, password):
    class Balanced(Editor):
        def request(self, *arguments, **headers):
            self.port = site.port if self.port == other_port else other_port
            return super().request(*arguments, **headers)

    site.environment["INDSUM_ALLOWED_HOSTS"] = HOST
    site.serve_and_work()
    site.gunicorn(other_port := free_port())
    assert Editor(site.port, {"Host": HOST}).get("/").headers["Location"] == f"https://{HOST}/"
    assert Editor(other_port).get("/health/").json() == {"status": "ok"}
    editor = Balanced(site.port, {"Host": HOST, "Origin": f"https://{HOST}", "X-Forwarded-Proto": "https"})
    assert [editor.get("/").headers["Location"] for _ in range(2)] == ["/sign-in/?next=/"] * 2

    site.run("adduser", "owner", input=password).check_returncode()
    editor.submit("/sign-in/", username="owner", password=password)
    assert editor.cookies["sessionid"]["secure"]
    assert editor.get(editor.submit("/", text=generated.article(0)["text"])).status == 200
    assert site.finish(editor.upload(generated.json_lines(map(generated.article, range(3))))) == "done"
    assert site.finish(batch := editor.submit("/collections/1/summarize/")) == "done"
    assert len(editor.results(batch)) == 3
    assert [editor.get("/static/css/base.css").status for _ in range(2)] == [200, 200]

    guesses = [editor.post("/sign-in/", {"username": "owner", "password": "wrong"}).status for _ in range(5)]
    assert guesses.index(429) == 4  # the count is shared
    assert site.log.read_text().isascii()


def test_editors_at_once_lose_no_write(site):
    figures = apply_load(site, clients=4, seconds=2)
    assert is_sound(figures), figures
    assert figures["articles pasted, tuned and saved"] >= 4


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_a_server_multiplies_its_matrices_on_one_thread(laptop):
    laptop.environment.pop("OPENBLAS_NUM_THREADS", None)
    command = [sys.executable, "-c", "import indsum_site.wsgi, numpy, os; print(len(os.listdir('/proc/self/task')))"]
    assert subprocess.check_output(command, env=laptop.environment, cwd=ROOT, text=True) == "1\n"
