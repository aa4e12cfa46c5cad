"""Each quick form against the plain form that it stands for."""

import re
import unicodedata
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.engine.languages import all_languages, get_language, vocabulary
from summarizer.engine.methods.learned.story import Terms
from summarizer.engine.segmenting.sentences import _Paragraph, split_sentences
from summarizer.engine.words import Words
from summarizer.engine.words.phrases import sentences_with
from summarizer.engine.words.tokens import WORD, find_words, has_word

PIECES = ["ਹੈ", "ਸੀ", "आहे", "डॉ", "पाऊस", "१", "25", "l", "I", "a", " ", " ", ". ", "। ", *'.,-_:?()"”\u200d\n']
texts = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)
seeded = settings(derandomize=True, max_examples=300, deadline=None)


@seeded
@given(texts, st.sampled_from(["pa", "mr"]))
def test_plain_sentence_ends_are_those_that_the_full_tests_find(text, code):
    quick = list(split_sentences(text, get_language(code)))
    with patch.object(_Paragraph, "ends_plainly", return_value=False):
        assert list(split_sentences(text, get_language(code))) == quick


@seeded
@given(texts)
def test_every_way_to_find_words_agrees_with_the_full_pattern(text):
    full = re.findall(WORD.pattern.split("\n", 1)[1], text, re.VERBOSE)
    assert find_words(text) == WORD.findall(text) == full
    assert bool(has_word(text)) == bool(full)


@pytest.mark.parametrize("code", all_languages())
def test_every_listed_variant_is_respelled(code):
    language = get_language(code)
    for variant, usual in language.settings.get("spelling", {}).items():
        if unicodedata.is_normalized("NFC", variant):
            assert language.key(f"5{variant}5") == f"5{usual}5"


@seeded
@given(st.lists(st.sampled_from([0, 1, 7, 2**31, 2**32 - 1]), min_size=1, max_size=20))
def test_terms_are_what_a_walk_through_the_words_finds(hashes):
    terms = Terms.of(np.array(hashes, np.uint32))
    places = [[n for n, each in enumerate(hashes) if each == term] for term in sorted(set(hashes))]
    assert terms.hashes[terms.ids].tolist() == hashes
    assert list(zip(terms.firsts, terms.lasts, terms.counts, strict=True)) == [(p[0], p[-1], len(p)) for p in places]
    earlier = [max((m for m in range(n) if hashes[m] == each), default=-1) for n, each in enumerate(hashes)]
    assert terms.earlier.tolist() == earlier


@seeded
@given(
    st.lists(st.sampled_from(["he", "said", "told", "read", "also", "more", "He said.", "Also read."]), max_size=12),
    st.data(),
)
def test_a_run_of_sentences_has_the_phrases_that_the_whole_text_has_there(sentences, data):
    words = Words(sentences, get_language("en"))
    first = data.draw(st.integers(0, len(sentences)))
    end = data.draw(st.integers(first, len(sentences)))
    for name in ("speech_verbs", "promo_phrases"):
        assert (
            sentences_with(words, name, range(first, end)).tolist() == sentences_with(words, name)[first:end].tolist()
        )


def test_vocabularies_share_one_bound_and_give_the_same_entry_after_forgetting(monkeypatch):
    monkeypatch.setattr(vocabulary, "_MOST_WORDS", 3)
    known, other = get_language("mr").vocabulary, get_language("pa").vocabulary
    known.clear()
    first = known["घरात"]
    for number in range(10):
        assert known[str(number)][0] == other[str(number)][0] == str(number)
        assert len(known) + len(other) <= 3
    assert known["घरात"] == first
