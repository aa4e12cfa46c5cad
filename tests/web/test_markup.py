"""What a page's markup says stays with its article: through the preview, edits and exports."""

import json
from html import escape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from summarizer.models import Article
from summarizer.services.drafts.workspace import open_workspace
from tests.formats import sites
from tests.formats.stories import PUNJABI
from tests.formats.typist import type_in
from tests.web.tabs import Tab

pytestmark = pytest.mark.django_db
ORIGIN = {"url": sites.URL, "publisher": "<b>Daily</b>", "published": "2026-03-03T09:15:00+05:30"}


def upload(client, source=sites.WITH_ORIGIN, to="/"):
    return client.post(to, {"file": SimpleUploadedFile("page.html", source.encode())})


def resend(client, response, to="/", **changes):
    form = response.context["form"]
    return client.post(to, {name: form[name].value() or "" for name in form.fields} | changes)


def edit(client, change):
    address = reverse("revise", args=[Article.objects.get().pk])
    assert resend(client, client.get(address), address, text=change(revision().text)).status_code == 302


def revision():
    return Article.objects.get().revision


def role_of(text):
    return next(s.role for s in open_workspace(Article.objects.get()).document.sentences if text in s.text)


def test_a_caption_stays_out_until_the_editor_says_otherwise(client):
    upload(client)
    tab = Tab(client, Article.objects.get())
    assert (role_of(sites.CAPTION), role_of(sites.POST)) == ("caption", "embed")
    assert sites.CAPTION not in tab.text
    tab.mark("keep", 1)
    assert sites.CAPTION in tab.text
    tab.mark("body", 1)
    assert role_of(sites.CAPTION) == "next_line"
    edit(client, lambda text: f"{text}\n\nपाऊस अजून आला नाही.")
    assert (role_of(sites.CAPTION), role_of(sites.POST)) == ("next_line", "embed")


def test_the_page_shows_the_source_as_text(client):
    page = client.get(upload(client).url).text
    assert f'<a href="{sites.URL}"' in page
    assert "&lt;b&gt;Daily&lt;/b&gt; · daily.example</a>" in page
    assert "2026-03-03 09:15</time>" in page


def test_ninjs_names_the_source(client):
    upload(client)
    item = json.loads(Tab(client, Article.objects.get()).copy("ninjs").text)
    (source,) = item["associations"]
    assert item["infosources"] == source["infosources"] == [{"name": ORIGIN["publisher"]}]
    assert (source["uri"], source["firstcreated"]) == (ORIGIN["url"], ORIGIN["published"])


def test_ninjs_invents_no_time_for_a_day(client):
    upload(client, sites.WITH_ORIGIN.replace(ORIGIN["published"], "2026-03-03"))
    (source,) = json.loads(Tab(client, Article.objects.get()).copy("ninjs").text)["associations"]
    assert (source["ednote"], "firstcreated" in source) == ("Published 2026-03-03", False)


def test_an_edit_keeps_roles_and_source(client):
    upload(client)
    edit(client, lambda text: text.replace("घटल्याने", "घटला म्हणून").replace("कोरडे", "उघडे"))
    assert (role_of("उघडे"), role_of(sites.POST), revision().origin) == ("caption", "embed", ORIGIN)


def test_another_story_takes_neither(client, sample):
    upload(client)
    edit(client, lambda text: sample("mr-news"))
    assert (revision().roles, revision().origin) == ([], {})


def test_saving_unchanged_makes_no_revision(client):
    upload(client)
    edit(client, str)
    assert Article.objects.get().revisions.count() == 1


def test_the_page_can_be_given_after_its_text(client):
    source = sites.page(sites.H1 + sites.PS, sites.ORIGIN)
    client.post("/", {"text": "\n\n".join([sites.HEADLINE, *sites.TEXTS])})
    upload(client, source, reverse("revise", args=[Article.objects.get().pk]))
    assert revision().origin == ORIGIN


def test_they_survive_the_preview_and_its_corrections(client):
    lines = [escape(type_in("AnmolLipi", text)) for text in PUNJABI]
    source = "<h1>{}</h1><figure><figcaption>{}</figcaption></figure><p>{}</p><p>{}</p>".format(*lines)
    preview = upload(client, sites.ORIGIN + source)
    corrected = "ਪੰਜਾਬ\r\n\r\n" + preview.context["form"]["text"].value().replace("400", "500")
    assert resend(client, preview, text=corrected).status_code == 302
    assert (role_of("500"), revision().origin) == ("caption", ORIGIN)
