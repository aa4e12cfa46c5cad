"""The default method's search: against brute force, and on what an editor would notice."""

import random
from itertools import pairwise, product

import numpy as np
import pytest

from summarizer.engine import Role, analyze, summarize
from summarizer.engine.methods import METHODS, Ranker
from summarizer.engine.methods.learned.network import Network
from summarizer.engine.quotations import quotations
from summarizer.engine.ranking import Ranking
from summarizer.engine.selection import Length, Pins, Selector

TITLE = "Karvel bridge closed after cracks are found"
STORY = [
    "The district council closed the Karvel river bridge on Monday after engineers found cracks in two pillars.",
    "The Karvel river bridge was closed by the district council on Monday, as engineers found cracks in its pillars.",
    "Buses to the market will use the ring road until the repairs are done.",
    "Traders' leader Anil Vaze met the collector in the evening.",
    "He said that shops would lose half of their festival sales.",
    "A ferry will carry school children across the river each morning.",
    "Work on a second crossing has waited for money since 2019.",
    "Police have put up barriers at both ends.",
]
TEXT = " ".join(STORY)
CAPS = [Length("words", cap) for cap in (20, 35, 50, 65, 80)]


def chosen(length, pins=None, text=TEXT, title=TITLE, method="learned", focus=""):
    ranking = Ranking(analyze(text, title=title), Ranker(method), focus)
    return {sentence.index for sentence in Selector(ranking, pins).select(length)[0]}


def long_story(sentences):
    generator = random.Random(sentences)
    nouns = sorted({word for word in TEXT.split() if word.isalpha() and word.islower() and len(word) > 3})
    form = "In ward {} the {} and the {} were seen beside the {} near the old {}."
    return " ".join(form.format(n, *generator.sample(nouns, 4)) for n in range(sentences))


@pytest.mark.parametrize("length", [*CAPS, Length("ratio", 0.3), Length("ratio", 0.6), Length("words", 500)])
def test_an_extract_has_the_main_fact_once_and_no_dangling_pronoun(length):
    extract = chosen(length)
    assert len(extract & {0, 1}) == 1
    assert 4 not in extract or 3 in extract


def test_a_pin_brings_what_it_needs_and_keeps_out_what_repeats_it():
    assert {3, 4} <= chosen(Length("words", 45), Pins(kept=[4]))
    assert 0 not in chosen(Length("words", 60), Pins(kept=[1]))
    assert 1 in chosen(Length("words", 60), Pins(dropped=[0]))
    assert 4 not in chosen(Length("words", 60), Pins(dropped=[3]))


@pytest.mark.parametrize("length", [Length("sentences", 1), Length("words", 15), Length("ratio", 0.1)])
def test_focus_words_come_first(length):
    assert chosen(length, focus="ferry") == {5}


def test_focus_words_are_found_deep_in_a_long_story():
    text = f"{long_story(150)} The lighthouse stays open. {long_story(9)}"
    assert 150 in chosen(Length("words", 40), text=text, focus="lighthouse")
    assert chosen(Length("ratio", 0.001), text=text, focus="lighthouse") == {150}


def test_the_beam_finds_the_best_set():
    [passage] = Ranker().choose(analyze(TEXT, title=TITLE)).passages
    search, sets = passage.search(Pins()), np.array(list(product([0, 1], repeat=len(STORY))), np.float32)
    for count in range(1, len(STORY)):
        allowed = sets[sets.sum(axis=1) == count]
        found = search.best(np.ones(len(STORY), int), count, fills=True)
        assert found.tolist() == allowed[search.values(allowed).argmax()].tolist()


def test_pairs_are_judged_as_the_plain_network_would():
    generator = np.random.default_rng(0)
    weights = (generator.normal(size=shape) for shape in [(8, 4), 4, (4, 2), (8, 2), 2])
    network = Network(generator.normal(size=8), np.full(8, 0.3), *weights)
    pairs, sentences = generator.normal(size=(5, 5, 2)), generator.normal(size=(5, 3))
    rows = np.array([[[*pairs[i, j], *sentences[i], *sentences[j]] for j in range(5)] for i in range(5)])
    assert network.of_pairs(pairs, sentences) == pytest.approx(network(rows))


@pytest.mark.parametrize("size", [8, 64, 65, 200])
def test_a_number_of_sentences_is_given_in_full_and_other_lengths_nearly(size):
    selector = Selector(Ranking(analyze(long_story(size), title=TITLE)))
    for count in (1, 3, 7, 40, 300):
        assert len(selector.select(Length("sentences", count))[0]) == min(count, size)
    words = len(long_story(size).split())
    for cap in (60, words // 2):
        assert 0.5 * cap < sum(len(s.text.split()) for s in selector.select(Length("words", cap))[0]) <= cap
    assert 0.3 * size - 4 <= len(selector.select(Length("ratio", 0.3))[0]) <= 0.3 * size + 0.5


def test_a_short_extract_of_a_long_story_opens_it_and_a_long_one_covers_it():
    text = long_story(200)
    assert max(chosen(Length("words", 60), text=text)) < 32
    assert {index // 50 for index in chosen(Length("ratio", 0.2), text=text)} == {0, 1, 2, 3}


@pytest.mark.parametrize("pins", [None, Pins(kept=[4, 70], dropped=[0, 1, 3])])
def test_the_slider_agrees_with_the_server_on_a_long_story(pins):
    selector = Selector(Ranking(analyze(long_story(90), title=TITLE)), pins)
    entries = selector.entry_percents()
    for percent in range(1, 101):
        extract, _ = selector.select(Length("ratio", percent / 100))
        assert [n for n, entry in enumerate(entries) if entry <= percent] == [sentence.index for sentence in extract]
    assert len(extract) == 90 - (3 if pins else 0)


def test_scores_fall_with_rank_and_a_repeat_is_told_why():
    ranking = summarize(TEXT, title=TITLE).ranking
    by_rank = sorted(ranking, key=lambda ranked: ranked.rank)
    assert all(better.score >= worse.score - 1e-9 for better, worse in pairwise(by_rank))
    assert by_rank[0].reasons[0].label == "States the main fact"
    assert dict(max(ranking[:2], key=lambda ranked: ranked.rank).reasons)["Repeats what better sentences say"] < -0.5


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("name", ["pa-page", "mr-page"])
def test_a_headline_is_never_printed_without_its_story(sample, name, method):
    document = analyze(sample(name))
    ranking = Ranking(document, Ranker(method))
    second_story = [s.index for s in document.sentences if s.story == 1 and s.role != Role.HEADLINE]
    lengths = [Length("ratio", 0.1), *(Length("sentences", n) for n in range(1, 8))]
    for pins, length in product([None, Pins(dropped=second_story)], [*lengths, *CAPS, Length("words", 5)]):
        extract, _ = Selector(ranking, pins).select(length)
        headed, told = ({s.story for s in extract if (s.role == Role.HEADLINE) == is_head} for is_head in (True, False))
        assert headed <= told
        assert headed == told or len(told) == 1


def test_under_a_title_another_heading_is_not_a_second_headline():
    assert analyze(f"Engineers sound the alarm\n{TEXT}", title=TITLE).sentences[0].role == Role.SUBHEADING
    assert analyze(f"{TITLE}\n{TEXT}", title=f"{TITLE} | The Karvel Post").sentences[0].role == Role.HEADLINE


@pytest.mark.parametrize(
    ("texts", "spans"),
    [
        (["He said, “It is shut.", "Go home.”", "They left."], [(0, 1)]),
        (["He said,”It is shut.", "Go home.”"], [(0, 1)]),
        (["'It is shut.", "Don't wait,' he said."], [(0, 1)]),
        (["ਪੁਲ 'ਤੇ ਭੀੜ ਸੀ।", "ਲੋਕ ਸ਼ਹਿਰ 'ਚ ਰੁਕੇ।"], []),  # There was a crowd on the bridge. People stayed in town.
        (["The traders' leader came.", "The farmers' leader left."], []),
        (["“It is shut.", "It rained.", "She said, “Go.”"], [(2, 2)]),
    ],
)
def test_quotations_are_followed_over_sentences(texts, spans):
    assert [(quoted[0], quoted[-1]) for quoted in quotations(texts)] == spans


@pytest.mark.parametrize("method", ["learned", "lead", "textrank"])
@pytest.mark.parametrize("seed", range(12))
def test_any_pins_are_obeyed_at_any_length(sample, method, seed):
    generator = random.Random(seed)
    text = generator.choice([sample("pa-page"), sample("mr-story"), sample("pa-news"), "Photo: the old bridge", TITLE])
    document = analyze(text)
    usable = [sentence.index for sentence in document.sentences if sentence.role != Role.DUPLICATE]
    marked = generator.sample(usable, generator.randint(0, len(usable)))
    cut = generator.randint(0, min(3, len(marked)))
    ranking, pins = Ranking(document, Ranker(method)), Pins(marked[:cut], marked[cut:])
    selector = Selector(ranking, pins)
    assert len(ranking.explained) == len(document.sentences)
    for length in [*CAPS, Length("sentences", 2), Length("characters", 1), Length("ratio", 0.01), Length("ratio", 1)]:
        extract, over_cap = selector.select(length)
        indexes = [sentence.index for sentence in extract]
        assert len(indexes) == len(set(indexes))
        assert set(pins.kept) <= set(indexes) <= set(usable) - set(pins.dropped)
        if length.unit == "words":
            assert over_cap == (sum(len(sentence.published().split()) for sentence in extract) > length.amount)
    assert set(indexes) >= {n for n in usable if n not in pins.dropped and document.sentences[n].role != Role.HEADLINE}
