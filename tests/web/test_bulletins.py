"""Bulletins, and the library's actions on ticked rows."""

import io
import json
from dataclasses import replace
from datetime import date
from urllib.parse import urlencode

import docx
import lxml.html
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from summarizer.formats import Origin, read_text
from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.models import Article, Bulletin, Edition, Slot, StoredBrief
from summarizer.services.articles.storing import add_article, check_text, delete_for_good, move_to_bin, revise_article
from summarizer.services.merging.combining import merge_articles
from tests.web.tabs import Tab

LINK = "https://news.example/canal_water_?id=7"


@pytest.fixture
def articles(desk, add, sample):
    linked = add_article(desk, check_text(replace(read_text(sample("pa-news")), origin=Origin(LINK))), "")
    return [add(sample("pa-story")), add(sample("mr-news")), linked]


class Sheet:
    def __init__(self, client, bulletin):
        self.client, self.bulletin = client, bulletin
        self.context = client.get(bulletin.get_absolute_url()).context

    @property
    def stories(self):
        return [card["story"] for card in self.context["cards"]]

    def arrange(self, step, **values):
        answer = self.client.post(reverse(step, args=[self.bulletin.pk]), values, headers={"HX-Request": "true"})
        self.context = answer.context
        return answer.text

    def reword(self, story, text):
        sent = {"article": story.article_id, "slot": story.slot_id or 0, "version": 0, "text": text}
        return self.client.post(self.bulletin.get_absolute_url(), sent, follow=True)

    def export(self, format="plain"):
        url = reverse("export-bulletin", args=[self.bulletin.pk, format])
        return self.client.post(url, {"digest": self.context["digest"]}, headers={"HX-Request": "true"}, follow=True)


@pytest.fixture
def sheet(client, articles):
    client.post(reverse("new-bulletin"), {"articles": [article.pk for article in articles]})
    Bulletin.objects.update(title="ਸਵੇਰ", date=date(2027, 3, 14))  # morning
    return Sheet(client, Bulletin.objects.get())


@pytest.mark.parametrize("format", BRIEF_FORMATS)
def test_every_format_has_the_title_the_date_the_stories_and_the_link(sheet, format):
    content = sheet.export(format).content
    if format == "docx":
        content = "\n".join(paragraph.text for paragraph in docx.Document(io.BytesIO(content)).paragraphs).encode()
    places = [
        content.decode().index(part) for part in ("ਸਵੇਰ", "14 ਮਾਰਚ 2027", *(s.article.label for s in sheet.stories))
    ]
    assert places == sorted(places)
    assert LINK in content.decode()


def test_headlines_stand_under_the_title(sheet):
    html = lxml.html.fromstring(sheet.export("html").text)
    assert (len(html.findall(".//h1")), len(html.findall(".//h2")), html.find(".//a").get("href")) == (1, 2, LINK)
    item = json.loads(sheet.export("ninjs").text)
    assert (item["type"], [story["language"] for story in item["associations"]]) == ("composite", ["mr", "pa", "pa"])
    assert f"\n{LINK}" in sheet.export("bullets").text


def test_a_merged_story_has_the_link_of_each_report(client, desk, articles, sample):
    other = replace(read_text(sample("pa-page")), origin=Origin("https://other.example/1"))
    merged = merge_articles([articles[2], add_article(desk, check_text(other), ""), articles[0]], "")
    client.post(reverse("new-bulletin"), {"articles": [merged.pk]})
    assert Sheet(client, Bulletin.objects.get()).export().text.endswith(f"\n{LINK}\nhttps://other.example/1")


def test_a_story_is_the_articles_approved_brief(client, articles):
    tab = Tab(client, articles[0], slot=Slot.objects.get(name="Post").pk)
    tab.change(text="ਮਨਜ਼ੂਰ ਲਿਖਤ।")  # the approved text
    tab.approve()
    client.post(reverse("new-bulletin"), {"articles": [articles[0].pk]})
    sheet = Sheet(client, Bulletin.objects.get())
    assert "left as they are: 1" in sheet.arrange("bulletin-words", words=10)
    assert sheet.export().text.endswith("\n\nਮਨਜ਼ੂਰ ਲਿਖਤ।")


def test_lengths_for_all_and_for_one(sheet):
    sheet.arrange("bulletin-slot", to_slot=Slot.objects.get(name="App card").pk)
    sheet.arrange("story-slot", story=sheet.stories[0].pk, to_slot=Slot.objects.get(name="Post").pk)
    assert [card["fit"].limit for card in sheet.context["cards"]] == [256, 60, 60]
    sheet.arrange("bulletin-words", words=35)
    assert all(card["kept"].words <= 35 for card in sheet.context["cards"])


def test_two_editors_moves_add_up(sheet, client):
    first, second, third = sheet.stories
    Sheet(client, sheet.bulletin).arrange("move-story", story=third.pk, before=first.pk)
    sheet.arrange("move-story", story=first.pk, before=0)
    assert sheet.stories == [third, second, first]
    sheet.arrange("take-story-out", story=second.pk)
    assert "has been taken out" not in sheet.arrange("take-story-out", story=second.pk)
    assert "has been taken out" in sheet.arrange("move-story", story=second.pk, before=0)


@pytest.mark.parametrize("change", ["order", "wording", "title", "bin"])
def test_a_stale_page_sends_nothing_out(sheet, client, change):
    story = sheet.stories[0]
    if change == "order":
        Sheet(client, sheet.bulletin).arrange("move-story", story=story.pk, before=0)
    elif change == "wording":
        Tab(client, story.article).change(text="ਹੋਰ ਲਿਖਤ।")
    elif change == "title":
        client.post(sheet.bulletin.get_absolute_url(), {"title": "ਸ਼ਾਮ", "date": "2027-03-14"})
    else:
        move_to_bin(story.article, "")
    assert (sheet.export().status_code, Edition.objects.count()) == (409, 0)


def test_wording_that_was_overtaken_comes_back_beside_theirs(sheet, client):
    story = sheet.stories[0]
    Tab(client, story.article).change(text="ਸਾਥੀ ਦੀ ਲਿਖਤ।")
    refused = sheet.reword(story, "ਮੇਰੀ ਲਿਖਤ।")
    assert refused.status_code == 409
    assert "ਸਾਥੀ ਦੀ ਲਿਖਤ।" in refused.text
    assert "ਮੇਰੀ ਲਿਖਤ।</textarea>" in refused.text


@pytest.mark.parametrize("meanwhile", ["taken out", "another slot", "binned"])
def test_wording_is_not_lost_when_its_story_has_gone(sheet, meanwhile):
    story = sheet.stories[0]
    if meanwhile == "binned":
        move_to_bin(story.article, "")
    else:
        sheet.arrange("take-story-out" if meanwhile == "taken out" else "story-slot", story=story.pk, to_slot=post().pk)
    assert "ਮੇਰੀ ਲਿਖਤ।</textarea>" in sheet.reword(story, "ਮੇਰੀ ਲਿਖਤ।").text
    assert not story.article.drafts.filter(slot=post()).exists()


def test_the_list_does_not_count_a_binned_story(sheet, client):
    move_to_bin(sheet.stories[0].article, "")
    assert "Stories: 2" in client.get(reverse("bulletins")).text


def post():
    return Slot.objects.get(name="Post")


def test_a_slot_for_all_undoes_a_number_of_words(sheet):
    for step in ("bulletin-slot", "bulletin-words", "bulletin-slot"):
        sheet.arrange(step, to_slot=post().pk, words=35)
    assert [card["fit"].limit for card in sheet.context["cards"]] == [256] * 3


def test_a_slot_for_all_swaps_a_finished_brief_only_for_another(sheet, client):
    first, second, _ = (story.article for story in sheet.stories)
    Tab(client, first).approve()
    Tab(client, second).change(text="ਲੰਮੀ ਲਿਖਤ।")
    Tab(client, second, slot=post().pk).change(text="ਛੋਟੀ ਲਿਖਤ।")
    assert "left as they are: 1" in sheet.arrange("bulletin-slot", to_slot=post().pk)
    assert [story.slot for story in sheet.stories] == [None, post(), post()]


def test_an_untouched_story_takes_the_bulletins_slot_whichever_it_opens_at(sheet, client, add, sample):
    sheet.arrange("bulletin-slot", to_slot=post().pk)
    article = add(sample("hi-news"))
    client.post(reverse("choose-slot", args=[article.pk]), {"slot": Slot.objects.get(name="App card").pk})
    client.post(reverse("add-to-bulletin", args=[sheet.bulletin.pk]), {"articles": [article.pk]})
    assert sheet.bulletin.stories.get(article=article).slot == post()


def test_several_files_open_in_the_editors_last_slot(client, article, sample):
    client.post(reverse("choose-slot", args=[article.pk]), {"slot": post().pk})
    files = [SimpleUploadedFile(f"{name}.txt", sample(name).encode()) for name in ("pa-news", "mr-news")]
    sheet = client.post(reverse("bulletins"), {"links": "", "documents": files}, follow=True)
    assert [card["story"].slot for card in sheet.context["cards"]] == [post()] * 2


def test_a_slip_that_is_repeated_is_one_finding(sheet):
    page = sheet.reword(sheet.stories[0], "तिथे 999 घोडे आणि 999 उंट दिसले.")  # 999 horses and 999 camels were seen
    assert page.text.count("does not have the number 999") == 1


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
    Tab(client, article, slot=post().pk).change(text="ਉੱਥੇ 999 ਘੋੜੇ ਸਨ।")  # there were 999 horses
    page = approve_rows(client, [article])
    Slot.objects.filter(name="Post").update(amount=30)
    assert "It is too long" in approve_held(client, page).text
    assert Article.objects.get().approval is None


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_stories_that_were_taken_out_go_back_to_their_places_and_slots(sheet, order):
    sheet.arrange("story-slot", story=sheet.stories[1].pk, to_slot=post().pk)
    before = sheet.stories
    for story in before[:2]:
        sheet.arrange("take-story-out", story=story.pk)
    assert sheet.client.get(sheet.bulletin.get_absolute_url()).text.count("Put it back") == 2
    assert before[1].article.label not in sheet.export().text
    for n in (*order, 0):
        page = sheet.arrange("put-story-back", article=before[n].article_id)
    assert [(story.article, story.slot) for story in sheet.stories] == [(story.article, story.slot) for story in before]
    assert "Put it back" not in page


def test_a_story_goes_back_among_others_that_have_moved(sheet):
    first, second, third = sheet.stories
    sheet.arrange("take-story-out", story=second.pk)
    sheet.arrange("move-story", story=first.pk, before=0)
    sheet.arrange("put-story-back", article=second.article_id)
    assert [story.article for story in sheet.stories] == [third.article, second.article, first.article]


def test_a_story_does_not_go_back_into_a_full_bulletin_or_from_the_bin(sheet, monkeypatch):
    story = sheet.stories[0]
    sheet.arrange("take-story-out", story=story.pk)
    monkeypatch.setattr("summarizer.services.bulletins.arranging.MOST_STORIES", 2)
    assert "can hold 2 stories" in sheet.arrange("put-story-back", article=story.article_id)
    move_to_bin(story.article, "")
    assert "Put it back" not in sheet.arrange("put-story-back", article=story.article_id)
    assert sheet.bulletin.stories.count() == 2


def test_without_scripts_a_refusal_is_shown_on_the_bulletins_page(sheet, client):
    sent = {"story": sheet.stories[0].pk, "before": 0}
    move_to_bin(sheet.stories[0].article, "")
    page = client.post(reverse("move-story", args=[sheet.bulletin.pk]), sent, follow=True)
    assert (len(page.context["cards"]), "has been taken out" in page.text) == (2, True)


def test_an_edition_stays_as_it_went_out_but_for_what_is_deleted(sheet, client):
    went_out, _ = sheet.export().text, sheet.export()
    address = reverse("export-edition", args=[Edition.objects.get().pk, "plain"])
    article = sheet.stories[0].article
    Tab(client, article).change(text="ਹੋਰ ਲਿਖਤ।")
    assert client.get(address).text == went_out
    move_to_bin(article, "")
    delete_for_good(Article.objects.all())
    assert article.label not in client.get(address).text
    assert "are missing here: 1" in client.get(Edition.objects.get().get_absolute_url()).text


@pytest.mark.parametrize(("sent", "stories"), [({}, 0), ({"stories": ""}, 3)])
def test_tomorrows_keeps_the_title_and_the_slot(sheet, client, sent, stories):
    sheet.arrange("bulletin-slot", to_slot=Slot.objects.get(name="Post").pk)
    Bulletin.objects.update(date=date(2099, 12, 31))
    client.post(reverse("next-bulletin", args=[sheet.bulletin.pk]), sent)
    following = Bulletin.objects.latest("pk")
    assert (following.title, following.date, following.slot.name) == ("ਸਵੇਰ", date(2100, 1, 1), "Post")
    assert (following.stories.count(), sheet.bulletin.stories.count()) == (stories, 3)


def test_several_files_make_a_bulletin_and_a_bad_one_is_named(client, desk, sample):
    files = [SimpleUploadedFile(f"{name}.txt", sample(name).encode()) for name in ("pa-news", "mr-news")]
    files.insert(1, SimpleUploadedFile("broken.docx", b"not a document"))
    sheet = client.post(reverse("bulletins"), {"links": "", "documents": files}, follow=True)
    assert [card["story"].article.language for card in sheet.context["cards"]] == ["pa", "mr"]
    assert "broken.docx: Not added." in sheet.text


def test_links_pasted_as_an_article_are_each_fetched(client, desk, sample, monkeypatch):
    pages = {"https://a.example/1": "pa-news", "https://a.example/2": "mr-news"}
    monkeypatch.setattr("summarizer.services.articles.intake.read_article", lambda url: read_text(sample(pages[url])))
    assert len(client.post("/", {"text": "\n".join(pages)}, follow=True).context["cards"]) == 2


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


def test_a_title_pasted_with_control_characters_still_makes_a_word_file(sheet, client):
    client.post(sheet.bulletin.get_absolute_url(), {"title": "Morning\x0bnews\x01", "date": "2027-03-14"})
    content = Sheet(client, sheet.bulletin).export("docx").content
    assert docx.Document(io.BytesIO(content)).paragraphs[0].text == "Morning news"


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


def test_a_change_to_a_story_that_has_another_slot_by_now_is_refused(sheet):
    story = sheet.stories[0]
    sheet.arrange("story-slot", story=story.pk, to_slot=post().pk)
    answer = sheet.arrange("change-story", story=story.pk, slot=0, version=0, unit="words", amount=20)
    assert "has been given another slot" in answer
    assert story.article.drafts.get().unit == "ratio"


def test_a_change_to_a_story_tells_of_a_colleagues_and_not_of_ones_own(sheet, client):
    story = sheet.stories[0]
    sent = {"story": story.pk, "slot": 0, "version": 0, "once": "page"}
    sheet.arrange("bulletin-words", words=40, once="page")
    sheet.arrange("change-story", unit="words", amount=20, **sent)
    assert (sheet.context["notice"], sheet.context["refusal"]) == (None, None)
    Tab(client, story.article).change(text="ਸਾਥੀ ਦੀ ਲਿਖਤ।")
    sheet.arrange("change-story", keep="0-5", **sent)
    assert "changed elsewhere too" in sheet.context["notice"]


def test_a_link_that_the_page_did_not_show_does_not_go_out(sheet):
    article = sheet.stories[0].article
    copy = replace(read_text(article.revision.text), origin=Origin("https://news.example/other"))
    revise_article(article, check_text(copy), "", article.kind)
    assert sheet.export().status_code == 409


def test_wording_that_is_given_up_for_a_colleagues_goes_into_the_history(sheet, client):
    story = sheet.stories[0]
    Tab(client, story.article).change(text="ਸਾਥੀ ਦੀ ਲਿਖਤ।")
    page = lxml.html.fromstring(sheet.reword(story, "ਮੇਰੀ ਲਿਖਤ।").text)
    [button] = page.xpath("//button[.='Take theirs']")
    form = next(button.iterancestors("form"))
    client.post(sheet.bulletin.get_absolute_url(), dict(form.form_values()) | {button.get("name"): ""})
    assert (story.article.drafts.get().edited.text, StoredBrief.objects.get().text) == ("ਸਾਥੀ ਦੀ ਲਿਖਤ।", "ਮੇਰੀ ਲਿਖਤ।")


def test_wording_for_a_deleted_bulletin_is_given_back(sheet):
    Bulletin.objects.all().delete()
    assert "ਮੇਰੀ ਲਿਖਤ।</textarea>" in sheet.reword(sheet.stories[0], "ਮੇਰੀ ਲਿਖਤ।").text
