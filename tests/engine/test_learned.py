"""The shipped model on articles that it was not fitted on, and the search that keeps its extracts readable."""

import subprocess
import sys
import warnings
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.engine import InputError, Role, analyze, summarize
from summarizer.engine.methods import DEFAULT_METHOD, METHODS, Ranker
from summarizer.engine.methods.learned.features import _centrality
from summarizer.engine.methods.learned.story import stories_of
from summarizer.engine.ranking import Ranking

ROOT = Path(__file__).parents[2]
SAMPLES = {path.stem: path.read_text(encoding="utf-8") for path in sorted((ROOT / "fixtures/samples").glob("*.txt"))}
NEWS = [name for name in SAMPLES if name.endswith("news")]
BRIDGE = [
    "The district council closed the Karvel river bridge on Monday after engineers found cracks in two pillars.",
    "Buses to the market will use the ring road until the bridge is repaired.",
    "Engineers expect the repair of the pillars to take six weeks.",
    "Traders fear losses during the festival season.",
    "A ferry will carry school children across the river each morning.",
    "Work on a second crossing has waited for money since 2019.",
    "Police have put up barriers at both ends.",
]


def prose_order(text, **options):
    document = analyze(text, **options)
    return [sentence for sentence in Ranking(document).order if document.is_prose[sentence.index]]


def test_it_is_the_default_and_listed_first():
    assert DEFAULT_METHOD == next(iter(METHODS)) == summarize(" ".join(BRIDGE)).method == "learned"


@pytest.mark.parametrize("name", NEWS)
@pytest.mark.parametrize("headline", ["in the text", "as title", "absent"])
def test_an_ordinary_article_keeps_its_lead(name, headline):
    title, body = SAMPLES[name].split("\n", 1)
    text = SAMPLES[name] if headline == "in the text" else body
    best = prose_order(text, title=title if headline == "as title" else None)
    assert min(sentence.index for sentence in best) in [sentence.index for sentence in best[:2]]


@pytest.mark.parametrize("name", NEWS)
def test_a_headline_in_the_text_works_as_a_title_does(name):
    title, body = SAMPLES[name].split("\n", 1)
    inside, apart = analyze(SAMPLES[name]), analyze(body, title=title)
    assert inside.sentences[0].role == Role.HEADLINE
    scores = [Ranker("learned").choose(document).totals[document.is_prose] for document in (inside, apart)]
    assert scores[0] == pytest.approx(scores[1])


@pytest.mark.parametrize("name", SAMPLES)
def test_reasons_add_up_to_the_score(name):
    for ranked in summarize(SAMPLES[name]).ranking:
        assert sum(reason.contribution for reason in ranked.reasons) == pytest.approx(ranked.score, abs=1e-6)


def test_of_two_near_repeats_one_comes_last():
    repeat = "The district council closed the Karvel river bridge on Monday after engineers found cracks in pillars."
    order = [sentence.index for sentence in prose_order(" ".join([*BRIDGE[:2], repeat, *BRIDGE[2:]]))]
    assert order[-1] in (0, 2)
    assert {0, 2} & set(order[:2])


def test_a_list_of_attendees_is_left_out_of_half_the_story():
    names = "Council chief Anil Vaze, bridge engineer Rita Sen, trader Om Pal and Karvel's Dev Rao were also present."
    assert names not in summarize(" ".join([*BRIDGE[:2], names, *BRIDGE[2:]]), ratio=0.5).text


@pytest.mark.parametrize("name", ["pa-story", "mr-story"])
def test_three_sentences_of_a_tale_cover_its_beginning_middle_and_end(name):
    order = [sentence.index for sentence in prose_order(SAMPLES[name])]
    assert {3 * sorted(order).index(index) // len(order) for index in order[:3]} == {0, 1, 2}


def test_centrality_is_the_textbook_sum_of_cosines():
    story = next(stories_of(analyze("Rain hit the town. Rain closed a school. The school reopened. Prices rose.")))
    rarity, earliness = np.linspace(1, 2, len(story.stems.firsts)), np.array([1, 0.7, 0.5, 0.4])
    vectors = np.zeros((4, len(rarity)))
    vectors[story.places, story.stems.ids] = rarity[story.stems.ids]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    expected = (vectors @ vectors.T - np.eye(4)) @ earliness
    found = _centrality(story, rarity[story.stems.ids], earliness[story.places])
    assert found == pytest.approx(expected / expected.max())


PIECES = ["ਕਿਸਾਨ", "ਉਹ", "ਪਰ", "ਹੈ", "ਹਾਜ਼ਰ ਸਨ", "पण", "आहे", "the", "He", "12", "।", ".", "?", '"', ",", "\n", "\n\n"]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=60), st.sampled_from(["pa", "mr", "en"]), st.sampled_from(PIECES))
def test_whatever_is_analysed_is_scored_without_a_warning(pieces, language, title):
    try:
        document = analyze(" ".join(pieces), language, title)
    except InputError:
        return
    with warnings.catch_warnings(action="error"):
        scores = Ranker("learned").choose(document)
        explained = sum(scores.explain().values(), np.zeros(len(document.sentences)))
    assert np.isfinite(scores.totals).all()
    assert explained == pytest.approx(scores.totals, abs=1e-6)


def test_summarising_does_not_import_scipy():
    code = (
        f"import sys, summarizer.engine as e; e.summarize({' '.join(BRIDGE)!r}).ranking; print('scipy' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True)
    assert result.stdout == "False\n"
