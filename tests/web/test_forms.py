"""Every form names its desk, acts once, and wipes nobody's edit."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from copy import copy
from pathlib import Path

import lxml.html
import pytest
from django.db import connection
from django.urls import reverse

from summarizer.models import ApiToken, Article, Collection, Desk, Question, ReferenceSummary, SearchEntry
from summarizer.services.articles.storing import move_to_bin
from tests.web.tabs import stamp


@pytest.fixture
def sport(owner):
    desk = Desk.objects.create(name="Sport")
    owner.user.desks.add(desk)
    return desk


def switch(client, desk):
    client.post(reverse("switch-desk", args=[desk.pk]))


def empty_bin(client, page):
    action = re.search(r'action="(/bin/empty/[^"]*)"', page.text)[1].replace("&amp;", "&")
    return client.post(action, stamp(page) | {"shown_at": page.context["shown_at"]}, follow=True)


def test_every_form_that_posts_is_stamped():
    for path in Path("templates").rglob("*.html"):
        for form in re.findall(r'<form[^>]*method="post".*?</form>', path.read_text("utf-8"), re.DOTALL):
            assert re.search("{% stamp %}|articles/form.html", form) or path.name in ("base.html", "sign_in.html"), path


def test_emptying_the_bin_acts_on_the_desk_that_was_shown(owner, desk, sport, add, sample):
    for to in (desk, sport):
        move_to_bin(add(sample("pa-news"), to=to), "")
    switch(owner, sport)
    page = owner.get(reverse("bin"))
    switch(owner, desk)
    assert "deleted for good: 1." in empty_bin(owner, page).text
    assert Article.objects.get().desk == desk


@pytest.mark.parametrize("search", [{"language": "pa"}, {"q": "ਕਿਸਾਨ"}])
def test_emptying_the_bin_deletes_only_what_was_found(client, add, sample, search):
    found, hidden, later = (add(sample(name)) for name in ("pa-news", "mr-news", "pa-news"))
    move_to_bin(found, "")
    move_to_bin(hidden, "")
    page = client.get(reverse("bin"), search)
    move_to_bin(later, "")
    assert "Delete those found (1)" in page.text
    empty_bin(client, page)
    assert set(Article.objects.all()) == {hidden, later}


def test_a_token_and_a_paste_go_to_the_desk_that_was_shown(owner, desk, sport, sample):
    pages = [stamp(owner.get(url)) for url in ("/", reverse("account"))]
    switch(owner, sport)
    owner.post("/", pages[0] | {"text": sample("pa-news")})
    switch(owner, sport)
    owner.post(reverse("issue-token"), pages[1] | {"name": "CMS"})
    assert Article.objects.get().desk == ApiToken.objects.get().desk == desk


def test_a_form_of_a_desk_that_one_has_left_is_refused(owner, desk, sport, sample):
    page = stamp(owner.get("/"))
    owner.user.desks.remove(desk)
    assert owner.post("/", page | {"text": sample("pa-news")}).status_code == 403
    assert not Article.objects.exists()


def test_a_link_to_ones_other_desk_opens_there(owner, sport, add, sample):
    article = add(sample("pa-news"), to=sport)
    assert "owner · Sport" in owner.get(article.get_absolute_url()).text
    assert article.label in owner.get(reverse("library")).text


def test_a_form_that_is_sent_twice_acts_once(owner, article, sample):
    passage = article.revision.text.split("\n\n")[-1].strip()
    for url, values, model in [
        (reverse("add-reference", args=[article.pk]), {"text": passage}, ReferenceSummary),
        (reverse("compare", args=[article.pk]), {"question": "ਕੀ?", "passage": passage}, Question),
        (reverse("issue-token"), {"name": "CMS"}, ApiToken),
    ]:
        sent = stamp(owner.get("/")) | values
        assert owner.post(url, sent).url == owner.post(url, sent).url
        assert model.objects.count() == 1


def test_two_sendings_at_once_make_one_article(transactional_db, client, sample):
    sent = stamp(client.get("/")) | {"text": sample("pa-news") * 20}

    def send(_):
        with closing(connection):
            return copy(client).post("/", sent).url

    with ThreadPoolExecutor(3) as pool:
        answers = set(pool.map(send, range(3)))
    assert answers == {Article.objects.get().get_absolute_url()}
    SearchEntry.objects.all().delete()


def test_the_same_page_may_send_other_words_and_a_refused_form_again(client, desk, sample):
    page = stamp(client.get("/"))
    assert [client.post("/", page | {"text": "?!"}).status_code for _ in range(2)] == [400, 400]
    for name in ("pa-news", "mr-news"):
        client.post("/", page | {"text": sample(name)})
    assert Article.objects.count() == 2


def test_a_token_is_shown_once_on_a_page_that_can_be_reloaded(owner):
    assert 'id="secret"' in owner.post(reverse("issue-token"), {"name": "CMS"}, follow=True).text
    assert 'id="secret"' not in owner.get(reverse("account")).text


def test_two_edits_to_a_reference_add_up_or_conflict(owner, teammate, article):
    owner.post(reverse("add-reference", args=[article.pk]), {"text": "ਪਹਿਲਾ ਸਾਰ।", "author": "Day"})
    url = reverse("edit-reference", args=[ReferenceSummary.objects.get().pk])
    opened = {"text": "ਪਹਿਲਾ ਸਾਰ।", "author": "Day", "version": owner.get(url).context["form"]["version"].value()}
    teammate.post(url, opened | {"text": "ਦੂਜਾ ਸਾਰ।"})
    owner.post(url, opened | {"author": "Night"})
    assert list(ReferenceSummary.objects.values_list("author", "text")) == [("Night", "ਦੂਜਾ ਸਾਰ।")]
    refused = teammate.post(url, opened | {"text": "ਤੀਜਾ ਸਾਰ।"})
    assert (refused.status_code, refused.context["form"].theirs) == (409, [("Summary", "ਦੂਜਾ ਸਾਰ।")])
    teammate.post(url, opened | {"text": "ਤੀਜਾ ਸਾਰ।", "version": refused.context["form"]["version"].value()})
    assert list(ReferenceSummary.objects.values_list("author", "text")) == [("Night", "ਤੀਜਾ ਸਾਰ।")]


def test_two_edits_to_a_member_add_up_or_conflict(owner, teammate, desk, sport):
    url = reverse("member", args=[teammate.user.pk])
    opened = {"desks": [desk.pk], "is_active": "on", "version": owner.get(url).context["form"]["version"].value()}
    owner.post(url, opened | {"desks": [desk.pk, sport.pk], "is_active": ""})
    owner.post(url, opened | {"is_administrator": "on"})
    teammate.user.refresh_from_db()
    assert (teammate.user.desks.count(), teammate.user.is_active, teammate.user.is_superuser) == (2, False, True)
    refused = owner.post(url, opened | {"desks": [sport.pk]})
    assert refused.context["form"].theirs == [("Desks", "Newsroom\nSport")]
    assert "owner changed this" in refused.text


def test_stale_keywords_and_a_stale_collection_wipe_nothing(client, article):
    compare, history = (reverse(name, args=[article.pk]) for name in ("compare", "history"))
    keywords = {"version": client.get(compare).context["keywords_form"]["version"].value()}
    filing = {"version": client.get(history).context["form"]["version"].value()}
    assert [client.post(compare, keywords | {"keywords": word}).status_code for word in ("ਪਾਣੀ", "ਨਹਿਰ")] == [302, 409]
    assert [client.post(history, filing | {"name": name}).status_code for name in ("Wire", "", "Own")] == [
        302,
        302,
        409,
    ]
    assert list(Article.objects.values_list("keywords", "collection__name")) == [("ਪਾਣੀ", "Wire")]


def test_a_deleted_collection_leaves_a_line_in_each_history(owner, article):
    owner.post(reverse("history", args=[article.pk]), {"name": "Wire"})
    owner.post(reverse("delete-collection", args=[Collection.objects.get().pk]))
    assert article.events.get(action="binned").editor == "owner"


def test_a_refusal_leads_back_to_its_page_without_sending_again(client, article):
    move_to_bin(article, "")
    page = f"http://testserver{article.get_absolute_url()}"
    refused = client.post(reverse("change", args=[article.pk]), {"version": 0, "percent": 5}, headers={"Referer": page})
    assert f'href="{page}">Back to the page' in refused.text


@pytest.mark.parametrize("label", ["New article", "Library", "Bulletins", "Collections", "Slots…"])
def test_a_pages_links_stay_on_its_desk_after_a_switch_in_another_tab(owner, sport, article, label):
    page = lxml.html.fromstring(owner.get(article.get_absolute_url()).text)
    switch(owner, sport)
    [address] = page.xpath("//a[.=$label]/@href", label=label)
    assert f"owner · {article.desk.name}" in owner.get(address).text


def test_a_refusal_does_not_lead_back_to_a_page_that_is_gone(client, desk):
    page = "http://testserver/articles/404/edit/"
    refused = client.post(page, {"text": "ਮੇਰੀ ਸੋਧ।"}, headers={"Referer": page})
    assert "ਮੇਰੀ ਸੋਧ।" in refused.text
    assert "Back to the page" not in refused.text
