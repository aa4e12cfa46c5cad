"""Batches, done by the backend's real worker in this process."""

import errno
import io
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.core.management import call_command
from django.utils import timezone

from benchmarks import generated
from summarizer import tasks
from summarizer.engine import InputError, summarize
from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.engine.evaluation import build_report, score_article
from summarizer.engine.selection import Length
from summarizer.formats import read_text
from summarizer.models import Article, Batch, BatchRow, Profile, ReferenceSummary, StoredBrief, Upload
from summarizer.services.articles import storing as articles
from summarizer.services.batches import importing, leases, outcomes, uploads, work
from summarizer.services.batches import starting as batches
from summarizer.services.batches.results import report_of, results_table
from summarizer.services.drafts.settings import Settings
from summarizer.services.judging.profiles import use_profile
from summarizer.services.messages import DISK_FULL, translated
from summarizer.services.operating import disk

ROWS = [generated.article(number, sentences=8) for number in range(12)]
TWO_SENTENCES = Settings(Length("sentences", 2))


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    monkeypatch.setattr(leases, "ROWS_A_STEP", 5)


@pytest.fixture
def run(work):
    def run(batch):
        tasks.start(batch)
        work()
        batch.refresh_from_db()
        return batch

    return run


@pytest.fixture
def upload(work, desk):
    def upload(rows, name="Wire"):
        data = generated.json_lines(rows)
        return batches.create_import(uploads.stage(desk, "wire.jsonl", io.BytesIO(data), len(data)), name, None, "")

    return upload


@pytest.fixture
def collection(run, upload):
    return run(upload(ROWS)).collection


@pytest.fixture
def resume(work):
    """An hour later, when every lease has run out."""

    def resume(batch):
        earlier = timezone.now() - timedelta(hours=1)
        Batch.objects.update(last_active=earlier, leased_until=earlier)
        BatchRow.objects.update(leased_until=earlier)
        tasks.resume_stalled_batches()
        work()
        batch.refresh_from_db()
        return batch

    return resume


def table(batch):
    header, lines = results_table(batch)
    return [dict(zip(header, line, strict=True)) for line in lines]


def before_call(monkeypatch, module, name, action):
    """`action(number, *arguments)` runs before each call, counted from 1."""
    real, calls = getattr(module, name), []

    def wrapped(*arguments, **options):
        calls.append(arguments)
        action(len(calls), *arguments)
        return real(*arguments, **options)

    monkeypatch.setattr(module, name, wrapped)


def fail(quoting=""):
    raise ValueError(quoting)


def test_import_reports_bad_rows_and_keeps_the_rest(run, upload):
    batch = run(upload([ROWS[0], {"text": " "}, "no object", {**ROWS[1], "language": "x\0x"}, {"text": "1"}, ROWS[2]]))
    assert (batch.status, batch.done, batch.total) == ("done", 6, 6)
    assert batch.result == {"added": 2, "bad": 4, "references": 2}
    assert [row["row"] for row in table(batch) if row["error"]] == [2, 3, 4, 5]
    assert [article.revision.text for article in Article.objects.order_by("pk")] == [ROWS[0]["text"], ROWS[2]["text"]]
    assert not Upload.objects.exists()


def test_uploading_again_adds_only_what_is_new(run, upload, collection):
    another_reference = {**ROWS[0], "summary": ROWS[0]["title"]}
    batch = run(upload([*ROWS, another_reference, generated.article(50), generated.article(50)]))
    assert batch.result == {"added": 1, "known": 14, "references": 2, "known_references": 13}
    assert (collection.articles.count(), ReferenceSummary.objects.count()) == (13, 14)


def test_an_import_resumes_where_it_stopped(run, upload, resume, monkeypatch):
    before_call(monkeypatch, importing.SearchEntry, "store", lambda number, _: number == 2 and fail())
    batch = run(upload(ROWS))
    assert (batch.status, batch.done, Article.objects.count()) == ("running", 5, 5)
    assert resume(batch).result == {"added": 12, "references": 12}
    assert list(Article.objects.order_by("pk").values_list("source_id", flat=True)) == [row["id"] for row in ROWS]


def test_a_row_that_breaks_the_import_is_reported_and_not_logged(run, upload, monkeypatch, log):
    batch = upload(ROWS)
    before_call(monkeypatch, outcomes, "check_text", lambda number, copy, *_: number == 7 and fail(copy.text))
    run(batch)
    assert [(row["row"], row["error"]) for row in table(batch) if row["error"]] == [(7, leases.GAVE_UP)]
    assert Article.objects.count() == 11
    assert "ValueError" in log.getvalue()
    assert log.getvalue().isascii()


def test_a_file_that_is_no_collection_starts_no_batch(upload):
    with pytest.raises(InputError, match="no articles"):
        upload([])
    assert not Batch.objects.exists()


def test_summaries_are_the_engines(run, collection):
    batch = run(batches.create_summaries(collection, TWO_SENTENCES, "owner"))
    expected = [summarize(row["text"], title=row["title"], sentences=2).text for row in ROWS]
    assert (batch.status, batch.done, batch.total) == ("done", 12, 12)
    assert [row["summary"] for row in table(batch)] == expected
    assert [stored.text for stored in StoredBrief.objects.order_by("article")] == expected


def test_a_batch_takes_the_current_text_of_each_article_outside_the_bin(run, upload, collection):
    run(upload([{**ROWS[1], "summary 2": ROWS[1]["title"]}, {"text": ROWS[0]["text"]}]))  # two references, and none
    binned, revised, *rest = collection.articles.order_by("pk")
    articles.move_to_bin(binned, "")
    articles.revise_article(revised, articles.check_text(read_text(ROWS[3]["text"])), "", "news")
    current = list(enumerate((article.revision.pk for article in [revised, *rest]), 1))
    summaries = batches.create_summaries(collection, TWO_SENTENCES, "")
    evaluation = batches.create_evaluation(collection, False, "")
    assert (summaries.total, list(summaries.rows.values_list("number", "revision"))) == (12, current)
    assert (evaluation.total, list(evaluation.rows.values_list("number", "revision"))) == (11, current[:-1])


def test_the_report_is_the_engines_column_for_column(run, collection):
    batch = run(batches.create_evaluation(collection, False, ""))
    expected = build_report(score_article(row["text"], [row["summary"]], title=row["title"]) for row in ROWS)
    assert report_of(batch).rows == expected.rows
    methods = list(dict.fromkeys(line.method for line in expected.lines))
    assert [row["method"] for row in table(batch)] == methods * len(ROWS)


def test_an_evaluation_with_no_usable_row_fails(run, upload):
    collection = run(upload([{**ROWS[0], "summary": ROWS[0]["text"], "gold": "abstractive"}])).collection
    batch = run(batches.create_evaluation(collection, False, ""))
    assert batch.status == "failed"
    assert "same as its reference" in table(batch)[0]["error"]


def test_a_profile_is_fitted_and_used(run, collection):
    assert run(batches.create_training(collection, "House", "")).status == "done"
    profile = Profile.objects.get()
    assert profile.results["examples"] == 12
    run(batches.create_summaries(collection, Settings(Length(), profile=profile), ""))
    assert StoredBrief.objects.filter(profile_name="House").count() == 12


def test_fitting_again_makes_a_candidate_and_leaves_the_profile_in_use(run, upload, desk, collection):
    run(batches.create_training(collection, "House", ""))
    use_profile(desk, Profile.objects.get())
    before = Profile.objects.values("name", "in_use", "results").get()
    run(upload([generated.article(number, sentences=8) for number in range(12, 20)]))
    batch = run(batches.create_training(collection, "House", ""))
    old, new = Profile.objects.values("name", "in_use", "results")
    assert old == before
    assert (new["name"], new["in_use"], batch.result["name"]) == ("House (2)", False, "House (2)")


def test_too_few_references_fit_no_profile(run, upload):
    batch = run(batches.create_training(run(upload(ROWS[:3])).collection, "House", ""))
    assert "at least" in translated(batch.error)
    assert (batch.status, Profile.objects.count()) == ("failed", 0)


def test_upgrade_refits_an_outdated_profile_once(run, work, collection):
    run(batches.create_training(collection, "House", ""))
    fitted = Profile.objects.get()
    Profile.objects.update(analyser_version=ANALYSER_VERSION - 1, model=b"outdated", in_use=True)
    call_command("upgrade")
    call_command("upgrade")
    work()
    profile = Profile.objects.get(pk=fitted.pk)
    assert (profile.analyser_version, profile.in_use, profile.results) == (ANALYSER_VERSION, True, fitted.results)
    assert bytes(profile.model) != b"outdated"
    assert Batch.objects.filter(kind="train").count() == 2


def test_cancelling_keeps_what_is_finished_and_does_no_more(run, resume, collection, monkeypatch):
    batch = batches.create_summaries(collection, TWO_SENTENCES, "")
    before_call(monkeypatch, work, "analyze_revision", lambda number, _: number == 7 and batches.cancel(batch))
    resume(run(batch))
    assert (batch.status, batch.done, len(table(batch)), StoredBrief.objects.count()) == ("cancelled", 5, 5, 5)


def test_cancelling_an_import(run, upload, monkeypatch):
    batch = upload(ROWS)
    before_call(monkeypatch, outcomes, "check_text", lambda number, *_: number == 7 and batches.cancel(batch))
    assert (run(batch).status, Article.objects.count()) == ("cancelled", 5)


def test_a_cancelled_fit_leaves_no_profile(run, collection, monkeypatch):
    batch = batches.create_training(collection, "House", "")
    before_call(monkeypatch, work.profiles, "fit", lambda *_: batches.cancel(batch))
    assert (run(batch).status, Profile.objects.count()) == ("cancelled", 0)


def test_a_row_that_keeps_failing_is_reported_and_not_logged(run, collection, monkeypatch, log):
    def sabotage(number, revision):
        if number == 1 or revision.title == ROWS[6]["title"]:
            fail(revision.text)

    before_call(monkeypatch, work, "analyze_revision", sabotage)
    batch = run(batches.create_summaries(collection, TWO_SENTENCES, ""))
    assert (batch.status, batch.done, StoredBrief.objects.count()) == ("done", 12, 11)
    assert [(row["row"], row["error"]) for row in table(batch) if not row["summary"]] == [(7, leases.GAVE_UP)]
    assert log.getvalue().count("Row 7 of batch") == leases.MOST_ATTEMPTS
    assert log.getvalue().isascii()


def test_a_conclusion_that_keeps_failing_ends_the_batch(run, resume, collection, monkeypatch, log):
    monkeypatch.setattr(work.profiles, "fit", lambda *_: fail(ROWS[0]["text"]))
    batch = run(batches.create_training(collection, "House", ""))
    for _ in range(leases.MOST_ATTEMPTS):
        assert batch.status == "running"
        resume(batch)
    assert (batch.status, translated(batch.error)) == ("failed", leases.GAVE_UP)
    assert "ValueError" in log.getvalue()
    assert log.getvalue().isascii()


def no_room(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_full_disk_ends_a_batch_with_its_cause_and_blames_no_row(run, upload, collection, monkeypatch):
    monkeypatch.setattr(disk, "_last_failure", float("-inf"))
    started = [upload(ROWS, "Other"), batches.create_summaries(collection, TWO_SENTENCES, "")]
    monkeypatch.setattr(uploads, "TemporaryFile", no_room)
    monkeypatch.setattr(work, "_store_rows", no_room)
    for batch in map(run, started):
        assert (batch.status, translated(batch.error)) == ("failed", DISK_FULL)
        assert not batch.rows.filter(error__isnull=False).exists()


def test_an_upload_that_is_cut_short_leaves_nothing(desk):
    parts = iter([lambda: b"text", no_room])
    with pytest.raises(OSError, match="No space"):
        uploads.stage(desk, "a.csv", SimpleNamespace(read=lambda size: next(parts)()), 8)
    assert not Upload.objects.exists()


def test_a_slow_worker_whose_rows_were_taken_over_doubles_nothing(resume, collection, monkeypatch):
    batch = batches.create_summaries(collection, TWO_SENTENCES, "")

    def take_over(number, _):
        if number == 1:
            BatchRow.objects.update(leased_until=timezone.now())
            for _ in range(5):
                work.advance(batch.pk, tasks.start)

    before_call(monkeypatch, work, "analyze_revision", take_over)
    work.advance(batch.pk, tasks.start)
    assert (resume(batch).status, batch.done, StoredBrief.objects.count()) == ("done", 12, 12)


def test_work_from_before_a_restore_is_not_stored(collection, monkeypatch):
    batch = batches.create_summaries(collection, TWO_SENTENCES, "")
    before_call(monkeypatch, work, "analyze_revision", lambda *_: Batch.objects.update(created=timezone.now()))
    work.advance(batch.pk, lambda batch: None)
    assert not StoredBrief.objects.exists()


def test_an_article_deleted_in_mid_batch_is_left_out(run, collection, monkeypatch):
    def delete(number, revision):
        if number == 2:
            articles.move_to_bin(revision.article, "")
            articles.delete_for_good(Article.objects.all())

    before_call(monkeypatch, work, "analyze_revision", delete)
    batch = run(batches.create_summaries(collection, TWO_SENTENCES, ""))
    assert (batch.status, batch.done, batch.total, len(table(batch))) == ("done", 11, 11, 11)


def test_a_small_batch_does_not_wait_for_a_large_one(run, upload, collection):
    small = run(upload([generated.article(50)], "Small")).collection
    large = batches.create_summaries(collection, TWO_SENTENCES, "")
    for _ in range(3):  # as when it has looked stalled
        tasks.start(large)
    run(batches.create_summaries(small, TWO_SENTENCES, ""))
    made = list(StoredBrief.objects.order_by("pk").values_list("article__source_id", flat=True))
    assert made.index("50") == leases.ROWS_A_STEP


def test_a_batch_begun_while_the_queue_is_down_is_done_later(resume, collection, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(type(tasks.advance_batch.get_backend()), "enqueue", lambda *_: fail())
        batch = tasks.start(batches.create_summaries(collection, TWO_SENTENCES, ""))
    assert (resume(batch).status, batch.done) == ("done", 12)


def test_old_uploads_are_discarded_unless_being_imported(desk, upload):
    importing_now = upload(ROWS).options["upload"]
    uploads.stage(desk, "forgotten.csv", io.BytesIO(b"text"), 4)
    Upload.objects.update(created=timezone.now() - timedelta(days=2))
    recent = uploads.stage(desk, "recent.csv", io.BytesIO(b"text"), 4)
    uploads.discard_old_uploads()
    assert set(Upload.objects.values_list("pk", flat=True)) == {importing_now, recent.pk}
