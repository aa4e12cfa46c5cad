"""Every row and file of an upload is imported or named with its cause, and the preview says which."""

import io
import re
import tempfile
from collections import Counter
from contextlib import contextmanager
from html import unescape
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.urls import reverse
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from summarizer import responses
from summarizer.engine import InputError
from summarizer.models import Article, Batch, Collection, ReferenceSummary
from summarizer.services.articles import storing as articles
from summarizer.services.batches import leases, starting, uploads, work
from summarizer.services.batches.results import results_table
from tests.formats.collections.makers import as_csv, as_jsonl, as_xlsx, with_hidden
from tests.formats.makers import zipped

# Onion prices fell. The dam is half full. Schools open on Monday.
TEXTS = [
    "कांद्याचे भाव आज पडले. शेतकरी नाराज आहेत.\nबाजार समिती उद्या बंद राहील.",
    "धरणातील साठा निम्म्यावर आला. शहरात मंगळवारी पाणी येणार नाही.",
    "शाळा सोमवारी सुरू होतील. पालकांनी मुलांना वेळेत पाठवावे.",
]
FIRST, SECOND, THIRD = "कांद्याचे भाव आज पडले.", "शेतकरी नाराज आहेत.", "बाजार समिती उद्या बंद राहील."
NO_ARTICLES = ["", "!!!", "N/A", "#REF!"]
NO_SUMMARIES = ["-", "N/A", "Onions are cheap."]


def finish(batch):
    while batch.status == "running":
        work.advance(batch.pk, queue_step=lambda batch: None)
        batch.refresh_from_db()
    return batch


@pytest.fixture
def take_in(desk):
    """Gives the preview's counts, having checked that they are the import's."""

    def take_in(data, name="desk.csv"):
        upload = uploads.stage(desk, name, io.BytesIO(data), len(data))
        foreseen = uploads.preview(upload, None, "Desk").counts
        assert finish(starting.create_import(upload, "Desk", None, "")).result == foreseen
        return foreseen

    return take_in


@pytest.fixture
def upload(client, desk):
    return lambda name, data: client.post("/collections/", {"file": SimpleUploadedFile(name, data)}, follow=True)


def stored():
    return list(ReferenceSummary.objects.values_list("author", "text"))


def imported_rows():
    header, lines = results_table(Batch.objects.first())
    return [dict(zip(header, line, strict=True)) for line in lines]


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def as_zip(rows):
    files = {}
    for n, (text, *summaries) in enumerate(rows):
        files[f"articles/{n}.txt"] = text
        files |= {f"summaries/{who}/{n}.txt": one for who, one in zip(("asha", "ravi"), summaries, strict=True) if one}
    return zipped(files)


HEADER = ["text", "Summary by Asha", "Summary by Ravi", "id"]
WRITERS = {
    "a.csv": lambda rows: as_csv([HEADER, *([*row, n] for n, row in enumerate(rows))]),
    "a.tsv": lambda rows: as_csv([HEADER, *([*row, n] for n, row in enumerate(rows))], "\t"),
    "a.xlsx": lambda rows: as_xlsx([HEADER, *([*row, n] for n, row in enumerate(rows))]),
    "a.jsonl": lambda rows: as_jsonl(*(dict(zip(HEADER, [*row, n], strict=True)) for n, row in enumerate(rows))),
    "a.zip": as_zip,
}
summaries = st.sampled_from([FIRST, SECOND, THIRD, "", *NO_SUMMARIES])
tables = st.lists(st.tuples(st.sampled_from(TEXTS * 2 + NO_ARTICLES[:3]), summaries, summaries), min_size=1, max_size=7)


@settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from(list(WRITERS)), tables, st.booleans()), min_size=1, max_size=3))
def test_every_row_and_file_is_imported_or_named_as_the_preview_said(take_in, monkeypatch, files):
    monkeypatch.setattr(leases, "ROWS_A_STEP", 2)
    with undone():
        for name, rows, then_bin in files:
            if not any(row[0] in TEXTS for row in rows):
                before = Batch.objects.count(), Collection.objects.count()
                with pytest.raises(InputError, match="No row can be imported"):
                    take_in(WRITERS[name](rows), name)
                assert (Batch.objects.count(), Collection.objects.count()) == before
                continue
            binned = {article.revision.text for article in Article.objects.exclude(binned=None)}
            before = Counter(articles=Article.objects.count(), references=ReferenceSummary.objects.count())
            counts = take_in(WRITERS[name](rows), name)
            assert Article.objects.count() == before["articles"] + counts["added"]
            assert ReferenceSummary.objects.count() == before["references"] + counts["references"]
            assert sum(counts[status] for status in ("added", "known", "binned", "bad")) == len(rows)
            for (text, *given_summaries), reported in zip(rows, imported_rows(), strict=True):
                assert bool(reported["error"]) == (text not in TEXTS or text in binned)
                for author, summary in zip(("Asha", "Ravi"), given_summaries, strict=True):
                    if summary and reported["error"]:
                        assert name != "a.zip" or author.lower() in reported["left_out"]
                    elif summary in NO_SUMMARIES:
                        assert author.lower() in reported["left_out"].lower()
                        assert author.lower() in reported["notices"].lower()
                    elif summary:
                        kept = ReferenceSummary.objects.filter(article=reported["article"], author=author)
                        assert kept.filter(text=summary, revision__text=text).exists()
            if then_bin:
                articles.move_to_bin(Article.objects.first(), "")


def test_three_experts_are_ticked_and_each_is_an_author(client, upload):
    asked = upload("a.csv", as_csv([["text", "Expert 1", "Expert 2", "Expert 3"], [TEXTS[0], FIRST, SECOND, THIRD]]))
    assert asked.text.count('type="checkbox" name="column-reference"') == 4
    url = f"{asked.request['PATH_INFO']}?column-reference=1&column-reference=2&column-reference=3"
    client.post(url, {"name": "Desk"})
    finish(Batch.objects.get())
    assert stored() == [("Expert 1", FIRST), ("Expert 2", SECOND), ("Expert 3", THIRD)]


def test_a_corrected_summary_replaces_its_own_and_no_other(client, take_in):
    take_in(as_csv([["text", "summary", "Summary 2"], [TEXTS[0], FIRST, SECOND]]))
    client.post(reverse("add-reference", args=[Article.objects.get().pk]), {"text": THIRD})
    counts = take_in(as_csv([["text", "summary", "Summary 2"], [TEXTS[0], f"{FIRST} {THIRD}", SECOND]]))
    assert counts == {"known": 1, "corrected": 1, "known_references": 1}
    assert stored() == [("", f"{FIRST} {THIRD}"), ("Summary 2", SECOND), ("", THIRD)]
    assert len(ReferenceSummary.objects.first().spans) == 2
    assert imported_rows()[0]["replaced"] == FIRST
    assert FIRST in client.get(Batch.objects.first().get_absolute_url()).text


def test_what_an_earlier_version_imported_is_known_and_can_be_corrected(client, take_in):
    header = ["text", "Summary by Asha", "Summary 2"]
    take_in(as_csv([header, [TEXTS[0], FIRST, SECOND], [TEXTS[1]]]))
    client.post(reverse("add-reference", args=[Article.objects.latest("pk").pk]), {"text": FIRST, "author": "Asha"})
    ReferenceSummary.objects.update(imported_by=None, file_author="", file_digest="")
    ReferenceSummary.objects.filter(author="Summary 2").update(author="")
    import_module("summarizer.migrations.0010_judging").mark_imported(apps, SimpleNamespace(connection=connection))
    take_in(as_csv([map(str.upper, header), [TEXTS[0], THIRD, SECOND], [TEXTS[1], THIRD, ""]]))
    assert stored() == [("Asha", THIRD), ("", SECOND), ("Asha", FIRST), ("ASHA", THIRD)]


def test_the_same_file_again_undoes_no_edit_made_in_the_app(client, take_in):
    take_in(data := as_csv([["text", "summary"], [TEXTS[0], FIRST]]))
    client.post(reverse("edit-reference", args=[ReferenceSummary.objects.get().pk]), {"text": SECOND, "author": "Asha"})
    take_in(data)
    assert stored() == [("Asha", SECOND)]


def test_an_article_in_the_bin_is_said_to_be_there(upload, take_in):
    take_in(data := as_csv([["text", "summary"], [TEXTS[0], FIRST]]))
    articles.move_to_bin(Article.objects.get(), "")
    page = upload("Desk.csv", data).text
    assert "has this article in the bin" in page
    assert "Already there: 0" in page


@pytest.mark.parametrize(("gold", "is_hidden"), [("headline", True), ("extractive", False), ("", False)])
def test_the_gold_column_is_kept_and_never_guessed(take_in, gold, is_hidden):
    take_in(as_csv([["text", "summary", "gold"], [TEXTS[0], FIRST, gold]]))
    assert ReferenceSummary.objects.get().stated_kind == gold
    assert finish(starting.create_evaluation(Collection.objects.get(), False, "")).result["hidden"] == is_hidden


def test_the_preview_and_the_result_name_every_file_and_back_leads_somewhere(client, upload):
    files = {"articles/onion.txt": TEXTS[0], "summaries/onion.txt": FIRST, "articles/onion highlights.txt": TEXTS[1]}
    files |= {"articles/empty.txt": "!!!", "summaries/empty.txt": FIRST, "summaries/lost.txt": FIRST, "a.jpg": "x"}
    preview = upload("desk.zip", zipped(files))
    result = client.post(preview.request["PATH_INFO"], {"name": "Desk"}).url
    finish(Batch.objects.get())
    for page in (preview.text, client.get(result).text):
        assert [name for name in files if name not in page] == []
    assert f'href="{result}"' in client.get(preview.request["PATH_INFO"]).text


def test_a_file_with_no_good_row_makes_no_collection(client, upload):
    preview = upload("a.csv", as_csv([["text", "summary"], ["!!!", FIRST]]))
    assert ">Import<" not in preview.text
    assert client.post(preview.request["PATH_INFO"], {"name": "Desk"}).status_code == 400
    assert not Collection.objects.exists()


def test_the_previews_sheet_is_the_one_imported(client, upload):
    preview = upload("a.xlsx", as_xlsx([["text", "summary"], [TEXTS[0], FIRST]], [["text"], [TEXTS[1]]]))
    assert 'href="?column-sheet=1&amp;name=a"' in preview.text
    client.post(f"{preview.request['PATH_INFO']}?column-sheet=1", {"name": "Desk"})
    finish(Batch.objects.get())
    assert Article.objects.get().revision.text == TEXTS[1]


@pytest.mark.parametrize("name", WRITERS)
def test_a_file_read_in_part_is_closed_and_never_has_a_name_in_the_temp_folder(desk, monkeypatch, tmp_path, name):
    opened, real = [], tempfile.TemporaryFile
    monkeypatch.setattr(uploads, "TemporaryFile", lambda: opened.append(real(dir=tmp_path)) or opened[0])
    data = WRITERS[name]([(text, FIRST, "") for text in TEXTS])
    with uploads.rows_of(uploads.stage(desk, name, io.BytesIO(data), len(data)), None) as (rows, total):
        assert (next(rows).text, total, list(Path(tmp_path).iterdir())) == (TEXTS[0], 3, [])
    assert (opened[0].closed, list(rows)) == (True, [])


@pytest.mark.parametrize(("stated", "length"), [("", "2 sentences"), ("3", "3 sentences")])
def test_the_reports_link_opens_compare_on_the_reports_score(client, take_in, stated, length):
    table = [["text", "summary", "Summary 2", "sentences"], [TEXTS[0], THIRD, f"{FIRST} {SECOND}", stated]]
    take_in(as_csv(table))
    report = client.get(finish(starting.create_evaluation(Collection.objects.get(), False, "")).get_absolute_url())
    page = client.get(unescape(re.search(r'href="([^"]*/compare/[^"]*)"', report.text)[1]))
    mean = dict(page.context["score_rows"])["Mean"]["rouge1"]
    assert (page.context["length"], mean) == (length, pytest.approx(report.context["report"].worst[0].score, abs=1e-5))


def test_a_download_keeps_its_name_where_temporary_files_have_one(client, take_in, monkeypatch):
    monkeypatch.setattr(responses, "TemporaryFile", tempfile.NamedTemporaryFile)  # as on Windows
    take_in(as_csv([["text", "summary"], [TEXTS[0], FIRST]]))
    batch = finish(starting.create_evaluation(Collection.objects.get(), True, ""))
    download = client.get(reverse("batch-report", args=[batch.pk, "csv"]))
    assert download["Content-Disposition"] == 'attachment; filename="Desk-report-stemmed.csv"'
    assert b"rouge1" in download.getvalue()


def test_a_batch_that_went_with_its_collection_is_no_longer_shown_running(client, take_in):
    take_in(as_csv([["text", "summary"], [TEXTS[0], FIRST]]))
    url = starting.create_evaluation(Collection.objects.get(), False, "").get_absolute_url()
    assert "<progress" in client.get(url, headers={"HX-Request": "true"}).text
    client.post(reverse("delete-collection", args=[Collection.objects.get().pk]))
    assert client.get(url, headers={"HX-Request": "true"})["HX-Refresh"] == "true"


def test_the_preview_names_a_hidden_column_though_no_row_is_good(upload):
    assert (
        "Column 2 (“summary”) is hidden"
        in upload("a.xlsx", with_hidden("B:B", [["text", "summary"], ["!!!", FIRST]])).text
    )
