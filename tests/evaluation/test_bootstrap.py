import numpy as np
import pytest

from summarizer.engine.evaluation import paired_bootstrap


def test_the_interval_is_that_of_the_differences_not_of_the_scores():
    baseline = np.linspace(0, 0.9, 50)
    interval = paired_bootstrap(baseline + 0.01, baseline)
    assert (interval.low, interval.difference, interval.high) == pytest.approx((0.01, 0.01, 0.01))
    assert interval.is_clear


def test_the_interval_is_close_to_the_normal_one_and_repeats():
    scores = np.random.default_rng(1).normal(size=900)
    interval = paired_bootstrap(scores, np.zeros(900))
    margin = 1.96 * scores.std() / 30
    assert (interval.low, interval.high) == pytest.approx((scores.mean() - margin, scores.mean() + margin), abs=0.006)
    assert interval == paired_bootstrap(scores, np.zeros(900))


def test_a_difference_that_goes_both_ways_is_not_clear():
    assert not paired_bootstrap([1, 0, 1, 0, 1], [0, 1, 0, 1, 0]).is_clear


@pytest.mark.parametrize(("scores", "baseline"), [([], []), ([1, 2], [1])])
def test_unpaired_scores_are_refused(scores, baseline):
    with pytest.raises(ValueError, match="equally long"):
        paired_bootstrap(scores, baseline)
