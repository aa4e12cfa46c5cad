from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from summarizer.models import Article, Revision, SearchEntry
from summarizer.services.articles import library
from tests.web.tabs import Tab, approved


@pytest.fixture
def found(client):
    return lambda url="/library/", **query: client.get(url, query).context["page"].articles


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("ਕਿਸਾਨਾਂ ਨੇ ਧਰਨਾ ਲਾਇਆ।", "ਕਿਸਾਨ"),
        ("ਜ਼ਮੀਨ ਦੀ ਮਿਣਤੀ ਹੋਈ।", "ਜਮੀਨਾਂ ਮਿਣਤੀ"),
        ("ਚੰਡੀਗੜ੍ਹ-ਮਨਾਲੀ ਸੜਕ ਬੰਦ ਹੈ।", "ਮਨਾਲੀ"),
        ("शेतकऱ्यांना ४६.५ कोटी मिळाले.", "शेतकरी 46.5"),
        ("सरकारने आज GST कमी केला आहे.", "gst"),
        ("The farmers were protesting.", '"Farmer" protests*'),
    ],
)
def test_search_finds_other_forms_and_spellings(add, found, text, query):
    add("ਕਿਸ ਨੇ ਸਕੂਲ ਖੋਲ੍ਹਿਆ?")
    article = add(text)
    assert found(q=query) == [article]


@pytest.mark.parametrize("query", ["ਸਰ", "ਸਰਕਾਰ ਮੀਂਹ", '" OR *', "a:b & !c | (d", "'; --", "\\", "NEAR(x y)", "क" * 400])
def test_a_query_is_only_words(add, found, query):
    add("ਸਰਕਾਰ ਨੇ ਫ਼ੈਸਲਾ ਲਿਆ।")
    assert found(q=query) == []


def test_search_follows_an_edit(client, add, found):
    article = add("ਮੀਂਹ ਪਿਆ ਹੈ।")
    client.post(reverse("revise", args=[article.pk]), {"text": "ਗੜੇ ਪਏ ਹਨ।"})
    assert (found(q="ਮੀਂਹ"), found(q="ਗੜੇ")) == ([], [article])


def test_filters(client, add, found):
    punjabi, marathi = add("ਮੀਂਹ ਪਿਆ ਹੈ।"), add("आज पाऊस पडला आहे.")
    approved(client, marathi)
    client.post(reverse("history", args=[punjabi.pk]), {"name": "ਮੌਸਮ"})
    Article.objects.filter(pk=punjabi.pk).update(created=timezone.now() - timedelta(days=2))
    punjabi.refresh_from_db()
    today = timezone.localdate()
    assert (
        found(language="pa")
        == found(collection=punjabi.collection_id)
        == found(until=today - timedelta(1))
        == [punjabi]
    )
    assert found(status="approved") == found(since=today, until=today) == found(q="पाऊस", language="mr") == [marathi]
    assert found(since="0001-01-01", until="9999-12-31") == [marathi, punjabi]


@pytest.mark.parametrize(("query", "count"), [({}, 6), ({"q": "ਪਿੰਡ"}, 7)])
def test_pages_cover_everything_in_a_fixed_number_of_queries(client, add, django_assert_num_queries, query, count):
    articles = [add(f"ਪਿੰਡ ਨੰਬਰ {n} ਵਿੱਚ ਮੀਂਹ ਪਿਆ।") for n in range(30)]
    with django_assert_num_queries(count):
        first = client.get("/library/", query).context["page"]
    with django_assert_num_queries(count):
        second = client.get("/library/", {**query, "before": first.next_before}).context["page"]
    assert first.articles + second.articles == articles[::-1]
    assert second.next_before is None


def test_deleting_goes_through_the_bin(client, article, found):
    client.post(reverse("delete-for-good", args=[article.pk]))
    assert found() == [article]
    client.post(reverse("move-to-bin", args=[article.pk]))
    assert (found(), found(q="ਪਾਣੀ"), found("/bin/")) == ([], [], [article])
    assert Tab(client, article).approve().status_code == 409
    assert client.post(reverse("delete-for-good", args=[0])).status_code == 404
    client.post(reverse("restore", args=[article.pk]))
    assert found(q="ਪਾਣੀ") == [article]
    client.post(reverse("move-to-bin", args=[article.pk]))
    client.post(reverse("empty-bin"), {"shown_at": timezone.now().isoformat()})
    assert not Revision.objects.exists()
    assert not SearchEntry.objects.filter(pk=article.pk).exists()


@pytest.mark.parametrize("few", [0, 500], ids=["many pass the filters", "few do"])
def test_search_within_the_bin(client, add, found, monkeypatch, few):
    monkeypatch.setattr(library, "_FEW", few)
    rains = [add(f"ਪਿੰਡ ਨੰਬਰ {n} ਵਿੱਚ ਮੀਂਹ ਪਿਆ।") for n in range(3)]
    for article in (rains[0], rains[2], add("ਗੜੇ ਪਏ ਹਨ।")):
        client.post(reverse("move-to-bin", args=[article.pk]))
    assert (found("/bin/", q="ਮੀਂਹ"), found(q="ਮੀਂਹ")) == ([rains[2], rains[0]], [rains[1]])


def test_every_word_of_the_longest_query_counts(add, found):
    numbers = " ".join(map(str, range(150)))
    article = add(f"ਪਿੰਡਾਂ ਦੇ ਨੰਬਰ ਇਹ ਹਨ। {numbers} " + "ਸੂਚੀ ਪੂਰੀ ਹੋਈ। " * 50)
    assert (found(q=numbers), found(q=f"{numbers} 150")) == ([article], [])
