import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.engine import InputError, analyze, rouge
from summarizer.engine.evaluation import (
    MEASURES,
    Question,
    Reference,
    Scorer,
    agreement,
    gold_summary,
    keyword_task,
    question_task,
)
from summarizer.engine.methods import Ranker
from summarizer.engine.ranking import Ranking
from summarizer.engine.selection import Length


def pick(document, *indexes):
    return [document.sentences[index] for index in indexes]


def people(document, *choices):
    return [Reference.of_sentences(pick(document, *choice)) for choice in choices]


def test_sentence_measures_and_verdicts(document):
    scorer, extract = Scorer(document, people(document, [1, 2, 4])), pick(document, 0, 1)
    values = scorer.score(extract).mean
    assert list(values) == list(MEASURES)
    assert [values[key] for key in ("precision", "recall", "f1")] == pytest.approx([1 / 2, 1 / 3, 0.4])
    assert scorer.verdicts(extract) == ["extra", "both", "missed", "neither", "missed", "neither", "neither"]
    assert scorer.matching_length() == Length("sentences", 3)


def test_the_same_choice_is_perfect_on_every_measure(document):
    values = Scorer(document, people(document, [1, 4])).score(pick(document, 4, 1)).mean
    assert values == {**dict.fromkeys(MEASURES, 1), "euclidean": 0}


def test_vector_measures_worked_by_hand():
    document = analyze("The rain and rain hit the farm. The schools were shut.", "en")
    values = Scorer(document, [Reference("A rain on a road.")]).score(document.sentences[:1]).mean
    cosine = 2 / math.sqrt(6 * 2)  # (rain 2, hit 1, farm 1) and (rain 1, road 1)
    distance = math.dist([2 / 6**0.5, 1 / 6**0.5, 1 / 6**0.5, 0], [2**-0.5, 0, 0, 2**-0.5])
    assert [values[key] for key in ("cosine", "jaccard", "euclidean")] == pytest.approx([cosine, 1 / 4, distance])


def test_each_reference_is_scored_with_a_mean_and_a_best():
    document = analyze("पाऊस लांबला. उद्यापासून वीजकपात होणार.", "mr")  # Rain is late. Power cuts start tomorrow.
    references = [Reference("पाऊस लांबला."), Reference("उद्यापासून वीजकपात होणार.")]
    comparison = Scorer(document, references).score(document.sentences[1:])
    assert [values["rouge1"] for values in comparison.references] == [0, 1]
    assert (comparison.mean["rouge1"], comparison.best["rouge1"], comparison.best["euclidean"]) == (0.5, 1, 0)


@pytest.mark.parametrize("stemmed", [False, True])
def test_own_words_get_word_measures_only(document, lines, stemmed):
    own = Reference("ਕਿਸਾਨ ਸਰਕਾਰ ਤੋਂ ਮਦਦ ਚਾਹੁੰਦੇ ਹਨ।")  # farmers want help from the government
    scorer, extract = Scorer(document, [own, *people(document, [2])], stemmed), pick(document, 2)
    comparison = scorer.score(extract)
    assert comparison.references[0]["f1"] is None
    assert comparison.references[0]["rouge1"] == rouge(lines[2], own.text, "pa", stemmed)["rouge1"].f1
    assert comparison.mean["f1"] == 1
    assert scorer.verdicts(extract, 0) is None


@settings(derandomize=True, deadline=None)
@given(st.sets(st.integers(0, 6), min_size=1), st.lists(st.integers(0, 6), min_size=1), st.booleans())
def test_the_scorer_agrees_with_rouge_of_the_texts(document, lines, chosen, theirs, stemmed):
    ours, reference = ("\n".join(lines[n] for n in numbers) for numbers in (sorted(chosen), theirs))
    values = Scorer(document, [Reference(reference)], stemmed).score(pick(document, *chosen)).mean
    expected = {key: score.f1 for key, score in rouge(ours, reference, "pa", stemmed).items() if key != "rougeLsum"}
    assert {key: values[key] for key in expected} == expected


def test_recall_grows_along_the_curve(document):
    scorer = Scorer(document, people(document, [1, 6]))
    curve = scorer.curve(Ranking(document, Ranker("lead")), [Length("ratio", 0.2), Length("ratio", 1)])
    assert [comparison.mean["recall"] for comparison in curve] == [0.5, 1]


def test_no_reference_is_refused(document):
    with pytest.raises(InputError, match="no reference"):
        Scorer(document, [])


@pytest.mark.parametrize(
    ("ratio", "indexes", "votes"),
    [(0.1, [0, 4], (2, 3)), (0.3, [0, 2, 4], (2, 2, 3)), (0.5, [0, 2, 4], (2, 2, 3))],
)
def test_gold_is_the_majoritys(document, ratio, indexes, votes):
    gold = gold_summary(document, people(document, [0, 1, 2, 4], [0, 2, 4], [4, 6]), ratio)
    assert ([sentence.index for sentence in gold.sentences], gold.votes, gold.voters) == (indexes, votes, 3)


def test_gold_never_holds_what_nobody_chose(document):
    assert gold_summary(document, people(document, [5], [5]), 0.5).sentences == (document.sentences[5],)
    assert gold_summary(document, people(document, [1], [2], [4]), 0.5) is None
    assert gold_summary(document, people(document, [1], [1], [2], [2]), 0.5) is None
    assert gold_summary(document, [Reference("ਮੀਂਹ ਪਿਆ।")], 0.5) is None  # it rained


def test_agreement_worked_by_hand(document):
    result = agreement(document, people(document, [1, 2], [1, 4]))
    chance = (4 / 14) ** 2 + (10 / 14) ** 2
    assert result.mean["f1"] == 0.5
    assert result.kappa == pytest.approx((5 / 7 - chance) / (1 - chance))
    assert agreement(document, people(document, [1], [1], [1])).kappa == 1
    assert agreement(document, people(document, [1])) is None


def test_keywords_count_in_any_form_and_as_whole_phrases(document):
    # farmer, its plural, 25 lakh, weather office, cricket, "lakh 25"
    score = keyword_task(document, "ਕਿਸਾਨ, ਕਿਸਾਨਾਂ, ੨੫ ਲੱਖ\nਮੌਸਮ ਵਿਭਾਗ; ਕ੍ਰਿਕਟ, ਲੱਖ 25,").score(pick(document, 2, 4))
    assert (score.kept, score.lost, score.absent) == (("ਕਿਸਾਨ", "੨੫ ਲੱਖ"), ("ਮੌਸਮ ਵਿਭਾਗ",), ("ਕ੍ਰਿਕਟ", "ਲੱਖ 25"))
    assert score.share == 0.4
    assert keyword_task(document, "").score([]).share is None


def test_a_question_needs_the_whole_of_its_passage(document, lines):
    questions = [
        Question("How much?", "25 ਲੱਖ ਰੁਪਏ"),
        Question("What and who?", f"{lines[1]} {lines[2]}"),
        Question("Schools?", document.sentences[5].text),
        Question("Misspelt", lines[4].replace("ਪਾੜ", "ਪਾਰ")),
        Question("Elsewhere", "ਦਿੱਲੀ"),
    ]
    task = question_task(document, questions)
    score = task.score(pick(document, 1, 4))
    assert (score.kept, score.absent) == (("How much?", "Misspelt"), ("Elsewhere",))
    assert task.score(document.sentences).share == 0.8
