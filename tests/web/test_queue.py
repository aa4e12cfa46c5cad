"""The library's actions on ticked rows."""

from urllib.parse import urlencode

import lxml.html
import pytest
from django.urls import reverse

from summarizer.models import Article, Bulletin, Slot
from summarizer.services.articles.storing import move_to_bin
from tests.web.tabs import Tab


def approve_rows(client, articles):
    rows = {f"digest-{a.pk}": client.get(reverse("row", args=[a.pk])).context["workspace"].digest for a in articles}
    return client.post(
        reverse("approve-ticked", query={"language": "pa"}), rows | {"articles": [a.pk for a in articles]}, follow=True
    )


def approve_held(client, page):
    form = lxml.html.fromstring(page.text).find(".//main/form")
    return client.post(form.action, urlencode(form.form_values()), "application/x-www-form-urlencoded", follow=True)


def test_a_row_that_had_not_loaded_is_shown_before_it_is_approved(client, article):
    page = client.post(reverse("approve-ticked"), {"articles": [article.pk]}, follow=True)
    assert (article.label in page.text, Article.objects.get().approval) == (True, None)
    assert "Approved: 1." in approve_held(client, page).text


def test_rows_with_open_checks_wait_until_these_are_seen_and_the_rest_do_not(client, articles):
    _, faulty, sound = articles
    Tab(client, faulty).change(text="तिथे 999 घोडे दिसले.")  # 999 horses were seen
    page = approve_rows(client, [faulty, sound])
    assert list(Article.objects.exclude(approval=None)) == [sound]
    assert "does not have the number 999" in page.text
    assert approve_held(client, page).redirect_chain == [("/library/?language=pa", 302)]
    assert set(Article.objects.exclude(approval=None)) == {faulty, sound}
    assert "Approved: 1." in approve_rows(client, [faulty]).text


def test_a_check_that_opens_after_the_look_is_shown_too(client, article):
    post = Slot.objects.get(name="Post")
    Tab(client, article, slot=post.pk).change(text="ਉੱਥੇ 999 ਘੋੜੇ ਸਨ।")  # there were 999 horses
    page = approve_rows(client, [article])
    Slot.objects.filter(name="Post").update(amount=30)
    assert "It is too long" in approve_held(client, page).text
    assert Article.objects.get().approval is None


def test_ticked_rows_are_approved_only_as_they_were_shown(client, articles):
    rows = {f"digest-{a.pk}": client.get(reverse("row", args=[a.pk])).context["workspace"].digest for a in articles}
    Tab(client, articles[0]).change(percent=90)
    answer = client.post(reverse("approve-ticked"), rows | {"articles": [a.pk for a in articles]}, follow=True)
    assert f"“{articles[0].label}” is not approved" in answer.text
    assert list(Article.objects.filter(approval=None)) == articles[:1]


def test_ticked_rows_are_filed_and_binned(client, articles):
    ticked = {"articles": [article.pk for article in articles[:2]]}
    client.post(reverse("file-ticked"), ticked | {"name": "Wire"})
    client.post(reverse("bin-ticked"), ticked)
    assert set(Article.objects.filter(collection__name="Wire", binned__isnull=False)) == set(articles[:2])


def test_another_desks_rows_cannot_be_ticked(outsider, article):
    assert outsider.post(reverse("bin-ticked"), {"articles": [article.pk]}).status_code == 400


def test_next_goes_down_the_drafts_and_round(client, articles):
    story, newest, oldest = articles
    Tab(client, oldest).approve()
    following = [client.get(reverse("next-draft", args=[article.pk])).url for article in (newest, story)]
    assert following == [story.get_absolute_url(), newest.get_absolute_url()]


@pytest.mark.parametrize("action", ["new-bulletin", "file-ticked", "approve-ticked"])
def test_a_ticked_row_that_was_binned_since_is_named_and_the_rest_go_ahead(client, articles, action):
    binned, other = articles[2], articles[1]
    sent = {
        "articles": [binned.pk, other.pk],
        "name": "Sport",
        f"digest-{other.pk}": Tab(client, other).state["digest"],
    }
    move_to_bin(binned, "")
    assert f"“{binned.label}” is in the bin, and was left out." in client.post(reverse(action), sent, follow=True).text
    acted_on = {
        "new-bulletin": Article.objects.filter(pk__in=Bulletin.objects.values("stories__article")),
        "file-ticked": Article.objects.filter(collection__name="Sport"),
        "approve-ticked": Article.objects.exclude(approval=None),
    }
    assert list(acted_on[action]) == [other]
