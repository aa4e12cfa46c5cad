import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.engine import analyze
from summarizer.engine.languages import Kind, get_language
from summarizer.fitting.punjabi_nouns import induce_nouns

PUNJABI = get_language("pa")
SAMPLES = Path(__file__).parents[2] / "fixtures" / "samples"


def stems(words):
    return [PUNJABI.word(word).stem for word in words.split()]


@pytest.mark.parametrize(
    ("usual", "variant"),
    [
        pytest.param("ਜ\u0a3cਮੀਨ", "\u0a5bਮੀਨ", id="precomposed nukta"),
        pytest.param("ਜ਼ਮੀਨ", "ਜਮੀਨ", id="no nukta"),
        pytest.param("ਜ਼ਿੰਦਗੀ", "ਜਿ\u0a3cੰਦਗੀ", id="nukta after the vowel sign"),
        pytest.param("ਵਿੱਚ", "ਵਿਚ", id="no addak"),
        pytest.param("ਮੁੱਖ", "ਮ\u0a71\u0a41ਖ", id="addak before the vowel sign"),
        pytest.param("ਪਿੰਡ", "ਪਿਂਡ", id="bindi for tippi"),
        pytest.param("ਨੂੰ", "ਨ\u0a70\u0a42", id="tippi before the vowel sign"),
        pytest.param("ਸਿੰਘ", "ਸਿ\u0a70\u0a70ਘ", id="tippi twice"),
        pytest.param("ਕੌਂਸਲ", "ਕੌ\u0a3eਸਲ", id="kanna for bindi"),
        pytest.param("ਪ੍ਰਧਾਨ", "ਪਰਧਾਨ", id="full ra"),
        pytest.param("ਪ੍ਰਧਾਨ", "ਪ੍ਧਾਨ", id="bare virama"),
        pytest.param("ਸ੍ਵੈ", "ਸਵੈ", id="full va"),
        pytest.param("ਪੜ੍ਹ", "ਪੜ", id="no subjoined ha"),
        pytest.param("ਪੜ੍ਹ", "ਪੜ\u0a75", id="yakash for subjoined ha"),
        pytest.param("ਜ਼ਿਲ੍ਹੇ", "ਜ਼ਿਲੇ\u0a4dਹ", id="vowel sign before subjoined ha"),
        pytest.param("ਪ੍ਰਿੰਸੀਪਲ", "ਪਿ\u0a4dਰੰਸੀਪਲ", id="vowel sign before subjoined ra"),
        pytest.param("ਪ੍ਰਿੰਸੀਪਲ", "ਪਿ\u0a4d\u0a70ਸੀਪਲ", id="vowel sign before bare virama"),
        pytest.param("ਹੋਇਆ", "ਹੋੲ\u0a3fਅ\u0a3e", id="bearers of i and aa"),
        pytest.param("ਉਹ", "ੳ\u0a41ਹ", id="bearer of u"),
        pytest.param("ਔਰਤ", "ਅ\u0a4cਰਤ", id="bearer of au"),
        pytest.param("ਡਾ", "ਡਾਃ", id="visarga as abbreviation mark"),
        pytest.param("2024", "੨੦੨੪", id="Gurmukhi digits"),
    ],
)
def test_spellings_share_a_key(usual, variant):
    assert usual != variant
    assert PUNJABI.key(usual) == PUNJABI.key(variant)


@pytest.mark.parametrize(
    "forms",
    [
        "ਕਿਸਾਨ ਕਿਸਾਨਾਂ ਕਿਸਾਨੋ",  # farmer
        "ਘਰ ਘਰਾਂ ਘਰੋਂ ਘਰੇ ਘਰੀਂ",  # house
        "ਮਾਮਲਾ ਮਾਮਲੇ ਮਾਮਲਿਆਂ",  # matter
        "ਥਾਣਾ ਥਾਣੇ ਥਾਣਿਓਂ ਥਾਣਿਉਂ",  # police station
        "ਮੇਲਾ ਮੇਲੇ ਮੇਲਿਆਂ ਮੇਲਿਓਂ",  # fair
        "ਕੁੜੀ ਕੁੜੀਆਂ ਕੁੜੀਏ ਕੁੜੀਓ",  # girl
        "ਧੀ ਧੀਆਂ ਧੀਏ",  # daughter
        "ਦਵਾਈ ਦਵਾਈਆਂ",  # medicine
        "ਆਗੂ ਆਗੂਆਂ",  # leader
        "ਯੋਜਨਾ ਯੋਜਨਾਵਾਂ",  # plan
        "ਸਮੱਸਿਆ ਸਮੱਸਿਆਵਾਂ",  # problem
        "ਸੁਝਾਅ ਸੁਝਾਵਾਂ",  # suggestion
        "ਪ੍ਰਭਾਵ ਪ੍ਰਭਾਵਾਂ",  # effect
        "ਕਿਰਾਇਆ ਕਿਰਾਏ ਕਿਰਾਇਆਂ",  # fare
        "ਸਮਾਂ ਸਮੇਂ ਸਮਿਆਂ",  # time
        "ਮਾਂ ਮਾਵਾਂ",  # mother
        "ਭਰਾ ਭਰਾਵਾਂ ਭਰਾਵੋ",  # brother
        "ਲੜਕਾ ਲੜਕੇ ਲੜਕਿਆਂ",  # boy
        "ਰੁਪਿਆ ਰੁਪਏ ਰੁਪਈਆ",  # rupee
        "ਵੀਡੀਓ ਵੀਡੀਓਜ਼",  # video
        "ਵੱਡਾ ਵੱਡੀ ਵੱਡੇ ਵੱਡੀਆਂ",  # big
        "ਨਵਾਂ ਨਵੀਂ ਨਵੇਂ ਨਵੀਆਂ",  # new
        "ਲਿਖਣਾ ਲਿਖ ਲਿਖਦੀ ਲਿਖਿਆ ਲਿਖੀਆਂ ਲਿਖੇਗਾ ਲਿਖਣਗੇ",  # write
        "ਪੜ੍ਹਨਾ ਪੜ੍ਹਦੇ ਪੜਿਆ ਪੜ੍ਹਨਗੇ",  # read
        "ਬਣਾਉਣਾ ਬਣਾ ਬਣਾਇਆ ਬਣਾਈ ਬਣਾਏ ਬਣਾਉਂਦੇ ਬਣਾਵੇਗੀ",  # make
        "ਕਰਨਾ ਕਰਦਾ ਕੀਤਾ ਕਰਾਂਗੇ",  # do
        "ਪੁਲਿਸ ਪੁਲਸ ਪੁਲੀਸ",  # police
        "ਮੰਦਰ ਮੰਦਿਰ ਮੰਦਿਰਾਂ",  # temple
        "ਵਾਤਾਵਰਨ ਵਾਤਾਵਰਣ",  # environment
        "ਮੋਬਾਈਲ ਮੋਬਾਇਲਾਂ",  # mobile
    ],
)
def test_forms_share_a_stem(forms):
    assert len(set(stems(forms))) == 1


@pytest.mark.parametrize(
    "words",
    [
        "ਸਰਕਾਰ ਸਰ ਸਰ੍ਹੋਂ",  # government, sir, mustard
        "ਮਾਲ ਮਾਲਾ ਮਾਲੀ",  # goods, garland, gardener
        "ਕਮਰ ਕਮਰੇ",  # waist, rooms
        "ਦਿਲ ਦਿੱਲੀ",  # heart, Delhi
        "ਪਤੀ ਪਤਾ",  # husband, address
        "ਦਰ ਦਰਿਆਵਾਂ ਦਰੀ",  # rate, rivers, rug
        "ਸਿੱਖ ਸਿੱਖਿਆ",  # Sikh, education
        "ਘਟਨਾ ਘਟਦਾ",  # event, lessening
        "ਬੰਦ ਬੰਦੇ",  # closed, men
        "ਲੜਕੇ ਲੜਦੇ",  # boys, fighting
        "ਬੱਚੇ ਬਚਾਇਆ",  # children, saved
        "ਸ਼ਰਮ ਸ਼ਰਮਾ",  # shame, Sharma
        "ਫ਼ਰਜ਼ ਫ਼ਰਿੱਜ",  # duty, fridge
    ],
)
def test_look_alikes_stay_apart(words):
    assert len(set(stems(words))) == len(words.split())


@settings(derandomize=True, max_examples=200)
@given(st.text(st.characters(min_codepoint=0xA00, max_codepoint=0xA7F), min_size=1, max_size=12))
def test_any_gurmukhi_string_has_a_stem(text):
    assert PUNJABI.stem(PUNJABI.key(text))


@pytest.mark.parametrize(
    ("words", "kinds"),
    [
        ("ਦੇ ਵਿਚ ਉਹਨਾਂ ਕੀਤੀਆਂ ਜਾਵੇਗਾ", Kind.STOP),  # of, in, they, did, will go
        ("ਨਹੀਂ ਬਿਨਾਂ", Kind.STOP | Kind.NEGATION),  # not, without
        ("ਕਿਸਾਨਾਂ ਸਰਕਾਰ ਬਿਜਲੀ ਝੋਨੇ ਸ਼ੱਕ ਸੱਦਾ", Kind.NOUN),  # farmers, government, electricity, paddy, doubt, invitation
        ("ਸਕੂਲਾਂ ਕਮੇਟੀਆਂ ਬੱਸ", Kind.NOUN | Kind.LOAN_NOUN),  # schools, committees, bus
        ("ਪੰਜਾਹ ਕਰੋੜ", Kind.NUMBER),  # fifty, crore
        ("ਗੁਰਪ੍ਰੀਤ ਲੁਧਿਆਣਾ ਵੇਖਦੇ ਦੱਸ ਵੱਡੀ", 0),  # Gurpreet, Ludhiana, seeing, tell, big
    ],
)
def test_word_classes(words, kinds):
    assert {word: PUNJABI.word(word).kinds for word in words.split()} == dict.fromkeys(words.split(), kinds)


@pytest.mark.parametrize(("list_name", "size"), [("stop_words", 615), ("loan_nouns", 500), ("nouns", 3000)])
def test_lists_are_full_size(list_name, size):
    assert len(PUNJABI.keys(list_name)) >= size


@pytest.mark.parametrize("path", sorted(PUNJABI.folder.glob("*.txt")), ids=lambda path: path.stem)
def test_a_list_opens_with_a_comment_and_holds_no_other_indic_script(path):
    text = path.read_text(encoding="utf-8")
    assert text.startswith("# ")
    assert not [unicodedata.name(letter) for letter in text if "\u0900" <= letter <= "\u0963"]


def induced(text, frequencies):
    return set(induce_nouns([text], frequencies, PUNJABI)) - set(PUNJABI.entries("known_nouns"))


def test_a_plural_shows_a_noun_and_the_entry_is_the_singular():
    # Spade, spades, spades; "quickly" has no plural.
    assert induced("", {"ਖੁਰਪਾ": 10, "ਖੁਰਪੇ": 30, "ਖੁਰਪਿਆਂ": 5, "ਛੇਤੀ": 90}) == {"ਖੁਰਪਾ"}


def test_a_frame_shows_a_noun_that_has_no_plural():
    # "For the cleaning of the canal", "in the cleaning of the lane".
    assert induced("ਨਹਿਰ ਦੀ ਸਫ਼ਾਈ ਲਈ। ਗਲੀ ਦੀ ਸਫ਼ਾਈ ਵਿੱਚ।", {"ਸਫ਼ਾਈ": 10, "ਨਹਿਰ": 10}) == {"ਸਫ਼ਾਈ"}


def test_names_and_verbs_are_not_induced():
    # Jhanda Singh is a man, though ਝੰਡਿਆਂ is "flags"; ਰਿੜਕਦੀਆਂ is "churning".
    frequencies = {"ਝੰਡਾ": 10, "ਝੰਡਿਆਂ": 5, "ਰਿੜਕਦੀ": 10, "ਰਿੜਕਦੀਆਂ": 5, "ਰਿੜਕਦੇ": 5, "ਰਿੜਕਣ": 5}
    assert induced("ਝੰਡਾ ਸਿੰਘ ਨੇ ਕਿਹਾ।", frequencies) == set()


@pytest.mark.parametrize(("sample", "headlines", "duplicates"), [("news", 1, 0), ("page", 3, 1), ("story", 0, 0)])
def test_samples_have_the_structure_they_show(sample, headlines, duplicates):
    document = analyze((SAMPLES / f"pa-{sample}.txt").read_text(encoding="utf-8"))
    roles = [sentence.role for sentence in document.sentences]
    assert (document.language, roles.count("headline"), roles.count("duplicate")) == ("pa", headlines, duplicates)
