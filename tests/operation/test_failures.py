"""A full disk, a Redis that dies, a caller who hangs up, and what only Windows would meet."""

import errno
import os
import socket
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.files.uploadhandler import TemporaryFileUploadHandler
from django.db import connection

from benchmarks import generated
from benchmarks.installation import Installation, kill
from benchmarks.servers import free_port, is_listening, wait_for
from indsum_site.data_folder import stored_secret
from summarizer.cli.options import expand_wildcards
from summarizer.models import Article
from summarizer.services.operating import disk
from summarizer.services.operating.backups import read_only_address
from summarizer.views.waiting import is_connected
from tests.formats.programs import program
from tests.web.tabs import Tab


@pytest.fixture
def fill_disk(work, monkeypatch):
    """SQLite fails at its limit of pages as it does on a full disk. PostgreSQL is made to raise its own error."""
    monkeypatch.setattr(disk, "_last_failure", float("-inf"))

    def refuse_growth(execute, sql, *arguments):
        if sql.startswith(("INSERT", "UPDATE")):
            execute("DO $$ BEGIN RAISE disk_full; END $$", None, False, arguments[-1])
        return execute(sql, *arguments)

    def fill():
        if connection.vendor == "sqlite":
            connection.connection.executescript("VACUUM; PRAGMA max_page_count = 1")
        else:
            connection.execute_wrappers.append(refuse_growth)

    yield fill
    connection.execute_wrappers.clear()
    connection.close()


def test_a_full_disk_is_named_and_the_text_is_given_back(client, article, sample, fill_disk):
    tab, text = Tab(client, article), sample("mr-story") * 5
    client.raise_request_exception = False
    assert client.get("/health/").json() == {"status": "ok"}
    fill_disk()
    pasted = client.post("/", {"text": text})
    answers = [pasted, tab.change(text=text), client.post("/api/articles", {"text": text}, "application/json")]
    assert [(answer.status_code, "is full" in answer.text) for answer in answers] == [(507, True)] * 3
    assert text.splitlines()[0] in pasted.text
    assert (client.get("/health/").status_code, client.get("/health/").json()) == (503, {"status": "disk full"})
    assert (client.get(article.get_absolute_url()).status_code, Article.objects.count()) == (200, 1)


def test_an_upload_that_fills_the_disk_does_not_keep_it_full(client, work, settings, tmp_path, monkeypatch):
    def fail(*arguments):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(disk, "_last_failure", float("-inf"))
    monkeypatch.setattr(TemporaryFileUploadHandler, "receive_data_chunk", fail)
    settings.FILE_UPLOAD_MAX_MEMORY_SIZE, settings.FILE_UPLOAD_TEMP_DIR = 0, tmp_path
    client.raise_request_exception = False
    answer = client.post("/collections/", {"file": SimpleUploadedFile("wire.csv", b"text")})
    assert (answer.status_code, list(tmp_path.glob("*.upload.*"))) == (507, [])


def test_a_workbook_that_finds_no_room_leaves_no_text_behind(tmp_path):
    (table := tmp_path / "wire.jsonl").write_bytes(generated.json_lines(generated.article(n, 8) for n in range(60)))
    (temporary := tmp_path / "temporary").mkdir()
    with Installation(TMPDIR=str(temporary)) as site:
        ended = site.run("summarize", table, "--jobs=1", "--format=xlsx", "--output=/dev/full")
    assert (ended.returncode, "cannot be written" in ended.stderr, list(temporary.iterdir())) == (1, True, [])


def test_a_first_start_on_a_full_disk_says_so_and_leaves_no_half_key(tmp_path, monkeypatch):
    def fail(*arguments, **options):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_text", fail)
    with pytest.raises(SystemExit, match="is full"):
        stored_secret(tmp_path / "secret_key", 50)
    assert list(tmp_path.iterdir()) == []


def test_a_worker_outlasts_redis_killed_in_mid_batch():
    port = free_port()
    with Installation(INDSUM_REDIS_URL=f"redis://127.0.0.1:{port}/0", INDSUM_BATCH_LEASE_SECONDS="2") as site:

        def start_redis():
            options = ["--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", str(site.folder)]
            server = site.start(program("redis-server"), *options)
            wait_for(lambda: is_listening(port))
            return server

        redis, (_, worker), editor = start_redis(), site.serve_and_work(), site.editor()
        batch = editor.upload(generated.json_lines(generated.article(number, 8) for number in range(800)))
        wait_for(lambda: site.progress(batch)[1])
        kill(redis)
        wait_for(lambda: "Redis is lost" in site.log.read_text() or worker.poll() is not None)
        assert editor.get("/health/").json() == {"status": "queue unavailable"}
        start_redis()
        assert (site.finish(batch), site.count("article")) == ("done", 800)
        assert (site.finish(editor.submit("/collections/1/summarize/")), worker.poll()) == ("done", None)
        worker.terminate()
        assert worker.wait(60) == 0


def test_gunicorns_caller_is_seen_to_hang_up(rf):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        request = rf.get("/", **{"gunicorn.socket": ours})
        assert is_connected(request)
        theirs.close()
        assert not is_connected(request)


def test_sqlite_opens_a_backup_by_a_network_path(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "ਬੈਕਅੱਪ #1 100%.backup")) as database:
        database.execute("PRAGMA user_version = 7")
    on_a_share = PureWindowsPath(f"/{path}")  # \\tmp\…, which Linux reads as /tmp/…
    assert on_a_share.drive.startswith("\\\\")
    with closing(sqlite3.connect(read_only_address(on_a_share), uri=True)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (7,)
    assert read_only_address(PureWindowsPath(r"C:\My copies\a")) == "file:///C:/My%20copies/a?mode=ro"


def test_wildcards_are_expanded_as_a_shell_would(tmp_path):
    (folder := tmp_path / "wire [1]").mkdir()
    for name in ("b.txt", "a.txt", "c.pdf"):
        (folder / name).touch()
    others = ["-", "https://news.example/?id=*", "*.missing"]
    assert expand_wildcards([f"{folder}/*.txt", *others]) == [f"{folder}/a.txt", f"{folder}/b.txt", *others]
