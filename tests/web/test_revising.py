"""Editing an article under its marks, briefs and references."""

from itertools import pairwise

import pytest
from django.urls import reverse

from summarizer.models import Article, StoredBrief
from tests.web.tabs import Tab


@pytest.fixture
def revise(client, tab):
    def post(change):
        url = reverse("revise", args=[tab.article.pk])
        page = client.post(url, {"text": change(tab.stored.article.revision.text)}, follow=True)
        tab.reload()
        return [str(message) for message in page.context["messages"]]

    return post


def pinned(tab):
    pins = tab.stored.pins
    return [{tab.sentences[n].text for n in numbers} for numbers in (pins.kept, pins.dropped)]


def upside_down(text):
    headline, *paragraphs = text.strip().split("\n\n")
    return "\n\n".join([headline, *reversed(paragraphs)])


def test_every_mark_follows_its_paragraph(tab, revise):
    tab.mark("keep", -1)
    tab.mark("drop", 2)
    tab.mark_at("split", tab.sentences[8].tokens[4].start)
    tab.mark_at("join", next(b for a, b in pairwise(tab.sentences[3:]) if a.paragraph == b.paragraph).start)
    before, sentences = pinned(tab), {sentence.text for sentence in tab.sentences}
    assert revise(upside_down) == []
    assert (pinned(tab), {sentence.text for sentence in tab.sentences}) == (before, sentences)


def test_a_pin_follows_a_sentence_that_is_moved_and_reworded(tab, revise):
    words = tab.sentences[2].text.split()
    reworded = " ".join([*words[:3], "ਅੱਜ 🎉 ਸਵੇਰੇ", *words[4:]])  # this morning
    tab.mark("drop", 2)
    assert revise(lambda text: upside_down(text.replace(" ".join(words), reworded))) == []
    assert pinned(tab) == [set(), {reworded}]


def test_a_dropped_sentence_that_is_typed_as_two_stays_dropped(tab, revise):
    words = tab.sentences[2].text.split()
    halves = " ".join(words[:9]) + "।", " ".join(words[9:])
    tab.mark("drop", 2)
    revise(lambda text: text.replace(" ".join(words), " ".join(halves)))
    assert pinned(tab) == [set(), set(halves)]


def test_a_pin_whose_sentence_is_gone_is_reported_and_lands_on_no_look_alike(client, add):
    gone, alike = "The mayor opened the east bridge on Monday.", "The mayor opened the west bridge on Friday."
    tab = Tab(client, add(f"The town has two new bridges. {gone} Traffic is lighter now. {alike}"))
    tab.mark("drop", 1)
    text = tab.article.revision.text.replace(gone, "")
    page = client.post(reverse("revise", args=[tab.article.pk]), {"text": text}, follow=True)
    assert "You had dropped “The mayor opened the east" in page.text
    assert tab.stored.draft.marks == []


def test_briefs_and_references_keep_their_revision(client, tab, revise):
    tab.approve()
    stored = StoredBrief.objects.get().get_absolute_url()
    before = client.get(stored).context["pieces"]
    client.post(reverse("add-reference", args=[tab.article.pk]), {"text": tab.sentences[-1].text})
    revise(upside_down)
    assert (client.get(stored).context["pieces"], tab.stored.article.status) == (before, "draft")
    scores = client.get(reverse("compare", args=[tab.article.pk]), {"percent": 100}).context["score_rows"]
    assert scores[0][1]["recall"] == 1


def test_an_edited_text_points_into_the_new_revision(tab, revise):
    tab.change(text=(kept := tab.sentences[-1].text))
    revise(upside_down)
    ((start, end),) = tab.stored.brief.spans
    assert tab.text == kept == tab.stored.article.revision.text[start:end]


def test_the_second_of_two_edits_shows_both_and_goes_through_when_sent_again(owner, teammate, article):
    url = reverse("revise", args=[article.pk])
    version = owner.get(url).context["form"]["version"].value()
    teammate.post(url, {"text": "ਪਹਿਲੀ ਸੋਧ ਹੋਈ।", "version": version})
    refused = owner.post(url, {"text": "ਦੂਜੀ ਸੋਧ ਹੋਈ।", "version": version})
    assert refused.status_code == 409
    for shown in ("ਦੂਜੀ ਸੋਧ ਹੋਈ।</textarea>", "ਪਹਿਲੀ ਸੋਧ ਹੋਈ।", "teammate changed this"):
        assert shown in refused.text
    assert Article.objects.get().revision.text == "ਪਹਿਲੀ ਸੋਧ ਹੋਈ।"
    owner.post(url, {"text": "ਦੂਜੀ ਸੋਧ ਹੋਈ।", "version": refused.context["form"]["version"].value()})
    assert Article.objects.get().revision.text == "ਦੂਜੀ ਸੋਧ ਹੋਈ।"


def test_an_edit_keeps_its_version_through_a_preview(client, article):
    legacy = "ipMf ivc nvW hspqwl bixAw hY[ lok bhuq KuS hn["
    preview = client.post(reverse("revise", args=[article.pk]), {"text": legacy, "version": "a.b"}).context["form"]
    assert preview["version"].value() == "a.b"


def test_a_stored_text_opens_though_it_would_now_be_refused(client, article):
    text = "sarkar ne kisanan layi navi yojana da ailan kita hai ate is naal pindan vich pani di samasya hal hovegi."
    assert client.post("/", {"text": text, "language": "en"}).status_code == 400
    article.revisions.update(text=text, language="en")
    assert Tab(client, article).text == text


def test_an_edit_that_takes_back_an_approval_says_so(tab, revise):
    tab.approve()
    assert revise(str) == []
    assert revise(upside_down) == ["The edit took back an approval. The approved text is in the history."]
    assert revise(upside_down) == []
