from dataclasses import astuple
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from summarizer.engine import rouge
from summarizer.engine.evaluation import terms, union_lcs
from summarizer.engine.languages import get_language

KEYS = ["rouge1", "rouge2", "rougeL", "rougeLsum"]
# farmer, farmers, market, in, sit-in, government
WORDS = ["ਕਿਸਾਨ", "ਕਿਸਾਨਾਂ", "ਮੰਡੀ", "ਵਿੱਚ", "ਧਰਨਾ", "ਸਰਕਾਰ", "25", "MSP", "।", "\n", "\n"]
texts = st.lists(st.sampled_from(WORDS), max_size=50).map(" ".join)


def assert_agrees_with_rouge_score(candidate, reference, stemmed=False):
    tokenizer = SimpleNamespace(tokenize=lambda text: terms(text, get_language("pa"), stemmed))
    expected = RougeScorer(KEYS, tokenizer=tokenizer).score(reference, candidate)
    scores = rouge(candidate, reference, "pa", stemmed)
    for key in KEYS:
        assert astuple(scores[key]) == pytest.approx(tuple(expected[key])), key


@settings(derandomize=True, max_examples=400, deadline=None)
@given(texts, texts, st.booleans())
def test_agrees_with_rouge_score(candidate, reference, stemmed):
    assert_agrees_with_rouge_score(candidate, reference, stemmed)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(texts, texts)
def test_agrees_when_the_reference_fills_several_blocks(candidate, reference):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(union_lcs, "_BLOCK_WORDS", 6)
        assert_agrees_with_rouge_score(candidate, reference)


def test_values_worked_by_hand():
    # "Farmers held a sit-in" against "Farmers held a sit-in in the market": 4 of 6 words, 2 of 5 pairs.
    scores = rouge("ਕਿਸਾਨਾਂ ਨੇ ਧਰਨਾ ਲਾਇਆ।", "ਕਿਸਾਨਾਂ ਨੇ ਮੰਡੀ ਵਿੱਚ ਧਰਨਾ ਲਾਇਆ।")
    assert astuple(scores["rouge1"]) == pytest.approx((1, 4 / 6, 0.8))
    assert astuple(scores["rouge2"]) == pytest.approx((2 / 3, 2 / 5, 0.5))
    assert astuple(scores["rougeL"]) == pytest.approx((1, 4 / 6, 0.8))


def test_lins_union_example():
    assert rouge("w1 w2 w6 w7 w8\nw1 w3 w8 w9 w5", "w1 w2 w3 w4 w5")["rougeLsum"].recall == 0.8


def test_the_order_of_lines_counts_in_l_but_not_in_lsum():
    scores = rouge("साठा घटला.\nपाणीकपात होणार.", "पाणीकपात होणार.\nसाठा घटला.")  # stock fell; water cuts to come
    assert (scores["rougeL"].f1, scores["rougeLsum"].f1) == (0.5, 1)


@pytest.mark.parametrize("separator", [" ", "\n"])
@pytest.mark.parametrize("repeats", [1, 300])
def test_identical_texts_score_one(repeats, separator):
    text = separator.join(["ਮੀਂਹ ਕਾਰਨ ਸਕੂਲ ਬੰਦ ਰਹੇ।"] * repeats)  # schools stayed shut because of rain
    assert [score.f1 for score in rouge(text, text).values()] == [1] * 4


def test_spellings_match_but_forms_need_stemming():
    assert rouge("\u0a36ਹਿਰ ੨੫", "\u0a38\u0a3cਹਿਰ 25")["rouge2"].f1 == 1  # city 25
    assert rouge("ਕਿਸਾਨ", "ਕਿਸਾਨਾਂ")["rouge1"].f1 == 0
    assert rouge("ਕਿਸਾਨ", "ਕਿਸਾਨਾਂ", stemmed=True)["rouge1"].f1 == 1


@pytest.mark.parametrize("empty", ["", " \n", "।।", "\0", "\ud800"])
def test_a_text_without_words_scores_zero(empty):
    for pair in [(empty, empty), (empty, "पाऊस आला"), ("पाऊस आला", empty)]:  # rain came
        assert {astuple(score) for score in rouge(*pair).values()} == {(0, 0, 0)}


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(), st.text(st.characters(min_codepoint=0x900, max_codepoint=0xA7F)), st.booleans())
def test_any_strings_give_scores(candidate, reference, stemmed):
    assert all(0 <= score.f1 <= 1 for score in rouge(candidate, reference, stemmed=stemmed).values())
