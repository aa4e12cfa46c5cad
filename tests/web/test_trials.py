import csv
import io
from types import SimpleNamespace

import pytest
from django.urls import reverse

from benchmarks import generated
from summarizer.engine import summarize
from summarizer.engine.evaluation.shares import share_of
from summarizer.models import Article, Collection, Judgement, Profile, ReferenceSummary, Trial
from summarizer.services.articles import storing as articles
from summarizer.services.batches.collections import file_article
from summarizer.services.judging import trials
from summarizer.services.judging.trial_results import tallies


@pytest.fixture
def start(owner, add):
    for number in range(10):
        file_article(add(generated.article(number)["text"]), "Wire")
    url = reverse("start-trial", args=[Collection.objects.get().pk])
    usual = {"method": "textrank", "rival": "lead", "unit": "sentences", "amount": 3}
    return lambda **changes: owner.post(url, usual | changes, follow=True)


def judge(client, page, **more):
    """As an editor who likes the first sentences, and knows them only by their text."""
    lead = summarize(page.context["judgement"].revision.text, method="lead", sentences=3).text
    liked = {letter: brief.text == lead for letter, brief, *_ in page.context["extracts"]}
    answers = {f"passes-{letter}": "yes" if is_liked else "no" for letter, is_liked in liked.items()}
    answers |= {f"keep-{max(liked, key=liked.get)}": "on"} if more.pop("keep", False) else {}
    return client.post(
        page.request["PATH_INFO"], answers | {"preferred": max(liked, key=liked.get)} | more, follow=True
    )


def test_wilsons_interval_and_one_vote_an_article():
    assert share_of([[True]] * 8 + [[False]] * 2) == pytest.approx((0.8, 0.4902, 0.9433, 10), abs=1e-4)
    assert share_of([[True, True, True], [False], []])[::3] == (0.5, 2)
    assert share_of([]) is None


def test_a_trial_is_blind_and_credits_the_right_method_on_either_side(owner, start, monkeypatch):
    sides = iter([0, 1] * 5)
    monkeypatch.setattr(trials, "secrets", SimpleNamespace(randbits=lambda bits: next(sides), randbelow=lambda n: 0))
    page = start()
    while "judgement" in page.context:
        assert not any(name in page.text for name in ("textrank", "TextRank", "First sentences", '"lead"'))
        page = judge(owner, page)
    whole, marathi, punjabi = tallies(trial := Trial.objects.get())
    assert [(tally.language, tally.articles) for tally in (whole, marathi, punjabi)] == [
        (None, 10),
        ("mr", 5),
        ("pa", 5),
    ]
    assert ([share.value for share in whole.passes], whole.winner) == ([0, 1], 1)
    assert "Clearly preferred: First sentences." in page.text
    exported = owner.get(reverse("trial-judgements", args=[trial.pk, "csv"])).getvalue().decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(exported)))
    assert {(row["preferred"], row["second_method"], row["second_passes"]) for row in rows} == {("second", "lead", "1")}
    assert [row["shown_first"] for row in rows] == ["first", "second"] * 5
    assert rows[0]["first_extract"] == Judgement.objects.first().first.text


def test_only_an_extract_that_passes_becomes_a_reference(owner, start):
    page = start()
    refused = judge(owner, page, **{"keep-A": "on", "keep-B": "on"})
    assert (refused.status_code, Judgement.objects.get().answered) == (400, None)
    judge(owner, page, keep=True)
    reference = ReferenceSummary.objects.get()
    assert (reference.text, reference.author) == (Judgement.objects.first().second.text, "owner")
    assert len(reference.spans) == 3


def test_an_answer_counts_once_and_is_its_own_editors(owner, teammate, start):
    page = start()
    assert judge(teammate, page).status_code == 404
    assert [judge(owner, page).status_code, judge(owner, page).status_code] == [200, 409]
    theirs = teammate.post(Trial.objects.get().get_absolute_url(), follow=True)
    assert theirs.context["left"] == 10
    teammate.post(theirs.request["PATH_INFO"], {"skip": ""})
    assert tallies(Trial.objects.get())[0].judgements == 1


def test_the_same_extract_from_both_is_shown_once_and_prefers_neither(owner, start):
    page = start(unit="ratio", amount=100)
    assert len(page.context["extracts"]) == 1
    owner.post(page.request["PATH_INFO"], {"passes-A": "yes"})
    [tally] = tallies(Trial.objects.get())
    assert (tally.same, [share.value for share in tally.passes], tally.preferred) == (1, [1, 1], (None, None))


def test_what_cannot_be_tried_is_refused(owner, start):
    assert "two different" in start(method="lead").text
    assert "at most 100" in start(unit="ratio", amount=150).text


def test_an_answer_after_the_profile_is_deleted_counts_and_ends_the_trial(owner, start):
    page = start()
    Trial.objects.update(first_profile_name="Gone")
    assert not Profile.objects.exists()
    ended = judge(owner, page)
    assert (ended.status_code, tallies(Trial.objects.get())[0].judgements, Judgement.objects.count()) == (200, 1, 1)
    assert "“Gone” was deleted" in ended.text
    assert "Go on judging" not in ended.text
    assert "judged every article" not in ended.text


def test_an_article_deleted_for_good_takes_its_extracts_with_it(start):
    articles.move_to_bin(start().context["judgement"].article, "")
    articles.delete_for_good(Article.objects.all())
    assert not Judgement.objects.exists()
