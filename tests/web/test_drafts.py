"""One editor changing a draft."""

import pytest
from django.urls import reverse

from summarizer.models import Profile, StoredBrief
from tests.web.tabs import Tab, span


def test_settings_are_kept(tab):
    tab.change(method="lead", unit="words", amount=60, focus="ਪਾਣੀ")
    assert (tab.stored.summary.method, tab.stored.draft.focus) == ("lead", "ਪਾਣੀ")
    assert 30 < len(tab.text.split()) <= 60


@pytest.mark.parametrize(
    "values",
    [
        {"percent": 0},
        {"unit": "words"},
        {"method": "profile-99"},
        {"amount": "x"},
        {"mark": "keep", "spans": "5-2"},
        {"mark": "keep", "spans": "0-99999"},
        {"version": ""},
    ],
)
def test_a_bad_change_is_refused(tab, values):
    assert tab.change(**values).status_code == 400
    assert tab.stored.draft.version == 0


def test_pins_survive_length_and_method_and_can_be_undone_after_a_reload(tab):
    sentences = tab.sentences
    tab.mark("keep", -1)
    tab.mark("drop", 2)
    tab.change(method="lead", percent=10)
    assert (sentences[-1].text in tab.text, sentences[2].text in tab.text) == (True, False)
    tab.reload()
    tab.undo()
    assert tab.stored.summary.sentences == tuple(sentences[n] for n in (0, 2, -1))


def test_an_undo_that_is_sent_twice_undoes_once(tab):
    tab.mark("keep", -1)
    tab.mark("keep", -2)
    step = tab.state["undo"]
    tab.change(undo=step)
    tab.change(undo=step)
    assert tab.stored.pins.kept == {len(tab.sentences) - 1}


def test_splitting_a_kept_sentence_keeps_both_halves_until_one_is_dropped(tab):
    sentence = tab.sentences[-1]
    tab.mark("keep", -1)
    tab.mark_at("split", sentence.tokens[4].start)
    first, second = tab.stored.summary.sentences[-2:]
    assert f"{first.text} {second.text}" == sentence.text
    tab.mark("drop", -1)
    assert tab.stored.summary.sentences[-1] == first
    tab.mark_at("join", second.start)
    assert tab.sentences[-1].text == sentence.text


def test_the_slider_leaves_edited_text_alone_and_replacing_it_keeps_it_in_the_history(tab):
    tab.change(is_edited="true")
    tab.change(text="ਮੇਰੇ ਆਪਣੇ")
    tab.change(text="ਮੇਰੇ ਆਪਣੇ ਸ਼ਬਦ।")  # my own words
    tab.change(percent=80)
    assert tab.text == "ਮੇਰੇ ਆਪਣੇ ਸ਼ਬਦ।"
    tab.change(is_edited="false")
    assert tab.text == tab.stored.summary.text
    assert [stored.text for stored in StoredBrief.objects.filter(occasion="replaced")] == ["ਮੇਰੇ ਆਪਣੇ ਸ਼ਬਦ।"]


def test_typing_on_after_an_answer_was_lost_is_no_conflict(tab):
    tab.change(text="ਪਹਿਲਾ", version=0)
    assert tab.change(text="ਪਹਿਲਾ ਦੂਜਾ", version=0).status_code == 200


def test_an_empty_extract_says_so_and_cannot_be_approved(tab):
    assert "Every sentence is dropped" in tab.change(mark="drop", spans=f"0-{tab.sentences[-1].end}").text
    assert tab.approve().status_code == 400


def test_why_shows_the_rank_and_each_contribution(client, tab):
    tab.change(method="weighted")
    page = client.get(reverse("why", args=[tab.article.pk]), {"span": span(tab.sentences[2])}).text
    assert "Rank 2 of 20" in page
    assert "Line after the headline" in page


def test_details_list_the_duplicates(client, add, sample):
    context = client.get(reverse("details", args=[add(sample("mr-page")).pk])).context
    assert len(context["duplicates"]) == 1
    assert context["keyphrases"]
    assert context["names"]


def test_the_sentences_are_sent_again_only_when_they_have_changed(client, tab):
    other, last = Tab(client, tab.article), tab.sentences[-1]
    pinned = tab.mark("keep", -1)
    assert (tab.state["pins"], tab.state["enters"][-1]) == ({str(last.index): "keep"}, 0)
    assert 'id="article"' not in pinned.text + tab.change(method="lead", unit="words", amount=60).text
    assert 'id="article"' in tab.mark_at("split", last.tokens[4].start).text
    assert 'id="article"' in other.change(focus="ਪਾਣੀ").text


def test_the_controls_offer_only_this_desks_profiles(owner, outsider, add, sample):
    Profile.objects.create(desk=owner.desk, name="ਖੇਡਾਂ", model=b"", analyser_version=0, results={})
    pages = [by.get(add(sample("pa-news"), to=by.desk).get_absolute_url()).text for by in (owner, outsider)]
    assert ["Profile: ਖੇਡਾਂ" in page for page in pages] == [True, False]


def test_a_page_without_scripts_changes_and_exports(client, tab):
    url = reverse("change", args=[tab.article.pk])
    assert client.post(url, {"version": 0, "percent": 60, "unit": "ratio"}).url == tab.article.get_absolute_url()
    refused = client.post(url, {"version": 0, "percent": 30, "unit": "ratio"})
    assert refused.status_code == 409
    assert f'href="{tab.article.get_absolute_url()}">Take theirs' in refused.text
    tab.reload()
    seen = {"version": 1, "digest": tab.state["digest"]}
    assert client.post(reverse("export", args=[tab.article.pk, "plain"]), seen, follow=True).text == tab.text


REPEATED = (
    "The river Sutlej flooded twelve villages near Ropar on Monday night. Rescue teams moved 400 people to schools. "
    "On Monday night the river Sutlej flooded twelve villages close to Ropar. More rain is expected on Friday."
)


def test_a_repeat_is_explained_and_can_be_taken_out_of_an_extract_or_a_text(client, add):
    tab = Tab(client, add(REPEATED))
    tab.mark("keep", 0)
    (finding,) = [one for one in tab.mark("keep", 2).context["findings"] if one.drop]
    assert finding.drop == (tab.sentences[2],)
    assert (
        "It repeats “The river" in client.get(reverse("why", args=[tab.article.pk]), {"span": span(*finding.drop)}).text
    )
    (finding,) = [one for one in tab.change(text=REPEATED).context["findings"] if one.correction]
    start, end = finding.correction.span
    assert REPEATED[:start] + REPEATED[end:] == REPEATED.replace(f"{tab.sentences[2].text} ", "")


def test_undoing_what_took_an_approval_back_brings_that_approval_back(tab):
    tab.approve()
    approved = tab.stored.approved
    tab.mark("keep", -1)
    tab.mark("keep", -2)
    tab.undo()
    assert not tab.stored.approved
    tab.undo()
    assert (tab.stored.approved, tab.stored.article.approval, tab.text) == (approved, approved, approved.text)


@pytest.mark.parametrize(
    "meanwhile", [lambda tab: tab.change(percent=80), lambda tab: tab.mark("keep", -2), lambda tab: tab.approve()]
)
def test_undo_brings_no_approval_back_over_a_colleagues_later_work(two, meanwhile):
    mine, theirs = two
    mine.approve()
    mine.mark("keep", -1)
    theirs.reload()
    meanwhile(theirs)
    mine.reload()
    assert mine.undo().status_code == 200
    assert not mine.stored.approved
