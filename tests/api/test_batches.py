import csv
import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import load_workbook

from summarizer.engine import analyze, summarize
from summarizer.models import Batch, Collection, Profile, Upload
from summarizer.services.judging.profiles import use_profile
from tests.formats import sites
from tests.formats.makers import zipped


@pytest.fixture
def collection(api, rows, work):
    pk = api.upload(rows)["collection"]
    work()
    return f"/collections/{pk}"


def download(api, path):
    response = api.send("GET", path)
    assert response.status_code == 200
    return response.getvalue()


def test_an_import_counts_its_rows_and_pages_its_errors(api, rows, work):
    batch = api.upload([{"text": "?!"}, *rows, rows[0], {"text": ""}])
    assert (batch["kind"], batch["status"], batch["editor"]) == ("import", "running", "owner")
    work()
    done = api.get(f"/batches/{batch['id']}")
    assert (done["status"], done["done"], done["failed_rows"]) == ("done", 6, 2)
    assert done["imported"] == {
        "added": 3,
        "known": 1,
        "bad": 2,
        "references": 3,
        "known_references": 1,
    } | dict.fromkeys(["binned", "corrected", "left_out"], 0)
    first = api.get(f"/batches/{batch['id']}/errors", limit=1)
    second = api.get(f"/batches/{batch['id']}/errors", cursor=first["next_cursor"])
    assert [(error["row"], error["article"]) for error in first["items"] + second["items"]] == [(1, None), (6, None)]
    assert "no article text" in second["items"][0]["message"]
    assert [(one["name"], one["articles"]) for one in api.get("/collections")["items"]] == [("monday", 3)]


def test_an_unreadable_file_is_refused_at_once_and_leaves_nothing(api):
    assert "not a collection" in api.upload("%PDF-1.7", "monday.pdf", 400)
    api.upload("", "monday.csv", 400)
    assert not any(model.objects.exists() for model in (Upload, Collection, Batch))


def test_doubtful_columns_are_listed_and_can_be_named(api, rows, work):
    table = io.StringIO()
    csv.writer(table).writerows([["alpha", "beta"], *([row["summary"], row["text"]] for row in rows)])
    assert "2 “beta”" in api.upload(table.getvalue(), "monday.csv", 400)
    assert "no column 3" in api.upload(table.getvalue(), "monday.csv", 400, columns="text=3")
    api.upload(table.getvalue(), "monday.csv", columns="text=2,reference=1,title=0")
    work()
    newest = f"/articles/{api.get('/articles')['items'][0]['id']}"
    assert api.get(newest)["text"] == rows[-1]["text"].strip()
    assert api.get(f"{newest}/references")["items"][0]["text"] == rows[-1]["summary"]


def test_summaries_come_in_each_table_format(api, collection, rows, work):
    path = f"/batches/{api.post(f'{collection}/summarize', 202, sentences=2, method='textrank')['id']}"
    assert (api.get(path)["done"], api.get(path)["total"]) == (0, 3)
    api.get(f"{path}/results", 409)
    work()
    expected = [summarize(row["text"], sentences=2, method="textrank").text for row in rows]
    assert [json.loads(line)["summary"] for line in download(api, f"{path}/results").splitlines()] == expected
    table = io.StringIO(download(api, f"{path}/results?format=csv").decode("utf-8-sig"))
    assert [row["summary"] for row in csv.DictReader(table)] == expected
    header, *lines = load_workbook(io.BytesIO(download(api, f"{path}/results?format=xlsx"))).active.values
    assert [line[header.index("summary")] for line in lines] == expected
    api.get(f"{path}/report", 409)


def test_a_failed_row_names_its_article(api, collection, work):
    batch = api.post(f"{collection}/summarize", 202)["id"]
    Batch.objects.get(pk=batch).rows.filter(number=3).update(attempts=99)
    work()
    [error] = api.get(f"/batches/{batch}/errors")["items"]
    assert (error["row"], error["article"]) == (3, api.get("/articles")["items"][0]["id"])


def test_cancelling(api, collection, work):
    batch = api.post(f"{collection}/summarize", 202)["id"]
    assert api.post(f"/batches/{batch}/cancel")["status"] == "cancelled"
    work()
    assert [one["id"] for one in api.get("/batches", status="cancelled")["items"]] == [batch]
    assert api.get("/summaries")["items"] == []
    api.get(f"/batches/{batch}/results", 409)
    assert download(api, f"/batches/{batch}/results?partial=true") == b""


def test_an_evaluation_has_its_report(api, collection, work):
    batch = api.post(f"{collection}/evaluate", 202, stemmed=True)["id"]
    api.get(f"/batches/{batch}/report", 409)
    work()
    stored = Batch.objects.get(pk=batch)
    assert stored.options["stemmed"]
    assert api.get(f"/batches/{batch}/report") == stored.result
    assert len(download(api, f"/batches/{batch}/report?format=jsonl").splitlines()) == len(stored.result["lines"])


def test_a_batch_that_fails_says_why(api, collection, work):
    batch = api.post(f"{collection}/train", 202)["id"]
    work()
    failed = api.get(f"/batches/{batch}")
    assert failed["status"] == "failed"
    assert "10" in failed["error"]  # the fewest articles that a profile needs


def test_a_fitted_profile_is_listed_and_used(api, desk, text, work):
    sentences = [sentence.text for sentence in analyze(text).sentences[1:]]
    turned = [sentences[n:] + sentences[:n] for n in range(12)]
    collection = api.upload([{"text": " ".join(one), "summary": one[-1]} for one in turned])["collection"]
    work()
    api.post(f"/collections/{collection}/train", 202, name="Endings")
    work()
    [listed], profile = api.get("/profiles")["items"], Profile.objects.get()
    assert (listed["name"], listed["examples"], listed["is_outdated"]) == ("Endings", 12, False)

    def used(**options):
        answer = api.post("/summarize", text=text, ranking=True, **options)
        return answer["profile"], [one["score"] for one in answer["ranking"]]

    shipped = used()
    fitted = profile.pk, [one.score for one in summarize(text, profile=bytes(profile.model)).ranking]
    assert used(profile=profile.pk) == fitted
    assert fitted[1] != shipped[1]
    use_profile(desk, profile)
    assert (used(), used(profile=None), used(method="lead")[0]) == (fitted, shipped, None)
    assert "Leave out one" in api.post("/summarize", 400, text=text, profile=profile.pk, method="lead")
    Profile.objects.update(analyser_version=0)
    assert used() == used(profile=profile.pk) == fitted


def test_an_imported_page_keeps_its_roles_and_origin(api, work):
    file = SimpleUploadedFile("pages.zip", zipped({"story.html": sites.WITH_ORIGIN}))
    api.read(api.client.post("/api/collections", {"file": file}), 202)
    work()
    path = f"/articles/{api.get('/articles')['items'][0]['id']}"
    edited = api.patch(path, text=api.get(path)["text"] + "\n\nपाऊस आला नाही.")
    assert (edited["origin"]["url"], edited["origin"]["published"]) == (sites.URL, "2026-03-03T09:15:00+05:30")
    summary = api.post(f"{path}/summaries", 201, ratio=1)
    assert summary["text"].split() == f"{sites.HEADLINE} {sites.WHOLE} पाऊस आला नाही.".split()
