"""Two editors on one draft, each from a page that the other has made stale."""

import random

import pytest
from django.urls import reverse

from summarizer.models import Event, StoredBrief
from tests.web.tabs import Tab

MINE, THEIRS = "ਮੇਰੇ ਆਪਣੇ ਸ਼ਬਦ।", "ਸਾਥੀ ਦੇ ਸ਼ਬਦ।"  # my own words; a colleague's words


def replaced():
    return [(stored.editor, stored.text) for stored in StoredBrief.objects.filter(occasion="replaced")]


def test_a_stale_copy_changes_nothing_and_says_who_changed_what(two):
    first, second = two
    first.change(percent=10)
    first.approve()
    answer = second.copy()
    assert answer.status_code == 409
    assert "owner changed this" in answer.text
    assert answer.context["conflict"].theirs == {"text": first.text}
    assert (first.stored.draft.amount, first.stored.article.status) == (0.1, "approved")
    assert not StoredBrief.objects.filter(occasion="copied").exists()


def test_a_stale_page_that_shows_the_same_text_may_copy_it(two):
    first, second = two
    first.approve()
    assert second.copy().text == second.text


def test_a_pin_leaves_a_colleagues_length_and_focus(two):
    first, second = two
    first.change(unit="words", amount=60, focus="ਪਾਣੀ")
    assert "owner has changed this extract too" in second.mark("keep", -1).text
    draft = second.stored.draft
    assert (draft.unit, draft.amount, draft.focus, len(draft.marks)) == ("words", 60, "ਪਾਣੀ", 1)
    assert (second.state["controls"]["amount"], second.state["controls"]["focus"]) == (60, "ਪਾਣੀ")


def test_two_lengths_conflict_until_one_is_insisted_on(two):
    first, second = two
    first.change(percent=10)
    conflict = second.change(percent=60).context["conflict"]
    assert first.stored.draft.amount == 0.1
    assert second.change(percent=60, version=conflict.version).status_code == 200
    assert first.stored.draft.amount == 0.6


def test_an_approval_that_was_not_seen_is_not_taken_back(two):
    first, second = two
    first.approve()
    answer = second.mark("keep", -1)
    assert (answer.status_code, bool(first.stored.approved)) == (409, True)
    assert "What changed: the approval. Your change would take the approval back." in answer.text


def test_a_conflict_says_what_changed_where_the_text_cannot_show_it(two):
    first, second = two
    text = first.article.revision.text
    first.change(is_edited="true")
    second.reload()
    first.client.post(reverse("revise", args=[first.article.pk]), {"text": text, "title": THEIRS})
    answer = second.copy()
    assert answer.context["conflict"].theirs == {"text": second.text}
    assert "What changed: the article’s headline. Nothing has gone out." in answer.text
    first.reload()
    first.change(percent=10, focus="ਪਾਣੀ")
    assert "What changed: the length, the focus words." in second.change(percent=60, focus="ਨਹਿਰ").text


def test_two_headlines_conflict_without_the_text_that_they_share(two):
    first, second = two
    url = reverse("revise", args=[first.article.pk])
    opened = second.client.get(url).context["form"].initial
    first.client.post(url, opened | {"title": THEIRS})
    refused = second.client.post(url, opened | {"title": MINE})
    assert refused.context["form"].theirs == [("Headline, if it is not in the text", THEIRS)]


@pytest.mark.parametrize("has_accounts", [True, False])
def test_undo_takes_back_only_ones_own_pin(request, client, article, has_accounts):
    first, second = request.getfixturevalue("two") if has_accounts else (Tab(client, article), Tab(client, article))
    first.mark("keep", 5)
    second.mark("keep", 7)
    first.change(percent=40)
    first.undo()
    assert first.stored.pins.kept == {7}


def test_undo_leaves_a_sentence_that_a_colleague_has_pinned_since(two):
    first, second = two
    first.mark("drop", 5)
    step = first.state["undo"]
    second.mark("keep", 5)
    second.mark("drop", 5)
    first.change(undo=step)
    first.change(undo=second.state["undo"])
    assert first.stored.pins.dropped == {5}


def test_typing_over_a_colleagues_text_keeps_it_under_their_name(two):
    first, second = two
    first.change(text=THEIRS)
    second.reload()
    second.change(text=MINE)
    second.change(text=f"{MINE} ਹੋਰ।")
    assert replaced() == [("owner", THEIRS)]


def test_discarding_a_colleagues_text_credits_it_to_them(two):
    first, second = two
    first.change(text=THEIRS)
    assert second.change(is_edited="false").status_code == 409
    second.reload()
    second.change(is_edited="false")
    assert replaced() == [("owner", THEIRS)]


def test_typing_into_a_text_that_was_discarded_is_a_conflict(two):
    first, second = two
    first.change(text=MINE)
    second.reload()
    second.change(is_edited="false")
    assert first.change(text=f"{MINE} ਹੋਰ।").context["conflict"].theirs == {"text": second.text}


def test_a_click_on_an_article_that_was_edited_since_is_not_applied(two, teammate):
    first, _ = two
    teammate.post(reverse("revise", args=[first.article.pk]), {"text": f"ਨਵੀਂ ਖ਼ਬਰ ਆਈ ਹੈ।\n\n{first.text}"})
    answer = first.mark("drop", 2)
    assert (answer.status_code, first.stored.draft.marks) == (409, [])
    assert "teammate changed this" in answer.text
    assert "Keep mine" not in answer.text


def test_history_folds_no_edit_across_an_approval_a_copy_or_a_colleague(two):
    first, second = two
    for between in (first.approve, first.copy, lambda: second.mark("keep", -1), lambda: None):
        first.change(text=first.text + " ਹੋਰ।")
        first.change(text=first.text + " ਹੋਰ।")
        between()
    assert Event.objects.filter(action="wrote").count() == 4


@pytest.mark.parametrize("seed", range(6))
def test_what_goes_out_was_seen_and_no_saved_text_is_lost(two, seed):
    dice, saved = random.Random(seed), []  # who saved each text, on which page

    def write(tab):
        text = f"ਲਿਖਤ {dice.randrange(10**9)} story.php?ID={len(saved)}\n{dice.choice(tab.sentences).unwrapped}"
        answer = tab.change(text=text)
        if answer.status_code == 409 and dice.random() < 0.5:
            answer = tab.change(text=text, version=answer.context["conflict"].version)
        if answer.status_code == 200:
            assert tab.text == text
            if saved and saved[-1][1] == tab.once and tab.was_writing == saved[-1][2]:
                saved.pop()  # typing on in one's own box is the one way to replace a text without a copy
            saved.append((tab.client.user.username, tab.once, text))

    def revise(tab):
        paragraphs = tab.stored.article.revision.text.split("\n\n")
        n = dice.randrange(1, len(paragraphs) - 1)
        paragraphs[n : n + 2] = paragraphs[n + 1], paragraphs[n]
        tab.client.post(reverse("revise", args=[tab.article.pk]), {"text": "\n\n".join(paragraphs)})

    def go_out(tab):
        before, format = tab.stored, dice.choice(["plain", "txt"])
        answer = tab.copy(format)
        if answer.status_code == 200:
            assert answer.text.split() == tab.text.split() == StoredBrief.objects.latest("pk").text.split()
        else:
            assert before.digest != tab.state["digest"] or not tab.text
        assert (tab.stored.draft.version, tab.stored.approved) == (before.draft.version, before.approved)

    def approve(tab):
        seen = tab.text
        if tab.approve().status_code == 204:
            assert tab.stored.approved.text == seen

    actions = [
        write,
        write,
        go_out,
        go_out,
        approve,
        revise,
        Tab.reload,
        Tab.undo,
        lambda tab: tab.change(percent=dice.randint(1, 100)),
        lambda tab: tab.change(unit="words", amount=dice.randint(20, 90)),
        lambda tab: tab.change(method=dice.choice(["lead", "learned"])),
        lambda tab: tab.change(is_edited=dice.choice(["true", "false", "false"])),
        lambda tab: tab.mark(dice.choice(["keep", "drop", "release"]), dice.randrange(len(tab.sentences))),
        lambda tab: tab.mark_at("join", dice.choice(tab.sentences[2:]).start),
    ]
    for _ in range(80):
        tab = dice.choice(two)
        tab.was_writing = tab.stored.brief.text
        dice.choice(actions)(tab)
        now = tab.stored
        assert not now.approved or not now.draft.edited or now.draft.edited.text == now.approved.text
        assert {(editor, text) for editor, _, text in saved if text != now.brief.text} <= set(replaced())
    assert saved
