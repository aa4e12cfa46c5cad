"""Text as it comes when a page is copied from a browser, or a press note from a mail."""

import pytest

from summarizer.engine import summarize
from summarizer.engine.methods import METHODS

MARATHI = [
    "धरण भरल्याने नदीकाठच्या गावांना सतर्कतेचा इशारा",
    "पुणे : धरण पूर्ण भरल्याने नदीत वीस हजार क्युसेक वेगाने पाणी सोडण्यात आले आहे.",
    "खालचा पूल पाण्याखाली गेल्याने वाहतूक बंद ठेवण्यात आली आहे. शाळांना आज सुटी जाहीर करण्यात आली आहे.",
    "पुढील दोन दिवस घाटमाथ्यावर अतिवृष्टी होईल, असा अंदाज हवामान विभागाने वर्तवला आहे.",
]
PUNJABI = [
    "ਨਹਿਰ ਵਿੱਚ ਡਿੱਗੀ ਕਾਰ, ਦੋ ਨੌਜਵਾਨ ਜ਼ਖ਼ਮੀ",
    "ਜਲੰਧਰ- ਦੇਰ ਰਾਤ ਇੱਕ ਕਾਰ ਨਹਿਰ ਵਿੱਚ ਡਿੱਗ ਗਈ, ਜਿਸ ਕਾਰਨ ਦੋ ਨੌਜਵਾਨ ਜ਼ਖ਼ਮੀ ਹੋ ਗਏ।",
    "ਪੁਲਿਸ ਨੇ ਕੇਸ ਦਰਜ ਕਰ ਕੇ ਜਾਂਚ ਸ਼ੁਰੂ ਕਰ ਦਿੱਤੀ ਹੈ। ਪਿੰਡ ਵਾਸੀਆਂ ਨੇ ਪੁਲ ਉੱਤੇ ਜੰਗਲਾ ਲਾਉਣ ਦੀ ਮੰਗ ਕੀਤੀ ਹੈ।",
    "ਪ੍ਰਸ਼ਾਸਨ ਨੇ ਅਗਲੇ ਮਹੀਨੇ ਤੱਕ ਕੰਮ ਪੂਰਾ ਕਰਨ ਦਾ ਭਰੋਸਾ ਦਿੱਤਾ ਹੈ।",
]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("story", "place", "stray"),
    [
        (MARATHI, 0, "होम\nमहाराष्ट्र\nदेश विदेश\nक्रीडा\nE-Paper"),
        (MARATHI, 0, "Home > News > Pune"),
        (MARATHI, 0, "वृत्त क्र. 1234"),
        (MARATHI, 0, "आशा जोशी, नाशिक"),
        (MARATHI, 0, "नाशिक"),
        (MARATHI, 0, "ई-पेपर"),
        (MARATHI, 0, "ताज्या बातम्या"),
        (PUNJABI, 0, "ਮੁੱਖ ਮੰਤਰੀ ਦਫ਼ਤਰ, ਪੰਜਾਬ"),
        (PUNJABI, 4, "ਪਿੰਡ ਪੋਸਟ ਈ-ਪੇਪਰ ਪੜ੍ਹਨ ਲਈ ਇੱਥੇ ਕਲਿੱਕ ਕਰੋ\nFor Android:- https://example.com/app"),
        (PUNJABI, 0, "ਮੁੱਖ ਪੰਨਾ / ਪੰਜਾਬ / ਦੁਆਬਾ"),
        (MARATHI, 0, "ब्रेकिंग न्यूज"),
        (MARATHI, 0, "From: desk@example.com\nSubject: धरण\nकृपया खालील बातमी प्रसिद्ध करावी, ही विनंती."),
        (MARATHI, 4, "ताज्या बातम्या\nसोन्याच्या दरात मोठी घसरण\n2 hours ago\nभारताचा दणदणीत विजय"),
        (PUNJABI, 0, "🔴 ਵੱਡੀ ਖ਼ਬਰ 🔴"),
        (PUNJABI, 2, "Skip ਹੋਰ and continue reading\nਸਭ ਤੋਂ ਵੱਧ ਪੜ੍ਹਿਆ ਗਿਆ\nਸੋਨੇ ਦੇ ਭਾਅ ਵਿੱਚ ਵੱਡਾ ਵਾਧਾ\nEnd of ਹੋਰ"),
        (MARATHI, 1, "Written by गाव वार्ता\nUpdated: July 25, 2024 10:15 IST"),
        (MARATHI, 2, "Advertisement"),
        (MARATHI, 2, "जाहिरात"),
        (MARATHI, 3, "Gaav Varta App Is Now On Your Phone"),
        (MARATHI, 4, "००००\nआशा/विसंअ/"),
        (PUNJABI, 0, "ਦਫ਼ਤਰ ਜ਼ਿਲ੍ਹਾ ਲੋਕ ਸੰਪਰਕ ਅਫ਼ਸਰ, ਮੋਗਾ\nਪ੍ਰੈਸ ਨੋਟ"),
        (PUNJABI, 1, "Edited By Raman, Updated: 12 Mar, 2024 05:14 PM"),
        (PUNJABI, 2, "PindPost"),
        (PUNJABI, 3, "ਇਸ਼ਤਿਹਾਰ"),
        (PUNJABI, 4, "ਖ਼ਬਰ ਸ਼ੇਅਰ ਕਰੋ"),
    ],
)
def test_a_stray_line_is_no_headline_and_fills_no_spare_room(story, place, stray, method):
    summary = summarize("\n".join([*story[:place], stray, *story[place:]]), method=method, words=200)
    assert [s.text for s in summary.document.sentences if s.role == "headline"] == story[:1]
    assert summary.text.startswith(f"{story[0]}\n{story[1]}")
    assert not any(line in summary.text for line in stray.splitlines())


def test_a_headline_that_lists_places_is_no_trail_of_links():
    headline = "मुंबई / ठाणे / पालघर जिल्ह्यांत उद्या पाणीपुरवठा बंद"
    assert summarize("\n".join([headline, *MARATHI[1:]])).text.startswith(headline)


def test_a_briefs_sign_off_does_not_run_into_the_next():
    briefs = ["ਮੋਗਾ: ਇੱਕ ਚੋਰ ਨੂੰ ਕਾਬੂ ਕੀਤਾ ਗਿਆ ਹੈ।", "ਬਠਿੰਡਾ: ਕਾਲਜ ਵਿੱਚ 80 ਜਣਿਆਂ ਨੇ ਖ਼ੂਨ ਦਿੱਤਾ।", "ਮਾਨਸਾ: ਨਵਾਂ ਪੁਲ ਖੁੱਲ੍ਹ ਗਿਆ।"]
    assert summarize("".join(f"{brief} -ਨਿੱਜੀ ਪੱਤਰ ਪ੍ਰੇਰਕ\n" for brief in briefs), words=60).text == "\n".join(briefs)
