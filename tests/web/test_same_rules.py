"""The pages, the API and an import keep the same rules."""

import json
from io import BytesIO
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from summarizer.engine import analyze
from summarizer.engine.selection import Length
from summarizer.engine.training import Example, fit_profile
from summarizer.formats import read_text
from summarizer.models import Article, Event
from summarizer.services.batches import starting as batches
from summarizer.services.batches import uploads, work
from summarizer.services.drafts.settings import Settings
from summarizer.services.drafts.workspace import document_of
from summarizer.services.judging import profiles, questions

# The government announced a scheme for farmers. It will solve the villages' water problem.
IN_ANMOL = "pMjwb srkwr ny ikswnW leI nvIN Xojnw dw AYlwn kIqw hY[ ies nwl ipMfW ivc pwxI dI sm`isAw h`l hovygI["
TITLE_IN_ANMOL, TITLE = "ikswnW leI nvIN Xojnw", "ਕਿਸਾਨਾਂ ਲਈ ਨਵੀਂ ਯੋਜਨਾ"  # A new scheme for farmers


@pytest.fixture(scope="module")
def examples():
    texts = [read_text(path.read_text("utf-8")).text.strip() for path in sorted(Path("fixtures/samples").iterdir())]
    return [Example(text, None, None, (analyze(text).sentences[-1].text,), 4) for text in texts]


@pytest.fixture(scope="module")
def fitted(examples):
    return fit_profile(examples)


@pytest.fixture
def api(client, desk):
    return lambda path, body, **more: client.post(f"/api/{path}", body, "application/json", **more)


@pytest.fixture
def imported(desk):
    def collection(*rows):
        data = "\n".join(map(json.dumps, rows)).encode()
        batch = batches.create_import(uploads.stage(desk, "a.jsonl", BytesIO(data), len(data)), "Wire", None, "")
        work.advance(batch.pk, lambda batch: None)
        return batch.collection

    return collection


def test_the_app_fits_the_profile_that_the_library_does(imported, examples, fitted):
    rows = ({"text": each.text, "summary": each.references[0], "sentences": each.sentences} for each in examples)
    in_app = profiles.fit(imported(*rows), lambda done, total: None)
    assert in_app.default_score == pytest.approx(fitted.default_score)
    assert in_app.shifts == pytest.approx(fitted.shifts)


def test_a_title_takes_its_articles_legacy_font(client, api, imported):
    body = {"text": IN_ANMOL, "title": TITLE_IN_ANMOL}
    added = api("articles", body).json()
    assert (added["title"], api("articles", body | {"title": TITLE}).json()["title"]) == (TITLE, TITLE)
    assert client.patch(f"/api/articles/{added['id']}", body, "application/json").json()["title"] == TITLE
    assert client.post("/", body).context["form"].initial["title"] == TITLE
    revision = imported(body).articles.get().revision
    assert (revision.title, revision.font) == (TITLE, added["font"])


@pytest.mark.parametrize("table", ['[{"id": 1, "text": "The river rose. It fell."}]', "id,text\n1,The river rose."])
def test_a_table_is_never_taken_for_one_article(table, client, api):
    answers = [
        client.post("/", {"text": table}),
        client.post("/", {"file": SimpleUploadedFile("wire.txt", table.encode())}),
        api("summarize", {"text": table}),
    ]
    assert all("Import it as a collection" in answer.text for answer in answers)
    assert not Article.objects.exists()


def test_a_refusal_with_several_causes_is_translated(api):
    damaged = "[12/03/24, 10:15:32 AM] Desk: ਿਪੰਡ ਿਵੱਚ ਿਕਸਾਨ ਆਏ। ਿਫਰ ਿਦਨ ਚੜ੍ਹਿਆ।"  # the sign ਿ before its consonant
    english, punjabi = (
        api("summarize", {"text": damaged}, headers={"accept-language": code}).json()["error"]["message"]
        for code in ("en", "pa")
    )
    assert "left out. Vowel signs" in english
    assert "left out" not in punjabi
    assert "Vowel signs" not in punjabi


def test_nothing_of_a_binned_article_is_deleted_and_it_is_binned_once(client, api, article):
    document = document_of(article)
    reference = api(f"articles/{article.pk}/references", {"text": document.sentences[1].text}).json()
    questions.add_question(article, document, "What?", document.sentences[1].text, "")
    for _ in range(2):
        client.post(reverse("move-to-bin", args=[article.pk]))
    client.post(reverse("delete-reference", args=[reference["id"]]))
    client.post(reverse("delete-question", args=[article.questions.get().pk]))
    assert (article.references.count(), article.questions.count()) == (1, 1)
    assert article.events.filter(action=Event.Action.BINNED).count() == 1


def test_an_unfinished_batchs_file_says_so(client, imported, sample):
    batch = batches.create_summaries(imported({"text": sample("pa-news")}), Settings(Length()), "")
    assert "partial-" in client.get(f"/batches/{batch.pk}/results.csv")["Content-Disposition"]
    work.advance(batch.pk, lambda batch: None)
    assert "partial" not in client.get(f"/batches/{batch.pk}/results.csv")["Content-Disposition"]
