"""Drafts, summaries and approvals that 0.2.0 stored, beside what it showed of them. Its own code wrote both files."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

STORED = Path(__file__).parent / "releases" / "worked" / "0.2.0.sql"
SHOWN = json.loads(STORED.with_suffix(".json").read_text("utf-8"))


@pytest.fixture(params=["data folder", "backup"])
def upgraded(request, site, laptop, tmp_path):
    is_backup = request.param == "backup"
    with closing(sqlite3.connect(tmp_path / "old" if is_backup else laptop.file)) as database:
        database.executescript(f"BEGIN; {STORED.read_text('utf-8')} COMMIT;")
    if is_backup:
        site.run("restore", tmp_path / "old").check_returncode()
    installation = site if is_backup else laptop
    installation.serve()
    return installation.editor()


def test_everything_reads_as_it_did(upgraded):
    def export(summary, format):
        return upgraded.get(f"/api/summaries/{summary}/export", format=format).data.decode()

    for pk, (status, text) in SHOWN["extracts"].items():
        assert upgraded.get(f"/api/articles/{pk}").json()["status"] == status
        assert upgraded.get(f"/api/articles/{pk}/extract").json()["text"] == text
        assert upgraded.get(f"/articles/{pk}/").status == upgraded.get(f"/articles/{pk}/history/").status == 200
    for pk, text in SHOWN["summaries"].items():
        assert export(pk, "plain") == text

    joined, page, edited = 2, 3, 4
    spans = upgraded.get(f"/api/summaries/{joined}").json()["spans"]
    assert export(joined, "bullets").count("•") == len(spans)
    assert "headlines" not in json.loads(export(joined, "ninjs"))
    assert export(page, "markdown").count("# ") == 3
    assert export(edited, "whatsapp").startswith("*पाणी कपात जाहीर*\n")  # water cut announced

    upgraded.submit("/articles/1/change/", version=3, undo=3)  # it had dropped the headline
    assert upgraded.get("/api/articles/1/extract").json()["sentences"][0]["role"] == "headline"
    upgraded.submit("/articles/3/change/", version=0, is_edited="false")
    (replaced,) = upgraded.get("/api/summaries", occasion="replaced").json()["items"]
    assert (replaced["editor"], replaced["text"]) == ("night", SHOWN["extracts"]["3"][1])
