import json

import pytest

from summarizer.models import Profile, Trial
from summarizer.services.judging import trials


def test_a_trial_is_started_judged_on_its_page_and_read(api, ids, owner):
    made = api.post(f"/collections/{ids['collection_id']}/trials", 201, method="lead", rival="position", words=40)
    assert (made["first_method"], made["second_method"], made["amount"], made["tallies"]) == (
        "lead",
        "position",
        40,
        [],
    )
    judgement = owner.post(made["page"], follow=True).context["judgement"]
    likes_first = [brief is judgement.first for brief in trials.as_shown(judgement)]
    trials.answer(judgement, [trials.Verdict(likes, likes) for likes in likes_first], "owner")

    (tally,) = api.get(f"/trials/{made['id']}")["tallies"]
    assert (tally["language"], tally["judgements"], tally["winner"]) == (judgement.first.language, 1, None)
    assert [share["value"] for share in tally["passes"]] == [1, int(judgement.is_same)]
    row = json.loads(api.send("GET", f"/trials/{made['id']}/judgements").getvalue())
    assert (row["first_extract"], row["first_passes"]) == (judgement.first.text, 1)


def test_a_profile_meets_the_shipped_model(api, ids):
    entrants = {"profile": None, "rival": "learned", "rival_profile": Profile.objects.get().pk}
    made = api.post(f"/collections/{ids['collection_id']}/trials", 201, **entrants)
    assert (made["first_profile_name"], made["second_profile_name"]) == ("", "Old")


@pytest.mark.parametrize("wrong", [{"rival": "learned"}, {"focus": "rain"}, {"rival_profile": 1}])
def test_a_trial_that_would_not_be_what_was_asked_is_refused(api, ids, wrong):
    api.post(f"/collections/{ids['collection_id']}/trials", 400, **wrong)
    assert Trial.objects.get().pk == ids["trial_id"]
