import pytest

from summarizer.engine import analyze
from summarizer.engine.segmenting.segments import Corrections

PUNJABI = "ਸ਼ਹਿਰ ਦਾ ਨਵਾਂ ਪੁਲ ਅੱਜ ਸਵੇਰੇ ਆਵਾਜਾਈ ਲਈ ਖੁੱਲ੍ਹ ਗਿਆ ਹੈ।"
MARATHI = "शहरातील नवा पूल आज सकाळी सर्व प्रकारच्या वाहतुकीसाठी खुला झाला."


def published(text, keeps_datelines):
    document = analyze(text, title="…", corrections=Corrections(keeps_datelines=keeps_datelines))
    return " ".join(sentence.published() for sentence in document.sentences)


@pytest.mark.parametrize(
    ("dateline", "without_credit", "story"),
    [
        ("ਮੋਗਾ, 5 ਮਈ (ਸੰਧੂ)-", "ਮੋਗਾ, 5 ਮਈ-", PUNJABI),
        ("ਕੱਚੀ ਢਾਬ ਵਾਲਾ, 15 ਜੂਨ (ਰਮਨ ਸਿੰਘ ਗਿੱਲ/ਆਸ਼ਾ ਰਾਣੀ ਵਰਮਾ)- ", "ਕੱਚੀ ਢਾਬ ਵਾਲਾ, 15 ਜੂਨ- ", PUNJABI),
        ("ਮੋਗਾ, 5 ਮਈ (ਪਿੰਡ ਪੋਸਟ – ਰਮਨ ਸਿੰਘ) – ", "ਮੋਗਾ, 5 ਮਈ – ", PUNJABI),
        ("ਮੋਗਾ, 3 ਅਪੈ੍ਰਲ,(ਸੰਧੂ)- ", "ਮੋਗਾ, 3 ਅਪੈ੍ਰਲ- ", PUNJABI),
        ("ਮੋਗਾ, 5 ਮਈ (ਸੰਧੂ) ", "ਮੋਗਾ, 5 ਮਈ (ਸੰਧੂ) ", PUNJABI),
        ("ਮੋਗਾ, 5 ਮਈ-", "ਮੋਗਾ, 5 ਮਈ-", PUNJABI),
        ("ਮੋਗਾ, 5 ਮਈ- ", "ਮੋਗਾ, 5 ਮਈ- ", f"3 ਸਾਲਾਂ ਬਾਅਦ {PUNJABI}"),
        ("ਜਲੰਧਰ (ਰਮਨ ਸਿੰਘ) : ", "ਜਲੰਧਰ : ", PUNJABI),
        ("ਜਲਾਲਾਬਾਦ (ਫਿਰੋਜ਼ਪੁਰ) : ", "ਜਲਾਲਾਬਾਦ (ਫਿਰੋਜ਼ਪੁਰ) : ", PUNJABI),
        ("ਧੂਰੀ, 5 ਮਈ (ਸੰਗਰੂਰ)- ", "ਧੂਰੀ, 5 ਮਈ (ਸੰਗਰੂਰ)- ", PUNJABI),
        ("ਨੈਸ਼ਨਲ ਡੈਸਕ- ", "", PUNJABI),
        ("वाडा, ता. ५ (बातमीदार) : ", "वाडा, ता. ५ : ", MARATHI),
        ("पुणे; गाव वृत्तसेवा : ", "पुणे : ", MARATHI),
        ("ਜਲੰਧਰ- ", "ਜਲੰਧਰ- ", PUNJABI),
        ("सातारा / प्रतिनिधी : ", "सातारा : ", MARATHI),
        ("उत्तर प्रदेश : ", "उत्तर प्रदेश : ", MARATHI),
        ("मुंबई - ", "मुंबई - ", f"१२ वर्षांनी {MARATHI}"),
        ("मुंबई - ", "मुंबई - ", f"मुंबई {MARATHI}"),
    ],
)
def test_a_credit_always_goes_and_the_dateline_where_none_is_kept(dateline, without_credit, story):
    assert published(dateline + story, keeps_datelines=True) == without_credit + story
    assert published(dateline + story, keeps_datelines=False) == story


@pytest.mark.parametrize(
    "text",
    [
        f"ਮੋਗਾ, 5 ਮਈ-7 ਮਈ ਤੱਕ {PUNJABI}",
        f"ਮੇਲਾ 5 ਮਈ - 7 ਮਈ ਤੱਕ ਚੱਲੇਗਾ ਅਤੇ {PUNJABI}",
        "ਮੋਗਾ, 5 ਮਈ (ਐਤਵਾਰ) ਬੰਦ ਰਹੇਗਾ।",
        "ਮੇਲਾ 13 ਅਪ੍ਰੈਲ (ਵਿਸਾਖੀ) ਮੌਕੇ ਲੱਗੇਗਾ।",
        "ਮੋਗਾ, 13 ਅਪ੍ਰੈਲ (ਵਿਸਾਖੀ) ਨੂੰ ਬੰਦ ਰਹੇਗਾ।",
        "मुंबई - पुणे महामार्गावर आज मोठा अपघात झाला.",
        "पुणे - पानशेत रस्त्यावर आज मोठा अपघात झाला.",
        "पुणे शिवसेना (ठाकरे) - काँग्रेस आघाडीने आज उमेदवार जाहीर केले.",
        "उद्या, १ मे (महाराष्ट्र दिन) सर्व बँका बंद राहणार आहेत.",
        "ਪੰਜਾਬ ਪੁਲਿਸ: ਅਸੀਂ ਦੋ ਮੁਲਜ਼ਮ ਫੜ ਲਏ ਹਨ।",
        "मुंबई- गोवा महामार्गावर आज मोठा अपघात झाला.",
    ],
)
def test_a_place_or_date_that_is_part_of_the_news_stays(text):
    assert published(text, keeps_datelines=False) == text


def test_brackets_in_a_row_of_the_story_are_no_credit():
    text = f"{PUNJABI} ਮੋਗਾ, 5 ਮਈ (ਫਾਈਨਲ): ਮੈਚ ਸ਼ਾਮ ਨੂੰ ਹੋਵੇਗਾ। ਜਲੰਧਰ (ਰਮਨ ਸਿੰਘ): ਇਹ ਟੀਮ ਦੂਜੇ ਥਾਂ ਰਹੀ।"
    assert published(text, keeps_datelines=False) == text
