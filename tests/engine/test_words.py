import pytest

from summarizer.engine import analyze


def tokens(text, language):
    return [token for sentence in analyze(text, language).sentences for token in sentence.tokens]


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("mr", "शिक्षकांच्या बदल्या थांबल्या.", ["शिक्षकांच्या", "बदल्या", "थांबल्या"]),
        ("mr", "राजधानी नवी_दिल्ली आहे", ["राजधानी", "नवी_दिल्ली", "आहे"]),
        ("mr", "दुसर्\u200dया दिवशी ४६.५% पाऊस", ["दुसर्\u200dया", "दिवशी", "४६.५", "पाऊस"]),
        ("mr", "त्यांना स्वत:चे दु:ख", ["त्यांना", "स्वत:चे", "दु:ख"]),
        ("mr", "पुणे:शहरात पाऊस", ["पुणे", "शहरात", "पाऊस"]),
        ("pa", "ਵੱਖ-ਵੱਖ ਪਿੰਡਾਂ 'ਚ 1,25,000 ਲੋਕ।", ["ਵੱਖ-ਵੱਖ", "ਪਿੰਡਾਂ", "ਚ", "1,25,000", "ਲੋਕ"]),
        ("pa", "ਸਵੇਰੇ 10:30 ਵਜੇ GST ਕੌਂਸਲ ਮਿਲੀ - ਫਿਰ", ["ਸਵੇਰੇ", "10:30", "ਵਜੇ", "GST", "ਕੌਂਸਲ", "ਮਿਲੀ", "ਫਿਰ"]),
    ],
)
def test_words(language, text, words):
    assert [token.text for token in tokens(text, language)] == words


def test_spellings_share_a_stem_while_offsets_point_at_the_original():
    text = "\u0a36ਾਮ \u0a38\u0a3cਾਮ ੪੫ ४५ 45"
    found = tokens(text, "pa")
    assert found[0].stem == found[1].stem
    assert {token.stem for token in found[2:]} == {"45"}
    assert [text[token.start : token.end] for token in found] == text.split()


def test_roman_and_native_numerals_are_numbers_but_initialisms_are_not():
    found = tokens("ਜਮਾਤ XII ਦੇ ੩੦ ਬੱਚੇ ਪੰਜ ਵਜੇ CM ਨੂੰ ਮਿਲੇ ਸਨ", "pa")
    assert [token.text for token in found if token.is_number] == ["XII", "੩੦", "ਪੰਜ"]
