"""Fills the installation in INDSUM_DATA_DIR with rows of every kind, made from the bundled samples.

A release that changes what is stored adds its own dump, and leaves the earlier ones as they are:

INDSUM_DATA_DIR=$(mktemp -d) python -m tests.operation.newsroom tests/operation/releases/VERSION.sql
"""

import io
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import django

from benchmarks import generated

PASSWORD = "a long enough phrase"
TOKEN = "indsum_only-for-tests"


def fill():
    from django.conf import settings
    from django.contrib.admin.models import CHANGE, LogEntry
    from django.core.management import call_command
    from django.test import Client

    from summarizer import models
    from summarizer.engine.selection import Length
    from summarizer.engine.training import FEWEST_EXAMPLES
    from summarizer.formats import read_text
    from summarizer.services.articles import storing as articles
    from summarizer.services.batches import starting as batches
    from summarizer.services.batches import uploads, work
    from summarizer.services.briefs.publishing import Seen, publish
    from summarizer.services.bulletins import editions
    from summarizer.services.bulletins.arranging import create_bulletin
    from summarizer.services.drafts.changing import Change, change_draft
    from summarizer.services.drafts.marks import Kind, Mark
    from summarizer.services.drafts.settings import Settings
    from summarizer.services.drafts.slots import choose_slot
    from summarizer.services.drafts.touches import Hand
    from summarizer.services.drafts.workspace import document_of
    from summarizer.services.judging import profiles, trials
    from summarizer.services.merging.combining import merge_articles
    from summarizer.services.operating import accounts

    def stage(rows):
        data = generated.json_lines(rows)
        return uploads.stage(desk, "wire.jsonl", io.BytesIO(data), len(data))

    def finish(batch):
        work.advance(batch.pk, queue_step=lambda batch: None)
        batch.refresh_from_db()
        assert batch.status == "done"
        return batch

    def add(to, sample):
        text = (settings.ASSETS_DIR / "fixtures" / "samples" / f"{sample}.txt").read_text("utf-8")
        return articles.add_article(to, articles.check_text(read_text(text)), "owner")

    call_command("upgrade")
    desk, owner = models.Desk.first(), accounts.add_account("owner", PASSWORD)
    models.ApiToken.objects.create(desk=desk, user=owner, name="CMS", digest=accounts._digest(TOKEN))
    Client().force_login(owner)

    article = add(desk, "pa-news")
    last = document_of(article).sentences[-1].span
    change = Change(
        0, length=Length("sentences", 4), marks=(Mark(Kind.KEEP, *last),), text="ਯੋਜਨਾ ਮਨਜ਼ੂਰ ਹੋਈ।"
    )  # plan approved
    seen = Seen(change_draft(article, change, Hand("owner")).workspace.digest)
    publish(article, seen, models.StoredBrief.Occasion.APPROVED, Hand("owner"))
    choose_slot(article, 0, "owner")
    bulletin = create_bulletin(desk, [article], "owner")
    editions.publish(bulletin, editions.proof_of(bulletin).digest, models.StoredBrief.Occasion.SAVED, "owner")
    models.Question.objects.create(desk=desk, article=article, text="ਕਦੋਂ?", passage="1 ਮਈ")  # when? 1 May
    LogEntry.objects.log_actions(owner.pk, [article], CHANGE)

    merge_articles([add(desk, "pa-page"), article], "owner")

    wire = [generated.article(number, sentences=4) for number in range(FEWEST_EXAMPLES)]
    collection = finish(batches.create_import(stage([*wire, {"text": ""}]), "Wire", None, "owner")).collection
    finish(batches.create_training(collection, "House style", "owner"))
    profiles.use_profile(desk, models.Profile.objects.get())
    single = finish(batches.create_import(stage([generated.article(99, 4)]), "Single", None, "owner")).collection
    finish(batches.create_evaluation(single, False, "owner"))
    trial = trials.start_trial(single, Settings(Length()), Settings(Length(), "lead"), "owner")
    trials.answer(trials.next_judgement(trial, "owner"), [trials.Verdict(True), trials.Verdict(False)], "owner")
    batches.create_summaries(single, Settings(Length()), "owner")  # left running
    stage(wire[:1])

    sport = models.Desk.objects.create(name="Sport")
    articles.move_to_bin(add(sport, "en-news"), "owner")
    articles.move_to_bin(deleted := add(sport, "mr-news"), "owner")
    articles.delete_for_good(models.Article.objects.filter(pk=deleted.pk))


def dump(database, path):
    """FTS5 makes its own shadow tables, and sqlite3's iterdump would make them a second time."""
    with closing(sqlite3.connect(database)) as source:
        # A model is 400 kB. Marked as an earlier analyser's, the profile is fitted again instead.
        source.execute("UPDATE summarizer_profile SET model = x'', analyser_version = 0")
        made = source.execute("SELECT type, name, sql FROM sqlite_master WHERE name NOT GLOB 'summarizer_search_*'")
        made = made.fetchall()
        lines = [sql for _, name, sql in made if sql and name != "sqlite_sequence"]
        tables = [
            name for kind, name, _ in made if kind == "table" and name not in ("django_session", "auth_permission")
        ]
        for table in sorted(tables, key=lambda name: name == "sqlite_sequence"):
            columns = [f'"{column[1]}"' for column in source.execute(f"PRAGMA table_info({table})")]
            columns += ["rowid"] * (table == "summarizer_search")
            values = " || ',' || ".join(f"quote({column})" for column in columns)
            if rows := ",\n".join(f"({row})" for (row,) in source.execute(f"SELECT {values} FROM {table}")):
                lines += [f"DELETE FROM {table}"] * (table == "sqlite_sequence")
                lines.append(f"INSERT INTO {table} ({', '.join(columns)}) VALUES\n{rows}")
    path.write_text("".join(f"{line};\n" for line in lines), "utf-8")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "indsum_site.settings"
    django.setup()
    fill()
    if sys.argv[1:]:
        dump(Path(os.environ["INDSUM_DATA_DIR"], "indsum.sqlite3"), Path(sys.argv[1]))
