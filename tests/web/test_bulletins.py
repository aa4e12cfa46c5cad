"""Making and arranging a bulletin."""

from datetime import date

import lxml.html
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from summarizer.formats import read_text
from summarizer.models import Bulletin, Slot, StoredBrief
from summarizer.services.articles.storing import move_to_bin
from tests.web.sheets import Sheet
from tests.web.tabs import Tab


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
