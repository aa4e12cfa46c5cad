"""The kind steers the selection by every way in."""

from summarizer.engine import summarize
from summarizer.models import BatchRow
from tests.books import REPORT, SECTIONS, TALE


def told(kind):
    return summarize(TALE, kind=kind).text


def test_a_text_that_is_not_stored(api):
    assert api.post("/summarize", text=TALE, kind="story")["text"] == told("story")
    assert api.post("/summarize", text=TALE)["text"] == told("news") != told("story")


def test_a_stored_article_and_its_batch(api, work):
    added = api.post("/articles", 201, text=TALE, kind="story", collection_name="Tales")
    assert api.post(f"/articles/{added['id']}/summaries", 201)["text"] == told("story")
    api.post(f"/collections/{added['collection']}/summarize", 202)
    work()
    assert BatchRow.objects.get().result["text"] == told("story")


def test_a_draft_follows_its_kind_until_it_is_approved(api):
    path = f"/articles/{api.post('/articles', 201, text=TALE)['id']}"
    news = api.get(f"{path}/extract")
    api.patch(path, kind="story")
    story = api.get(f"{path}/extract")
    assert (news["text"], story["text"]) == (told("news"), told("story"))
    assert story["version"] > news["version"]
    api.post(f"{path}/approve", 409, digest=news["digest"])
    approved = api.post(f"{path}/approve", digest=story["digest"])
    api.patch(path, kind="news")
    after = api.get(f"{path}/extract")
    assert (after["text"], after["approval"]) == (told("story"), approved["id"])


def test_a_report_s_draft_is_its_outline(api):
    added = api.post("/articles", 201, text=REPORT)
    lines = api.get(f"/articles/{added['id']}/extract")["text"].splitlines()
    assert lines[1::2] == list(SECTIONS)
