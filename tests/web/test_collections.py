import csv
import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from summarizer.engine import analyze
from summarizer.models import Article, Collection, Profile, ReferenceSummary, StoredBrief
from summarizer.services.drafts.workspace import open_workspace
from tests.web.tabs import Tab

pytestmark = pytest.mark.usefixtures("transactional_db")


@pytest.fixture
def upload(client):
    return lambda name, text: client.post(
        "/collections/", {"file": SimpleUploadedFile(name, text.encode())}, follow=True
    )


@pytest.fixture
def finish(client, work):
    def post(url, **data):
        batch_url = client.post(url, data).url
        work()
        return client.get(batch_url)

    return post


@pytest.fixture
def table(sample):
    rows = [["Title", "Text", "Summary"], ["", "!!!", "ਘਰ"]]
    for name in ("pa-news", "mr-news", "pa-story"):
        rows.append([f"={name}", sample(name), " ".join(s.text for s in analyze(sample(name)).sentences[2:5])])
    file = io.StringIO()
    csv.writer(file, delimiter=";").writerows(rows)
    return file.getvalue()


def test_preview_then_import_reports_the_bad_row_and_makes_no_copies(upload, finish, table):
    for added in (3, 0):
        preview = upload("ਡੈਸਕ.csv", table)
        assert "Good rows: 3. Rows that will be left out: 1." in preview.text
        assert Article.objects.count() == 3 - added
        page = finish(preview.request["PATH_INFO"], name="ਡੈਸਕ").text
        assert f"Articles added: {added}." in page
        assert "<b>Row 2</b>: The text has no more letters" in page
    assert (Article.objects.count(), ReferenceSummary.objects.count()) == (3, 3)


def test_ambiguous_columns_are_asked_about(client, upload, finish, sample):
    asked = upload("desk.csv", f'One,Two\n"{sample("mr-story").replace(chr(34), "")}",आजी गावाला गेली होती.')
    assert "column-text" in asked.context["columns_form"].fields
    answered = asked.request["PATH_INFO"] + "?column-text=0&column-reference=1&column-title="
    assert "Good rows: 1." in client.get(answered).text
    finish(answered, name="Stories")
    assert ReferenceSummary.objects.get().text == "आजी गावाला गेली होती."


def test_a_file_that_is_no_collection_is_refused(upload):
    assert "holds no articles" in upload("empty.jsonl", "\n\n").text


def test_report_and_summaries(client, upload, finish, table):
    finish(upload("desk.csv", table).request["PATH_INFO"], name="Desk")
    collection = Collection.objects.get()
    report = finish(reverse("evaluate-collection", args=[collection.pk]))
    assert [group["articles"] for group in report.context["groups"]] == [3, 1, 2]
    assert "n = 3" in report.text
    assert reverse("compare", args=[Article.objects.first().pk]) in report.text
    exported = client.get(reverse("batch-report", args=[report.context["batch"].pk, "csv"]))
    assert "rouge1_minus_lead" in exported.getvalue().decode()

    batch = finish(reverse("summarize-collection", args=[collection.pk]), unit="sentences", amount=1).context["batch"]
    exported = client.get(reverse("batch-results", args=[batch.pk, "csv"])).getvalue().decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(exported)))
    assert [row["summary"] for row in rows] == [summary.text for summary in StoredBrief.objects.order_by("article")]
    assert (rows[0]["method"], rows[0]["unit"], rows[0]["amount"]) == ("learned", "sentences", "1")
    assert "Recommended · 1 sentence" in client.get(batch.get_absolute_url()).text
    assert "learned-1-sentences" in client.get(reverse("batch-results", args=[batch.pk, "csv"]))["Content-Disposition"]
    too_long = client.post(reverse("summarize-collection", args=[collection.pk]), {"unit": "ratio", "amount": 150})
    assert (too_long.status_code, collection.batches.first()) == (400, batch)
    assert rows[0]["title"] == "'=pa-news"

    client.post(reverse("delete-collection", args=[collection.pk]))
    assert Article.objects.filter(binned__isnull=False).count() == 3


def test_a_profile_is_fitted_shown_used_and_left(client, upload, finish, sample, add):
    sentences = [s.text for s in analyze(sample("pa-news")).sentences[2:]]
    texts = [sentences[n % 9 : n % 9 + 6 + n // 9] for n in range(36)]
    lines = (json.dumps({"text": " ".join(text), "summary": text[-1]}) for text in texts)
    finish(upload("endings.jsonl", "\n".join(lines)).request["PATH_INFO"], name="Endings")
    before = add(sample("mr-news"))
    saved = Tab(client, before).copy().text
    finish(reverse("train-profile", args=[Collection.objects.get().pk]), name="ਅੰਤ")

    profile = Profile.objects.get()
    assert profile.results["profile_score"] > profile.results["default_score"]
    assert "bar-chart" in client.get("/profiles/").text
    assert open_workspace(add(sample("mr-news"))).draft.profile is None
    client.post(reverse("use-profile", args=[profile.pk]))
    after = open_workspace(add(sample("mr-news")))
    assert after.draft.profile == profile
    assert after.ranking.order != open_workspace(before).ranking.order
    assert Tab(client, before).copy().text == saved

    fitted_on = profile.collection.articles.first()
    compared = client.get(reverse("compare", args=[fitted_on.pk]), {"method": f"profile-{profile.pk}", "percent": 1})
    rows = dict(compared.context["method_rows"])
    assert (
        (rows["Profile: ਅੰਤ"]["f1"], rows["Recommended"]["f1"])
        == (compared.context["score_rows"][0][1]["f1"], 0)
        == (1, 0)
    )
    assert "may flatter" in compared.text
    client.post(reverse("use-no-profile"))
    assert open_workspace(add(sample("mr-news"))).draft.profile is None
