import math
import tracemalloc
from collections import Counter

import numpy as np
import pytest

from summarizer.engine import analyze, summarize
from summarizer.engine.document import PROSE
from summarizer.engine.languages import all_languages
from summarizer.engine.methods import METHODS, Ranker
from summarizer.engine.methods.keyphrase import keyphrases
from summarizer.engine.methods.weighted import features, is_keyword


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("text", ["ਘਰ", "ਹੈ।", "ਮੀਂਹ ਪਿਆ। ਧੁੱਪ ਨਿਕਲੀ।", "आहे. नाही. होते."])
def test_the_smallest_texts(method, text):
    summary = summarize(text, method=method)
    assert len(summary.sentences) == 1
    assert all(math.isfinite(ranked.score) for ranked in summary.ranking)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("code", all_languages())
def test_every_method_ranks_and_explains_every_language(sample, method, code):
    summary = summarize(sample(f"{code}-news"), method=method)
    assert summary.language == code
    assert sorted(ranked.rank for ranked in summary.ranking) == list(range(1, len(summary.document.sentences) + 1))
    prose = sorted(
        (ranked for ranked in summary.ranking if ranked.sentence.role in PROSE), key=lambda ranked: ranked.rank
    )
    assert [ranked.score for ranked in prose] == sorted((ranked.score for ranked in prose), reverse=True)
    assert prose[0].reasons


def overlap(a, b):
    return len(set(a) & set(b)) / (math.log(len(a)) + math.log(len(b)) or 1)


def cosine(a, b):
    a, b = Counter(a), Counter(b)
    return sum(a[stem] * b[stem] for stem in a) / (math.hypot(*a.values()) * math.hypot(*b.values()))


@pytest.mark.parametrize(("method", "similarity"), [("textrank", overlap), ("textrank-cosine", cosine)])
@pytest.mark.parametrize("name", ["mr-news", "pa-page", "pa-story", "mr-story"])
def test_textrank_equals_the_textbook_form(sample, method, similarity, name):
    document = analyze(sample(name))
    stems = [[token.stem for token in s.tokens if not token.is_stop and s.role in PROSE] for s in document.sentences]
    weights = np.array([[similarity(a, b) if a and b and a is not b else 0 for b in stems] for a in stems])
    shares = weights / np.where(weights.sum(axis=0) > 0, weights.sum(axis=0), 1)
    exact = np.linalg.solve(np.eye(len(stems)) - 0.85 * shares, np.full(len(stems), 0.15))
    assert Ranker(method).choose(document).totals == pytest.approx(exact, abs=1e-3)


def test_lead_takes_the_start_of_each_story(sample):
    summary = summarize(sample("mr-page"), method="lead", ratio=0.01)
    assert [sentence.role for sentence in summary.sentences] == ["headline", "next_line"] * 3


def test_weighted_features_by_hand():
    found = features(analyze("ਸਕੂਲ ਬੰਦ\nਸਕੂਲ ਵਿੱਚ 40 ਬੱਚੇ ਹਨ। ਜ਼ਿਕਰਯੋਗ ਹੈ ਕਿ ਹਰਜੀਤ ਸਿੰਘ ਨੇ ਲੁਧਿਆਣਾ ਤੋਂ ਕੰਪਿਊਟਰ ਭੇਜੇ।"))
    expected = {
        "headline": [10, 0, 0],
        "next_line": [0, 9, 0],
        "length": [0.2, 0.5, 1],
        "headline_keywords": [1, 0.2, 0],
        "numbers": [0, 0.2, 0],
        "names": [0, 0, 0.3],
        "loan_nouns": [0.5, 0.2, 0.1],
        "cue_phrase": [0, 0, 1],
    }
    assert {name: found[name].tolist() for name in expected} == expected


def test_keywords_are_the_top_fifth_of_the_nouns_by_tf_isf():
    # ਪਿੰਡ (village) is in every sentence, so its ISF is 0. ਨਹਿਰ (canal) is twice in one.
    words = analyze("ਪਿੰਡ ਦੀ ਨਹਿਰ ਨਾਲ ਨਹਿਰ ਹੈ। ਪਿੰਡ ਵਿੱਚ ਸਕੂਲ ਹੈ। ਪਿੰਡ ਵਿੱਚ ਹਸਪਤਾਲ ਅਤੇ ਸੜਕ ਹੈ।").words
    assert {text for text, flag in zip(words.texts, is_keyword(words), strict=True) if flag} == {"ਨਹਿਰ"}


def test_weighted_puts_the_next_line_first(sample):
    assert summarize(sample("pa-news"), method="weighted", sentences=1).sentences[0].role == "next_line"


def test_keyphrases_are_rebuilt_from_neighbouring_keywords():
    text = (
        "शहरात पाणी टंचाई आहे. गावात पाणी टंचाई वाढली. शाळेत पाणी टंचाई नाही. "
        "पाणी टंचाई पाहून सरकारने समिती नेमली. मैदानात सामना झाला."
    )
    best = keyphrases(analyze(text))[0]
    assert (best.text, best.sentences) == ("पाणी टंचाई", [0, 1, 2, 3])  # water shortage
    assert max(summarize(text, method="keyphrase").ranking, key=lambda ranked: ranked.rank).sentence.index == 4


def test_position_prefers_an_early_sentence_on_the_theme():
    text = "हवा छान होती. धरणात पाणी वाढले. धरणाचे पाणी शेतीला मिळेल. धरणातील पाणी स्वच्छ आहे."
    assert summarize(text, method="position", sentences=1).text == "धरणात पाणी वाढले."


def test_focus_words_steer_in_any_form(sample):
    summary = summarize(sample("pa-news"), sentences=1, focus="ਕਰਜ਼ੇ")  # debts
    assert "ਕਰਜ਼ਾ" in summary.text
    assert summary.ranking[summary.sentences[0].index].reasons[0].label == "Has your focus words"


@pytest.mark.parametrize("method", METHODS)
def test_memory_grows_in_step_with_length(method):
    def peak(count):
        text = " ".join(f"गट {n} मधील {3 * n} शेतकऱ्यांनी अर्ज केले." for n in range(count))
        summarize(text, method=method)  # fills the caches, which are bounded
        tracemalloc.start()
        assert len(summarize(text, method=method, ratio=0.1).sentences) == pytest.approx(count / 10, abs=4)
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(3000) < 13 * peak(300)
