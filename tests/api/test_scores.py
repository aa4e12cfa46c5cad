import pytest

from summarizer.engine import Role, analyze
from summarizer.engine.document import PROSE


def test_an_articles_extract_against_its_references(api, article, text):
    path = f"/articles/{article.pk}"
    sentences = [sentence for sentence in analyze(text).sentences if sentence.role in (Role.HEADLINE, *PROSE)]
    assert "no reference" in api.post(f"{path}/scores", 400)
    same, half = (
        api.post(f"{path}/references", 201, text=f"{sentences[0].text}\n{sentences[n].text}")["id"] for n in (1, 5)
    )
    scores = api.post(f"{path}/scores", method="lead")
    assert (scores["unit"], scores["amount"]) == ("sentences", 2)
    assert [(one["reference"], one["scores"]["f1"]) for one in scores["references"]] == [(same, 1), (half, 0.5)]
    assert (scores["mean"]["f1"], scores["best"]["rouge1"]) == (0.75, 1)
    assert api.post(f"{path}/scores", ratio=1)["mean"]["recall"] == 1


def test_a_reference_in_other_words_has_no_sentence_measures(api, article):
    api.post(f"/articles/{article.pk}/references", 201, text="ਪਾਣੀ ਬਾਰੇ ਚੰਗੀ ਖ਼ਬਰ ਆਈ।")  # good news came about water
    mean = api.post(f"/articles/{article.pk}/scores")["mean"]
    assert mean["f1"] is None
    assert mean["rouge1"] > 0


def test_any_candidate_against_any_references(api):
    scores = api.post("/scores", candidate="The river rose.", references=["The river rose on Monday.", "It rained."])
    assert scores["references"][0]["rouge1"] == scores["best"]["rouge1"] == {"precision": 1, "recall": 0.6, "f1": 0.75}
    assert scores["mean"]["rouge1"] == pytest.approx({"precision": 0.5, "recall": 0.3, "f1": 0.375})


@pytest.mark.parametrize(("stemmed", "f1"), [(False, 0), (True, 1)])
def test_stems_match_a_words_forms(api, stemmed, f1):
    scores = api.post("/scores", candidate="ਕਿਸਾਨ", references=["ਕਿਸਾਨਾਂ"], stemmed=stemmed)  # farmer, farmers
    assert scores["mean"]["rouge1"]["f1"] == f1


def test_an_empty_candidate_scores_nothing_and_an_empty_reference_is_refused(api):
    assert api.post("/scores", candidate="", references=["The river rose."])["mean"]["rouge1"]["f1"] == 0
    assert "no words" in api.post("/scores", 400, candidate="The river rose.", references=["…"])
    assert "references: " in api.post("/scores", 400, candidate="The river rose.", references=[])
