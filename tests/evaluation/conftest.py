import pytest

from summarizer.engine import analyze

LINES = [
    "ਭਾਰੀ ਮੀਂਹ ਨਾਲ ਫ਼ਸਲਾਂ ਡੁੱਬੀਆਂ",  # Crops drowned by heavy rain
    "ਸੰਗਰੂਰ ਦੇ ਵੀਹ ਪਿੰਡਾਂ ਵਿੱਚ ਝੋਨੇ ਦੀ ਫ਼ਸਲ ਪਾਣੀ ਵਿੱਚ ਡੁੱਬ ਗਈ।",  # Paddy went under in twenty Sangrur villages.
    "ਕਿਸਾਨਾਂ ਨੇ ਸਰਕਾਰ ਤੋਂ ਤੁਰੰਤ ਮੁਆਵਜ਼ੇ ਦੀ ਮੰਗ ਕੀਤੀ ਹੈ।",  # Farmers demand compensation at once.
    # The deputy commissioner told reporters today that teams will reach every place by Monday.
    "ਡਿਪਟੀ ਕਮਿਸ਼ਨਰ ਨੇ ਅੱਜ ਪੱਤਰਕਾਰਾਂ ਨਾਲ ਗੱਲ ਕਰਦਿਆਂ ਦੱਸਿਆ ਕਿ ਟੀਮਾਂ ਸੋਮਵਾਰ ਤੱਕ ਹਰ ਥਾਂ ਪਹੁੰਚਣਗੀਆਂ।",
    "ਨਹਿਰ ਦਾ ਪਾੜ ਪੂਰਨ ਲਈ 25 ਲੱਖ ਰੁਪਏ ਜਾਰੀ ਹੋਏ ਹਨ।",  # 25 lakh were released to mend the canal.
    "ਸਕੂਲ ਤਿੰਨ ਦਿਨ ਬੰਦ ਰਹਿਣਗੇ।",  # Schools stay shut for three days.
    "ਮੌਸਮ ਵਿਭਾਗ ਅਨੁਸਾਰ ਅਗਲੇ ਹਫ਼ਤੇ ਅਸਮਾਨ ਸਾਫ਼ ਰਹੇਗਾ।",  # The weather office expects clear skies next week.
]


@pytest.fixture(scope="session")
def lines():
    return LINES


@pytest.fixture(scope="session")
def document():
    document = analyze(f"{LINES[0]}\n{' '.join(LINES[1:])}", "pa")
    assert [sentence.text for sentence in document.sentences] == LINES
    return document
