import pickle

import pytest

from summarizer.engine import InputError, analyze, summarize
from summarizer.engine.screening.checks import MAX_CHARACTERS

MIXED = "ਸਰਕਾਰ ਨੇ Smart City Mission ਲਈ ਪੈਸੇ ਜਾਰੀ ਕੀਤੇ ਹਨ। ਕੰਮ ਅਗਲੇ ਮਹੀਨੇ ਸ਼ੁਰੂ ਹੋਵੇਗਾ।"


def test_counts_each_class_of_character():
    counts = analyze("ਘਰ ਵਿਚ ੧2 TV, ₹!", "pa").counts
    assert (counts.letters, counts.punctuation, counts.digits, counts.english, counts.other) == (5, 2, 2, 2, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (" \n\u200b\ufeff", "empty"),
        ("ਘਰ!!", "punctuation"),
        ("123 456", "punctuation"),
        ("Это обычная новость на русском языке.", "Cyrillic"),
        ("سرکار نے سکول بند کیتے", "Shahmukhi"),
        ("ഇത് ഒരു വാർത്തയാണ്.", "Malayalam"),
        ("srkwr ny hspqwl KoilHAw[ lok KuS hn[", "font"),
        ("ਕ" * (MAX_CHARACTERS + 1), "1,000,000"),
    ],
    ids=lambda value: value[:12],
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        analyze(text)


def test_english_earns_a_notice_and_only_strict_refuses_it():
    assert "English letters are 20%" in summarize(MIXED).notices[0]
    with pytest.raises(InputError, match="strict"):
        summarize(MIXED, strict=True)


def test_strict_refuses_a_tenth_of_other_characters():
    with pytest.raises(InputError, match="Other scripts"):
        analyze("ਮੇਲਾ ਅੱਜ ਲੱਗਾ। 🎉🎉🎉", strict=True)


def test_strict_accepts_english_as_english(sample):
    assert analyze(sample("en-news"), strict=True).language == "en"


def test_the_editor_can_override_the_language(sample):
    assert analyze(sample("mr-news"), "hi").language == "hi"
    assert "no Devanagari letters" in analyze(sample("pa-news"), "mr").notices[0]


@pytest.mark.parametrize("options", [{"language": "xx"}, {"method": "magic"}])
def test_unknown_names_list_the_known_ones(options):
    with pytest.raises(InputError, match="Choose from"):
        summarize(MIXED, **options)


def test_a_refusal_can_cross_between_processes():
    error = pickle.loads(pickle.dumps(InputError("%(share)s%% is too much", share=5)))
    assert (str(error), error.message.template) == ("5% is too much", "%(share)s%% is too much")
