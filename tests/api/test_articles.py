from datetime import timedelta

import pytest
from django.utils import timezone

from summarizer.api import articles as api_articles
from summarizer.formats import read_text
from summarizer.models import Article
from summarizer.services.articles.storing import check_text, revise_article


def found(api, **query):
    return [item["id"] for item in api.get("/articles", **query)["items"]]


def test_an_added_article_is_on_the_desks_pages(api, teammate, text):
    added = api.post("/articles", 201, text=text, title="ਪਾਣੀ", kind="story", collection_name="Monday")  # water
    assert added == api.get(f"/articles/{added['id']}") | {"notices": []}
    assert (added["text"], added["label"], added["language"], added["kind"]) == (text, "ਪਾਣੀ", "pa", "story")
    assert added["collection"] == api.get("/collections")["items"][0]["id"]
    assert f"/articles/{added['id']}/" in teammate.get("/library/").text


def test_the_librarys_filters(api, sample):
    punjabi = api.post("/articles", 201, text=sample("pa-news"), collection_name="Monday")
    marathi = api.post("/articles", 201, text=sample("mr-news"))["id"]
    approval = api.post(f"/articles/{marathi}/summaries", 201)["id"]
    Article.objects.filter(pk=marathi).update(approval=approval, created=timezone.now() - timedelta(days=9))
    last_week = timezone.localdate() - timedelta(days=7)
    assert found(api) == [marathi, punjabi["id"]]
    assert found(api, q="ਕਿਸਾਨ") == found(api, collection=punjabi["collection"]) == [punjabi["id"]]  # farmer
    assert found(api, since=last_week) == [punjabi["id"]]
    assert found(api, language="mr") == found(api, status="approved") == found(api, until=last_week) == [marathi]


@pytest.mark.parametrize("query", [{}, {"q": "river"}])
def test_paging_meets_each_article_once_while_more_are_added(api, add, query):
    expected = [add(f"The river rose by {n} feet.").pk for n in range(4)][::-1]
    first = api.get("/articles", limit=2, **query)
    add("The river fell.")
    second = api.get("/articles", limit=2, cursor=first["next_cursor"], **query)
    assert [item["id"] for item in first["items"] + second["items"]] == expected
    assert second["next_cursor"] is None


def test_an_edit_changes_only_what_is_sent(api, text, sample):
    added = api.post("/articles", 201, text=text, title="ਪਾਣੀ", kind="story", collection_name="Monday")
    path = f"/articles/{added['id']}"
    assert api.patch(path) == added
    assert api.patch(path, kind="news") == added | {"kind": "news"}
    edited = api.patch(path, text=sample("pa-story"))
    assert (edited["text"], edited["title"], edited["collection"]) == (sample("pa-story"), "ਪਾਣੀ", added["collection"])
    assert api.get(f"/revisions/{added['revision']}")["text"] == text
    edited = api.patch(path, text=sample("mr-news"), title=None, language=None, collection_name="")
    assert (edited["title"], edited["language"], edited["collection"]) == ("", "mr", None)
    assert "Send the text" in api.patch(path, 400, font="Asees")


def test_an_edit_of_an_old_revision_is_refused(api, article):
    path, read = f"/articles/{article.pk}", article.revision.pk
    api.patch(path, title="First", revision=read)
    api.patch(path, 409, title="Second", revision=read)
    assert api.get(path)["title"] == "First"


def test_an_edit_does_not_undo_one_that_lands_meanwhile(api, article, monkeypatch):
    def overtaken(*args):
        revise_article(article, check_text(read_text("The river fell.")), "teammate", "news")
        return check_text(*args)

    monkeypatch.setattr(api_articles.articles, "check_text", overtaken)
    api.patch(f"/articles/{article.pk}", 409, title="Late")
    assert api.get(f"/articles/{article.pk}")["text"] == "The river fell."


def test_the_bin_holds_an_article_unchanged_until_it_is_restored(api, article):
    path = f"/articles/{article.pk}"
    binned = api.post(f"{path}/bin")
    assert binned["binned"]
    assert api.post(f"{path}/bin") == binned
    assert (found(api), found(api, in_bin=True)) == ([], [article.pk])
    api.patch(path, 409, kind="story")
    api.post(f"{path}/summaries", 409)
    api.post(f"{path}/references", 409, text="ਪਾਣੀ")
    assert api.post(f"{path}/restore")["binned"] is None
    assert found(api) == [article.pk]
    assert list(article.events.order_by("pk").values_list("action", flat=True)) == ["added", "binned", "restored"]
