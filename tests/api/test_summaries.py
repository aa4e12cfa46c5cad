import pytest

from summarizer.engine import summarize
from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.models import Draft
from summarizer.services.drafts.workspace import open_workspace


def test_a_summary_is_stored_and_leaves_the_draft_alone(api, article, text):
    draft = Draft.objects.values().get()
    made, expected = api.post(f"/articles/{article.pk}/summaries", 201, words=50), summarize(text, words=50)
    assert (made["text"], made["unit"], made["amount"], made["editor"]) == (expected.text, "words", 50, "owner")
    assert made == api.get(f"/summaries/{made['id']}") | {"over_cap": False, "notices": []}
    assert Draft.objects.values().get() == draft


def test_its_spans_mean_the_same_words_after_an_edit(api, article, text):
    made = api.post(f"/articles/{article.pk}/summaries", 201)
    api.patch(f"/articles/{article.pk}", text=f"ਨਵੀਂ ਖ਼ਬਰ।\n\n{text}")  # fresh news
    source = api.get(f"/revisions/{made['revision']}")["text"]
    spanned = [source[span["start"] : span["end"]] for span in made["spans"]]
    assert spanned == [sentence.text for sentence in summarize(text).sentences]


def test_lists_page_filter_and_leave_out_the_bin(api, article, add):
    other = add("The river rose.")
    first, second = (api.post(f"/articles/{one.pk}/summaries", 201)["id"] for one in (article, other))
    approved = api.post(f"/articles/{article.pk}/approve", digest=open_workspace(article).digest)["id"]

    def listed(path, **query):
        page = api.get(path, **query)
        return [item["id"] for item in page["items"]], page["next_cursor"]

    assert listed("/summaries", limit=2) == ([approved, second], second)
    assert listed("/summaries", limit=1, cursor=second) == ([first], None)
    assert listed("/summaries", occasion="approved") == ([approved], None)
    api.post(f"/articles/{article.pk}/bin")
    assert listed("/summaries") == ([second], None)
    assert listed(f"/articles/{article.pk}/summaries") == ([approved, first], None)


@pytest.mark.parametrize("format", [name for name in BRIEF_FORMATS if name != "docx"])
def test_an_export_is_the_pages_own(api, owner, article, format):
    pk = api.post(f"/articles/{article.pk}/summaries", 201)["id"]
    ours, pages = (
        api.send("GET", f"/summaries/{pk}/export?format={format}"),
        owner.get(f"/summaries/{pk}/export/{format}/"),
    )
    assert (ours.status_code, ours.content, ours["Content-Type"]) == (200, pages.content, pages["Content-Type"])


def test_an_export_for_word_is_a_file(api, article):
    pk = api.post(f"/articles/{article.pk}/summaries", 201)["id"]
    response = api.send("GET", f"/summaries/{pk}/export?format=docx")
    assert response.content.startswith(b"PK")
    assert response["Content-Disposition"].endswith(".docx")
    assert "'docx'" in api.get(f"/summaries/{pk}/export", 400, format="pdf")
