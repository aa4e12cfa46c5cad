"""What "Delete for good" leaves in the bytes of the database and of later backups."""

import os
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.management import call_command
from django.db import connection

from benchmarks import generated
from summarizer.models import Article, Batch, Collection, PendingErasure, ReferenceSummary, SearchEntry
from summarizer.services.articles import storing as articles
from summarizer.services.batches import starting
from summarizer.services.operating import backups, erasing
from summarizer.tasks import start

# The index stores only what a term adds to the one before it, so it is their ends that are looked for.
TEXT = "Zqxjvwk named in the case\n\n" + "Police rang Zqxjvwk on 9876501234 about the case. He did not answer. " * 90
TRACES = [b"qxjvwk", b"76501234", b"Wbkzzq"]


def traces_in(*paths):
    return [trace for trace in TRACES for path in paths if trace in path.read_bytes()]


def database_files():
    if connection.vendor == "sqlite":
        file = Path(connection.settings_dict["NAME"])
        return list(file.parent.glob(f"{file.name}*"))
    with connection.cursor() as cursor:
        cursor.execute("CHECKPOINT")
        cursor.execute(
            "SELECT current_setting('data_directory'), oid FROM pg_database WHERE datname = current_database()"
        )
        folder, number = cursor.fetchone()
    return list(Path(folder, "base", str(number)).iterdir())


def traces_in_the_database():
    """Read by another process: closing the file here would drop SQLite's locks on it."""
    data = subprocess.run(["cat", *database_files()], capture_output=True).stdout
    return [trace for trace in TRACES if trace in data]


@pytest.fixture
def doomed(work, owner, add):
    """In the bin, among others, and named in a report and in the admin's log."""
    others = [add(generated.article(number)["text"]) for number in range(20)]
    article, collection = add(TEXT), Collection.objects.create(desk=owner.desk, name="Wire")
    for one in (others[0], article):
        Article.objects.filter(pk=one.pk).update(collection=collection)
        reference = ReferenceSummary.objects.create(
            desk=one.desk, article=one, revision=one.revision, text=one.label, author="Wbkzzq" * (one is article)
        )
        for row in (one, reference):
            LogEntry.objects.log_actions(owner.user.pk, [row], CHANGE)
    start(starting.create_evaluation(collection, False, "owner"))
    work()
    articles.move_to_bin(article, "owner")
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")
    assert traces_in_the_database() == TRACES
    return Article.objects.filter(pk=article.pk)


def test_nothing_is_left_in_the_database_or_a_backup(doomed, owner, tmp_path):
    articles.delete_for_good(doomed)
    assert traces_in_the_database() == []
    backups.back_up(tmp_path / "later")
    assert traces_in(tmp_path / "later") == []
    assert not PendingErasure.objects.exists()
    assert (LogEntry.objects.count(), SearchEntry.objects.count()) == (2, 20)
    assert len(Batch.objects.get().result["worst"]) == 1
    assert owner.get(Batch.objects.get().get_absolute_url()).status_code == 200


def test_what_an_earlier_release_deleted_is_in_no_backup_and_goes_with_the_upgrade(doomed, tmp_path):
    if connection.vendor == "sqlite":
        connection.cursor().execute("PRAGMA secure_delete = OFF")
    doomed.delete()
    assert traces_in_the_database() == TRACES
    backups.back_up(tmp_path / "later")
    assert traces_in(tmp_path / "later") == []
    PendingErasure.objects.create()  # as the migration does
    call_command("upgrade")
    assert traces_in_the_database() == []


def test_an_earlier_releases_file_is_erased_when_it_is_migrated(laptop):
    dump = Path(__file__).with_name("releases") / "0.1.0.sql"
    with closing(sqlite3.connect(laptop.file, isolation_level=None)) as database:
        database.executescript(f"PRAGMA secure_delete = OFF; BEGIN; {dump.read_text('utf-8')} COMMIT;")
        database.execute("INSERT INTO summarizer_search (rowid, terms) VALUES (14, 'enzqxjvwk en9876501234')")
        database.execute("DELETE FROM summarizer_search WHERE rowid = 14")
    assert traces_in(laptop.file)
    laptop.run("upgrade").check_returncode()
    assert traces_in(*laptop.folder.rglob("*.sqlite3*")) == []


def test_a_large_database_is_rewritten_later(doomed, monkeypatch):
    monkeypatch.setattr(erasing, "_QUICK_TO_REWRITE", 0)
    articles.delete_for_good(doomed)
    assert PendingErasure.objects.exists()
    call_command("upgrade")
    assert (PendingErasure.objects.exists(), traces_in_the_database()) == (False, [])


def test_a_long_read_puts_the_rewriting_off_and_fails_nothing(doomed, monkeypatch):
    monkeypatch.setattr(erasing, "_PATIENCE", 1)
    with closing(connection.copy()) as other, other.cursor() as reader:
        reader.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        reader.execute("SELECT count(*) FROM summarizer_article")
        articles.delete_for_good(doomed)
        assert (doomed.exists(), PendingErasure.objects.exists()) == (False, True)
        reader.execute("ROLLBACK")
    erasing.erase_deleted()
    assert (PendingErasure.objects.exists(), traces_in_the_database()) == (False, [])


def test_copies_are_kept_for_thirty_days(laptop, backup):
    (folder := laptop.folder / "backups").mkdir()
    ages = {
        "before-upgrade-2020-01-01-090000-000000.sqlite3": 31,
        "before-restore-2020-01-01-090000-000000.sqlite3": 31,
        "before-restore-2020-01-03-090000-000000.sqlite3": 29,
        "mine.sqlite3": 400,
    }
    for name, days in ages.items():
        (folder / name).write_bytes(backup.read_bytes())
        os.utime(folder / name, (time.time() - days * 24 * 3600,) * 2)
    laptop.run("restore", folder / next(iter(ages))).check_returncode()
    assert len(list(folder.iterdir())) == 4
    laptop.run("upgrade").check_returncode()
    assert {path.name for path in folder.iterdir()} == {name for name, days in ages.items() if days != 31}
