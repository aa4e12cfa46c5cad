from unittest.mock import ANY

import pytest

from summarizer.engine import analyze


@pytest.fixture
def sentences(text):
    return analyze(text).sentences


@pytest.fixture
def path(article):
    return f"/articles/{article.pk}/references"


def span_of(sentence):
    return {"start": sentence.start, "end": sentence.end}


def test_text_and_spans_make_the_same_reference(api, path, sentences):
    written = api.post(path, 201, text=sentences[2].text)
    marked = api.post(path, 201, spans=[span_of(sentences[2])], author="Night desk")
    assert (written["text"], written["spans"]) == (marked["text"], marked["spans"])
    assert marked["spans"] == [span_of(sentences[2])]
    assert [item["author"] for item in api.get(path)["items"]] == ["Night desk", "owner"]


def test_editing_and_deleting(api, article, path, sentences):
    added = api.post(path, 201, text=sentences[2].text)
    address = f"/references/{added['id']}"
    assert api.patch(address, author="Night desk") == added | {"author": "Night desk", "version": ANY}
    edited = api.patch(address, text="ਸਭ ਠੀਕ ਰਿਹਾ।")  # all went well
    assert (edited["author"], edited["spans"]) == ("Night desk", [])
    assert api.send("DELETE", address).status_code == 204
    api.get(address, 404)
    actions = article.events.filter(editor="owner").order_by("pk").values_list("action", flat=True)
    assert list(actions) == ["reference_added", "reference_edited", "reference_edited", "reference_deleted"]


def test_spans_follow_the_revision(api, article, path, text, sentences):
    added = api.post(path, 201, spans=[span_of(sentences[2])])
    revised = api.patch(f"/articles/{article.pk}", text=f"ਨਵੀਂ ਖ਼ਬਰ।\n\n{text}")  # fresh news
    api.post(path, 409, spans=[span_of(sentences[2])], revision=added["revision"])
    renamed = api.patch(f"/references/{added['id']}", author="Night desk")
    assert (renamed["revision"], renamed["spans"]) == (added["revision"], added["spans"])
    edited = api.patch(f"/references/{added['id']}", text=sentences[3].text)
    [span] = edited["spans"]
    assert (edited["revision"], revised["text"][span["start"] : span["end"]]) == (revised["revision"], edited["text"])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"author": "Night desk"}, "one of the two"),
        ({"text": "ਪਾਣੀ", "spans": [{"start": 0, "end": 9}]}, "one of the two"),
        ({"text": ""}, "no words"),
        ({"spans": [{"start": 9, "end": 9}]}, "must end after its start"),
        ({"spans": [{"start": 0, "end": 10**6}]}, "by offset"),
        ({"spans": [{"start": 5, "end": 20}, {"start": 0, "end": 9}]}, "overlap"),
        ({"spans": [{"start": 0}]}, "spans.0.end: Field required"),
    ],
)
def test_refusals(api, path, body, cause):
    assert cause in api.post(path, 400, **body)
