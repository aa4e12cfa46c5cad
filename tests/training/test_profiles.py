from dataclasses import replace

import pytest

from summarizer.engine import InputError, Message, summarize
from summarizer.engine.methods.learned.model import load_model
from summarizer.engine.training import FEWEST_EXAMPLES, Example, fit_profile
from summarizer.engine.training.examples import prepare
from summarizer.fitting.desk_curve import desk_curve


def hits(examples, profile):
    return sum(summarize(each.text, sentences=1, profile=profile).text == each.references[0] for each in examples)


@pytest.mark.parametrize(("rule", "taste"), [("figure", "Numbers"), ("last", "The closing sentence")])
def test_thirty_examples_teach_a_taste_that_carries_to_new_articles(examples, rule, taste):
    profile = fit_profile(examples(30, rule))
    label, shift = next(iter(profile.shifts.items()))
    assert (label, type(label), shift > 0) == (taste, Message, True)
    assert profile.examples == 30
    assert 0 < profile.default_score < profile.profile_score <= 1
    assert profile.interval.difference == pytest.approx(profile.profile_score - profile.default_score)
    assert profile.interval.low > 0
    unseen = examples(20, rule, start=100)
    assert hits(unseen, profile.model_bytes) >= 16 > hits(unseen, None)


def test_a_desk_that_agrees_with_the_default_is_not_harmed(examples):
    profile = fit_profile(examples(30, "first"))
    assert profile.profile_score >= profile.default_score


def test_the_taste_is_one_of_a_sentences_reasons(examples):
    profile = fit_profile(examples(12, "last"))
    last = summarize(examples(1, "last", start=100)[0].text, profile=profile.model_bytes).ranking[-1]
    assert dict(last.reasons)["This desk's taste"] > 0
    assert sum(reason.contribution for reason in last.reasons) == pytest.approx(last.score)


def test_progress_counts_up_to_its_total_and_the_fit_repeats(examples):
    calls = []
    profile = fit_profile(examples(10, "last"), lambda done, total: calls.append((done, total)))
    assert calls == [(done, 20) for done in range(1, 21)]
    assert profile == fit_profile(examples(10, "last"))


def test_examples_that_teach_nothing_are_not_counted(examples):
    good = examples(FEWEST_EXAMPLES, "last")
    useless = [
        Example("", None, None, ("A summary.",)),
        Example("One sentence is all there is.", "en", None, ("One sentence.",)),
        replace(good[0], references=()),
        replace(good[0], references=("…",)),
        replace(good[0], references=("ਕੋਈ ਸਾਂਝਾ ਸ਼ਬਦ ਨਹੀਂ",)),  # no word in common
    ]
    assert fit_profile(useless + good).examples == FEWEST_EXAMPLES
    with pytest.raises(InputError, match=r"at least 10 articles .* there are 9\."):
        fit_profile(useless + good[1:])


def test_copies_of_one_article_count_once_towards_the_minimum(examples):
    with pytest.raises(InputError, match=r"there are 1\."):
        fit_profile(examples(1, "last") * 20)


def test_a_title_that_is_the_reference_is_hidden(examples):
    example = examples(1, "last")[0]
    assert prepare(replace(example, title=example.references[0])).document.title is None


def test_the_curve_has_a_point_for_each_size_that_the_corpus_allows(examples):
    _, gains = desk_curve([prepare(example) for example in examples(15, "last")], load_model())
    assert list(gains) == [10]
    assert gains[10].low > 0
