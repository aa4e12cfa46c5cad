"""What is stored, exported and approved."""

import json
from itertools import pairwise
from pathlib import Path

import pytest
from django.urls import reverse

from summarizer.engine import analyze, summarize
from summarizer.engine.methods import position
from summarizer.engine.training import Example, fit_profile
from summarizer.models import Article, Profile, StoredBrief
from summarizer.services.articles import recent
from summarizer.services.judging import profiles
from tests.web.tabs import Tab

# The news is at these addresses.
ADDRESSES = "बातमी story.php?ID=4521 आणि लोकसत्ता.कॉम येथे आहे.पुढे https://example.org/a_b_c_ पाहा."


@pytest.fixture(scope="module")
def liking_endings():
    texts = [path.read_text("utf-8") for path in sorted(Path("fixtures/samples").iterdir())]
    return fit_profile(Example(text, None, None, (analyze(text).sentences[-1].text,), 4) for text in texts)


def ninjs(tab):
    item = json.loads(tab.copy("ninjs").text)
    return [headline["value"] for headline in item.get("headlines", [])], item["bodies"][0]["value"]


@pytest.mark.parametrize("format", ["plain", "whatsapp", "txt", "html", "ninjs"])
def test_typed_text_goes_out_as_it_was_typed(tab, format):
    tab.change(text=ADDRESSES)
    assert ADDRESSES in tab.copy(format).text


def test_blank_lines_and_double_spaces_are_copied(tab):
    tab.change(text="ਪਹਿਲਾ ਵਾਕ ਹੈ।  ਦੂਜਾ ਵਾਕ ਹੈ।\r\n\r\nਤੀਜਾ ਵਾਕ ਹੈ। \n")
    assert tab.copy().text == "ਪਹਿਲਾ ਵਾਕ ਹੈ।  ਦੂਜਾ ਵਾਕ ਹੈ।\n\nਤੀਜਾ ਵਾਕ ਹੈ।"


def test_joined_sentences_are_one_bullet_before_and_after_an_edit(tab):
    first, second = next((a, b) for a, b in pairwise(tab.sentences[2:]) if a.paragraph == b.paragraph)
    tab.mark_at("join", second.start)
    tab.mark("keep", first.index)
    assert f"• {first.text} {second.text}\n" in tab.copy("bullets").text + "\n"
    tab.change(text=tab.text + "\nਹੋਰ ਖ਼ਬਰ ਛੇਤੀ।")
    assert f"• {first.text} {second.text}\n" in tab.copy("bullets").text


def test_a_lead_like_its_dropped_headline_stays_in_the_body(client, add):
    lead = "पुण्यात मुसळधार पावसाने रस्ते बंद झाले."  # heavy rain closed roads in Pune
    tab = Tab(client, add(f"पुण्यात मुसळधार पावसाने रस्ते बंद\n\n{lead}\n\nशाळांना सुटी देण्यात आली."))
    tab.change(percent=100)
    tab.mark("drop", 0)
    assert ninjs(tab) == ([], tab.text)
    tab.change(text=tab.text.replace("शाळांना", "सर्व शाळांना"))
    assert ninjs(tab) == ([], tab.text)


def test_a_rewritten_headline_is_still_the_headline(tab):
    body = tab.text.partition("\n")[2]
    assert "ਖੇਤਾਂ ਨੂੰ ਰਾਹਤ</b>" in tab.change(text=f"ਖੇਤਾਂ ਨੂੰ ਰਾਹਤ\n{body}").text  # relief for the fields
    assert ninjs(tab) == (["ਖੇਤਾਂ ਨੂੰ ਰਾਹਤ"], body)
    assert tab.copy("whatsapp").text.startswith("*ਖੇਤਾਂ ਨੂੰ ਰਾਹਤ*\n")


def test_history_shows_an_edited_texts_own_sentences_and_length(client, tab):
    kept = tab.sentences[-1].text
    tab.change(text=kept)
    tab.publish("save")
    page = client.get(StoredBrief.objects.get().get_absolute_url())
    assert [text for text, is_marked in page.context["pieces"] if is_marked] == [kept]
    assert f"edited · Words {len(kept.split())}" in page.text
    assert "30%" not in page.text


def test_history_names_each_format_and_each_print_once(client, tab):
    for _ in range(2):
        tab.copy("bullets")
    assert "filename*=utf-8''%E0%A8%A8" in tab.copy("docx")["Content-Disposition"]
    tab.publish("print")
    assert tab.copy("pdf").status_code == 404
    history = client.get(reverse("history", args=[tab.article.pk])).text
    assert [history.count(entry) for entry in ("Copied (Bullets)", "Exported (Word document)", "Printed")] == [1, 1, 1]


def test_what_a_page_painted_wrongly_does_not_go_out(tab):
    tab.text += " ਹੋਰ"
    assert tab.copy().status_code == tab.approve().status_code == 409


def test_only_a_change_to_the_text_takes_an_approval_back(tab):
    tab.approve()
    tab.copy()
    tab.change(is_edited="true")
    tab.change(percent=60)
    assert tab.stored.article.status == "approved"
    tab.change(is_edited="false")
    assert Article.objects.get().status == "draft"


def test_approving_twice_stores_one_brief(tab):
    tab.approve()
    tab.approve()
    assert (StoredBrief.objects.count(), tab.article.events.filter(action="approved").count()) == (1, 1)


@pytest.mark.parametrize("change", ["deleted", "refitted", "new model", "new splitter"])
def test_an_approved_text_stands_whatever_becomes_of_its_method(
    change, client, desk, add, sample, liking_endings, monkeypatch
):
    profiles.use_profile(desk, profile := profiles.store_profile(desk, "Endings", liking_endings))
    tab = Tab(client, add(sample("pa-news")))
    tab.approve()
    approved = tab.text
    if change == "deleted":
        client.post(reverse("delete-profile", args=[profile.pk]))
    elif change == "refitted":
        Profile.objects.update(model=Path("summarizer/engine/methods/learned/model.npz").read_bytes())
    elif change == "new model":
        monkeypatch.setattr("summarizer.engine.methods.DEFAULT_METHOD", "")
        monkeypatch.setattr("summarizer.engine.methods._scorer", lambda _: position.score)
        monkeypatch.setattr(recent, "analysed", lambda revision, _: recent.Analysed(analyze(revision.text)))
    else:
        monkeypatch.setattr(recent, "analysed", lambda r, _: recent.Analysed(analyze(r.text.replace("।", ","))))
    tab.reload()
    assert tab.stored.summary.text != approved
    assert (tab.stored.article.status, tab.state["shows"], tab.copy().text) == ("approved", "approved", approved)
    assert client.get(f"/api/articles/{tab.article.pk}/extract").json()["text"] == approved
    assert StoredBrief.objects.latest("pk").profile_name == "Endings"


def test_a_page_that_was_opened_before_its_profile_went_copies_nothing(client, desk, add, sample, liking_endings):
    profiles.use_profile(desk, profile := profiles.store_profile(desk, "Endings", liking_endings))
    tab = Tab(client, add(sample("pa-news")))
    profile.delete()
    assert tab.copy().status_code == 409


def test_an_earlier_analysers_profile_is_used_alike_everywhere(client, desk, add, sample, liking_endings):
    profiles.use_profile(desk, profile := profiles.store_profile(desk, "Endings", liking_endings))
    Profile.objects.update(analyser_version=0)
    tab = Tab(client, add(sample("pa-news")))
    for options in ({}, {"profile": profile.pk}):
        answer = client.post("/api/summarize", {"text": sample("pa-news"), **options}, "application/json").json()
        assert (answer["profile"], answer["text"]) == (profile.pk, tab.text)
    assert tab.text != summarize(sample("pa-news")).text
