"""The API changes and approves a draft by the page's own rules."""

import pytest


@pytest.fixture
def extract(client, article):
    url = f"/api/articles/{article.pk}/extract"
    return lambda **change: client.patch(url, change, "application/json") if change else client.get(url)


def test_a_change_leaves_what_it_does_not_name(extract):
    extract(version=0, words=60, focus="ਪਾਣੀ", method="lead")
    last = extract().json()["sentences"][-1]
    changed = extract(version=0, marks=[{"kind": "drop", "start": last["start"], "end": last["end"]}]).json()
    assert (changed["method"], changed["version"]) == ("lead", 2)
    assert len(changed["text"].split()) <= 60
    assert last["text"] not in changed["text"]
    assert last["text"] in extract(version=2, undo=changed["undo"]).json()["text"]


def test_a_stale_change_is_refused(extract):
    unedited = extract().json()["text"]
    assert extract(version=0, text="ਪਹਿਲਾ।").json()["is_edited"]
    assert [extract(version=0, text=text).status_code for text in ("ਦੂਜਾ।", None)] == [409, 409]
    assert extract(version=1, text=None).json()["text"] == unedited


def test_only_the_text_that_was_read_is_approved(client, article, extract):
    def approve(read):
        return client.post(f"/api/articles/{article.pk}/approve", {"digest": read["digest"]}, "application/json")

    stale, fresh = extract().json(), extract(version=0, sentences=2).json()
    assert approve(stale).status_code == 409
    approved = approve(fresh).json()
    assert (approved["text"], approved["paragraphs"][0][0]["role"]) == (fresh["text"], "headline")
    assert extract().json()["approval"] == approved["id"]


def test_a_references_version_guards_it(client, article):
    added = client.post(f"/api/articles/{article.pk}/references", {"text": "ਸਾਰ।"}, "application/json").json()
    edits = ({"text": text, "version": added["version"]} for text in ("ਦੂਜਾ ਸਾਰ।", "ਤੀਜਾ ਸਾਰ।"))
    answers = [client.patch(f"/api/references/{added['id']}", edit, "application/json") for edit in edits]
    assert [answer.status_code for answer in answers] == [200, 409]


def test_marks_that_were_read_before_the_article_was_edited_are_refused(client, article, extract):
    read = extract().json()
    edit = {"text": f"ਨਵਾਂ ਵਾਕ।\n\n{article.revision.text}"}  # a new sentence
    client.patch(f"/api/articles/{article.pk}", edit, "application/json")
    marks = [{"kind": "drop", "start": read["sentences"][1]["start"], "end": read["sentences"][1]["end"]}]
    assert extract(version=read["version"], marks=marks).status_code == 409
    assert extract(version=extract().json()["version"], marks=marks).status_code == 200


@pytest.mark.parametrize("is_saved_meanwhile", [False, True])
def test_so_are_marks_for_a_slot_that_had_no_draft(client, article, is_saved_meanwhile):
    def change(**values):
        return client.patch(url, values, "application/json")

    url = f"/api/articles/{article.pk}/extract?slot={client.get('/api/slots').json()['items'][0]['id']}"
    read = client.get(url).json()
    client.patch(f"/api/articles/{article.pk}", {"text": f"ਨਵਾਂ ਵਾਕ।\n\n{article.revision.text}"}, "application/json")
    fresh = client.get(url).json()
    if is_saved_meanwhile:
        assert change(version=read["version"], focus="ਪਾਣੀ").status_code == 200
    marks = [{"kind": "drop", "start": read["sentences"][1]["start"], "end": read["sentences"][1]["end"]}]
    assert change(version=read["version"], marks=marks).status_code == 409
    assert change(version=fresh["version"], marks=marks).status_code == 200
