from contextlib import suppress
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.engine import InputError, analyze, summarize
from summarizer.engine.methods import METHODS
from summarizer.engine.words.tokens import find_words

PIECES = [
    *[
        "ਸਰਕਾਰ",
        "ਕਿਸਾਨਾਂ",
        "ਪਿੰਡ",
        "ਹੈ",
        "ਸੀ",
        "ਨੇ",
        "ਕਿਹਾ",
        "ਡਾ.",
        "ਸ.",
        "ਫੋਟੋ:",
        "ਪੱਤਰਕਾਰ",
        "ਮਾਰਚ",
        "शेतकरी",
        "आहे",
        "डॉ.",
        "असे",
        "पुणे",
        "46.5",
        "३",
        "GST",
        "news",
    ],
    *" .।॥|?!…\"'“”‘’(),:-_#\n\r\u200d\u200b\u0a3c\xa0🎉",
    *[" "] * 20,
    *["। ", "\n\n", "ਇਹ ਵੀ ਪੜ੍ਹੋ"] * 3,
]
articles = st.lists(st.sampled_from(PIECES), max_size=120).map(
    lambda pieces: "".join(pieces) + " ਸਰਕਾਰੀ" * (1 + len(pieces) // 3)
)
methods = st.sampled_from(list(METHODS))
seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)


@seeded
@given(articles)
def test_spans_match_the_text_and_no_word_is_lost(text):
    sentences = analyze(text, "pa").sentences
    assert all(text[s.start : s.end] == s.text and s.tokens for s in sentences)
    assert all(a.end <= b.start for a, b in pairwise(sentences))
    assert [token.text for s in sentences for token in s.tokens] == find_words(text)


@seeded
@given(articles, methods)
def test_extracts_are_nested_in_order_and_never_empty(text, method):
    extracts = [summarize(text, "pa", method=method, ratio=ratio).sentences for ratio in (0.01, 0.3, 0.6, 1)]
    assert extracts[0]
    assert all(set(shorter) <= set(longer) for shorter, longer in pairwise(extracts))
    assert all(a.index < b.index for extract in extracts for a, b in pairwise(extract))


@seeded
@given(articles, st.integers(1, 60))
def test_caps_hold_unless_flagged(text, cap):
    by_words, by_characters = summarize(text, "pa", words=cap), summarize(text, "pa", characters=cap)
    assert by_words.over_cap == (len(by_words.text.split()) > cap)
    assert by_characters.over_cap == (len(by_characters.text) > cap)


@seeded
@given(
    st.text(st.characters() | st.characters(min_codepoint=0x900, max_codepoint=0xD00) | st.sampled_from(" .।\n\ud800")),
    st.text(max_size=20),
    methods,
)
def test_any_string_gives_a_result_or_an_input_error(text, title, method):
    with suppress(InputError):
        assert summarize(text, title=title, method=method).text
