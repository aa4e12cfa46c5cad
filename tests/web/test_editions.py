"""What goes out of a bulletin is what its page showed."""

import io
import json
from dataclasses import replace

import docx
import lxml.html
import pytest
from django.urls import reverse

from summarizer.formats import Origin, read_text
from summarizer.formats.exports import BRIEF_FORMATS
from summarizer.models import Article, Bulletin, Edition, Slot
from summarizer.services.articles.storing import add_article, check_text, delete_for_good, move_to_bin, revise_article
from summarizer.services.merging.combining import merge_articles
from tests.web.sheets import LINK, Sheet
from tests.web.tabs import Tab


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


def test_a_title_pasted_with_control_characters_still_makes_a_word_file(sheet, client):
    client.post(sheet.bulletin.get_absolute_url(), {"title": "Morning\x0bnews\x01", "date": "2027-03-14"})
    content = Sheet(client, sheet.bulletin).export("docx").content
    assert docx.Document(io.BytesIO(content)).paragraphs[0].text == "Morning news"


def test_a_link_that_the_page_did_not_show_does_not_go_out(sheet):
    article = sheet.stories[0].article
    copy = replace(read_text(article.revision.text), origin=Origin("https://news.example/other"))
    revise_article(article, check_text(copy), "", article.kind)
    assert sheet.export().status_code == 409
