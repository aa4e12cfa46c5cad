"""The checks and remarks that come from the learned model."""

import pytest

from summarizer.engine import analyze
from summarizer.engine.review import find_lost_context, remarks

STORY = [
    "The weather has been wet for much of this month.",
    "The district council closed the Karvel river bridge on Monday after engineers found cracks in two pillars.",
    "The Karvel river bridge was closed by the district council on Monday, as engineers found cracks in its pillars.",
    "Traders' leader Anil Vaze said that the town had been warned for years.",
    "“We will lose half of our festival sales.”",
    "Police have put up barriers at both ends.",
    "Also read: Ten sweets to make at home",
    "A ferry will carry school children each morning.",
]


@pytest.fixture(scope="module")
def document():
    return analyze("\n".join(STORY), title="Karvel bridge closed after cracks are found")


def found(document, chosen):
    return [
        (str(lost.message), [need.index for need in lost.needs], [drop.index for drop in lost.drops])
        for lost in find_lost_context(document, chosen)
    ]


def test_an_extract_without_the_headlines_news_is_offered_it(document):
    [(message, needs, drops)] = found(document, {0, 7})
    assert (message, drops) == ("Nothing here supports the headline.", [])
    assert needs in ([1], [2])


def test_a_repeat_and_a_teaser_are_mended_by_dropping_them(document):
    assert found(document, {1, 2}) == [("This sentence repeats an earlier one.", [], [2])]
    assert found(document, {1, 6}) == [("This looks like a teaser, a caption or a stray line.", [], [6])]


def test_a_quotation_is_offered_its_speaker(document):
    assert found(document, {1, 4}) == [("A quotation is cut off from its speaker.", [3], [])]


@pytest.mark.parametrize("chosen", [set(), {1}, {1, 3, 4}, {1, 7}])
def test_sound_extracts_raise_nothing(document, chosen):
    assert found(document, chosen) == []


@pytest.mark.parametrize(
    ("chosen", "index", "remark"),
    [
        ({1, 3, 4}, 3, "It names the speaker of the next one."),
        ({1, 4}, 3, "It names the speaker of the next one."),
        ({1}, 4, "Its speaker is named in “Traders' leader Anil Vaze said…”, which is left out."),
        ({1}, 2, "It repeats “The district council closed the…”."),
        ({1}, 1, "It states the headline's news."),
    ],
)
def test_remarks_say_what_a_sentence_does_for_the_extract(document, chosen, index, remark):
    assert remark in remarks(document, chosen, index)


def test_a_sentence_with_no_ties_gets_no_remark(document):
    assert remarks(document, {1, 7}, 7) == remarks(document, {1}, 6) == []
