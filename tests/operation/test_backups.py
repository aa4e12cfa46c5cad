import json
import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest

from benchmarks import generated
from benchmarks.installation import id_in
from benchmarks.servers import wait_for
from summarizer.services.operating.transfer import stored_models
from tests.operation.newsroom import PASSWORD, TOKEN

RELEASES = sorted(Path(__file__).with_name("releases").glob("*.sql"))
CONVERTED = {  # test_upgrading.py opens these
    "summarizer_article": {"status"},
    "summarizer_draft": {"marks", "earlier_marks", "is_edited", "text", "text_source", "text_version"},
}
NEWER = "INSERT INTO django_migrations (app, name, applied) VALUES ('summarizer', '9999_later', '2099-01-01')"


def rows_in(path):
    """By table. PostgreSQL may give back JSON keys and search terms in another order."""

    def plain(name, value):
        if name == "terms":
            return sorted(value.split())
        with suppress(ValueError):
            return json.loads(value) if isinstance(value, str) and name != "result" else value
        return value

    with closing(sqlite3.connect(path)) as database:
        database.row_factory = lambda cursor, row: {
            name: plain(name, value) for (name, *_), value in zip(cursor.description, row, strict=True)
        }
        present = {row["name"] for row in database.execute("SELECT name FROM sqlite_master")}
        tables = {model._meta.db_table for model in stored_models()} & present
        rows = {table: database.execute(f"SELECT rowid, * FROM {table} ORDER BY rowid").fetchall() for table in tables}
        for entry in rows["django_admin_log"]:
            kind = database.execute("SELECT model FROM django_content_type WHERE id = ?", [entry["content_type_id"]])
            entry["content_type_id"] = kind.fetchone()
    return rows


def edit(path, sql):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(sql)


def refusal(result):
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1), result.stderr
    return result.stderr


def check_newsroom_works(site):
    site.serve_and_work()
    editor = site.editor()
    editor.submit("/sign-in/", username="owner", password=PASSWORD)
    assert "ਯੋਜਨਾ ਮਨਜ਼ੂਰ ਹੋਈ।" in editor.get("/articles/1/").data.decode()  # the edited extract
    assert b'href="/articles/1/"' in editor.get("/library/", q="ਕਿਸਾਨ").data  # farmer
    assert b'href="/articles/1/"' not in editor.get("/library/", q="ਹਾਥੀ").data  # elephant
    wait_for(lambda: site.count("profile", "analyser_version > 0"))  # a dump has no model, and Compare uses it
    for page in ("/articles/1/history/", "/articles/2/compare/", "/summaries/1/", "/profiles/", "/batches/4/"):
        assert editor.get(page).status == 200, page
    assert editor.request("GET", "/api/articles", Authorization=f"Bearer {TOKEN}").status == 200
    assert site.finish("/batches/5/") == "done"  # it was running, and its task was never queued
    [(deleted,)] = site.query("SELECT max(id) + 1 FROM summarizer_article")
    pasted = editor.submit("/", text=generated.article(1)["text"])
    assert editor.get(pasted).status == 200  # by the desk's profile
    assert id_in(pasted) == deleted + 1  # the last was deleted, and its id is not given out again


def test_a_laptop_moves_to_a_server_and_back_whole(newsroom, backup, site, laptop):
    before, sealed = rows_in(newsroom.file), backup.read_bytes()
    assert [model for model in stored_models() if not before[model._meta.db_table]] == []
    assert "Articles: 15. Accounts: 1." in site.run("restore", backup).stderr
    site.run("backup", site.folder / "moved").check_returncode()
    laptop.run("restore", site.folder / "moved").check_returncode()

    before["summarizer_desk"][1]["index_version"] = before["summarizer_desk"][0]["index_version"]
    assert rows_in(laptop.file) == before
    assert laptop.query("SELECT seq FROM sqlite_sequence WHERE name = 'summarizer_article'") == [(16,)]
    assert backup.read_bytes() == sealed
    check_newsroom_works(site)


@pytest.mark.parametrize("dump", RELEASES, ids=lambda path: path.stem)
def test_every_releases_data_opens_whole(dump, site, tmp_path):
    edit(tmp_path / "old", f"BEGIN; {dump.read_text('utf-8')} COMMIT;")
    site.run("restore", tmp_path / "old").check_returncode()
    site.run("backup", tmp_path / "new").check_returncode()
    old, new = rows_in(tmp_path / "old"), rows_in(tmp_path / "new")
    for table, rows in old.items():
        for row, kept in zip(rows, new[table][: len(rows)], strict=True):
            same = row.keys() - {"index_version", "terms"}  # these follow the analyser
            same -= CONVERTED.get(table, set())
            assert {name: kept[name] for name in same} == {name: row[name] for name in same}, table
    check_newsroom_works(site)


def test_a_backup_is_private_and_holds_no_session(newsroom, backup):
    ((key,),) = newsroom.query("SELECT session_key FROM django_session")
    assert key.encode() not in backup.read_bytes()
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600


def test_backup_and_restore_while_the_server_runs(site, backup, tmp_path):
    site.serve()
    editor, pasted, stopping = site.editor(), [], []

    def keep_pasting():
        while not stopping and len(pasted) < 2000:
            pasted.append(editor.submit("/", text=generated.article(len(pasted))["text"]))

    with ThreadPoolExecutor(1) as pool:
        pasting = pool.submit(keep_pasting)
        earlier = wait_for(lambda: len(pasted))
        result = site.run("backup", tmp_path / "live")
        stopping.append(True)
        pasting.result()
    result.check_returncode()
    live = rows_in(tmp_path / "live")
    (count,) = {len(live[f"summarizer_{table}"]) for table in ("article", "revision", "draft", "event", "search")}
    assert count >= earlier

    assert "--replace" in refusal(site.run("restore", backup))
    assert site.count("article") == len(pasted)
    site.run("restore", backup, "--replace").check_returncode()
    assert editor.get("/articles/1/").headers["Location"].startswith("/sign-in/")
    editor.submit("/sign-in/", username="owner", password=PASSWORD)
    assert "ਯੋਜਨਾ ਮਨਜ਼ੂਰ ਹੋਈ।" in editor.get("/articles/1/").data.decode()

    (kept,) = (site.folder / "backups").iterdir()
    site.run("restore", kept, "--replace").check_returncode()
    assert site.count("article") == len(pasted)
    assert id_in(editor.submit("/", text=generated.article(0)["text"])) > max(len(pasted), 14)


def zero_a_page(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + bytes(4096) + data[12288:])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "No such file"),
        (lambda path: path.write_bytes(b""), "not an IndSum backup"),
        (lambda path: path.write_text("text,summary\n" * 20), "not an IndSum backup"),
        (lambda path: (path.unlink(), edit(path, "CREATE TABLE other (name)")), "not an IndSum backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:-5000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"128", b"129")), "damaged"),
        (lambda path: (edit(path, "VACUUM"), zero_a_page(path)), "damaged"),
        (lambda path: edit(path, "DELETE FROM summarizer_revision"), "damaged"),
        (lambda path: edit(path, "DROP TABLE summarizer_question"), "damaged"),
        (lambda path: edit(path, NEWER), "newer release"),
    ],
    ids=["missing", "empty", "text", "foreign", "cut", "a digit", "a page", "rows gone", "table gone", "newer"],
)
def test_a_bad_file_changes_nothing(newsroom, backup, laptop, tmp_path, spoil, cause):
    shutil.copy(backup, laptop.file)
    shutil.copy(backup, tmp_path / "bad")
    edit(laptop.file, "UPDATE summarizer_desk SET index_version = (SELECT max(index_version) FROM summarizer_desk)")
    before = rows_in(laptop.file)
    spoil(tmp_path / "bad")
    assert cause in refusal(laptop.run("restore", tmp_path / "bad", "--replace"))
    assert rows_in(laptop.file) == before
    assert not list(laptop.folder.glob(".indsum-*"))


def test_a_backup_writes_over_nothing_by_accident(newsroom, laptop, tmp_path):
    (path := tmp_path / "notes").write_text("mine")
    assert "--replace" in refusal(newsroom.run("backup", path))
    assert "Nothing is stored" in refusal(laptop.run("backup", path, "--replace"))
    assert "own files" in refusal(newsroom.run("backup", newsroom.file, "--replace"))
    assert "no folder" in refusal(newsroom.run("backup", tmp_path / "missing" / "backup"))
    assert path.read_text() == "mine"
    newsroom.run("backup", path, "--replace").check_returncode()
    assert len(rows_in(path)["summarizer_article"]) == 15


def test_an_earlier_database_is_copied_and_then_migrated(laptop, site):
    edit(laptop.file, f"BEGIN; {RELEASES[0].read_text('utf-8')} COMMIT;")
    edit(laptop.file, "UPDATE summarizer_desk SET index_version = 0; DELETE FROM summarizer_search")
    before = rows_in(laptop.file)
    told = laptop.run("upgrade").stderr
    (copy,) = (laptop.folder / "backups").iterdir()
    assert str(copy) in told
    assert rows_in(copy) == before
    assert laptop.count("search") == 13
    assert laptop.run("upgrade").stderr == ""

    site.run("restore", copy).check_returncode()
    assert site.count("search") == 13


def test_a_newer_database_is_refused(site):
    site.run("upgrade").check_returncode()
    site.query(NEWER)
    for command in (["serve", "--no-browser", "--port", str(site.port)], ["worker"]):
        assert "newer release" in refusal(site.run(*command))
