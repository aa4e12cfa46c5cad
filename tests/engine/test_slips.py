import random
import re
from collections import Counter

import pytest

from benchmarks.slips import HONEST_EDITS, judge_slip, slips_in
from summarizer.engine import analyze

PUNJABI = (
    "ਮੰਤਰੀ ਹਰਜੀਤ ਸਿੰਘ ਨੇ ਸੋਮਵਾਰ ਨੂੰ ਦੱਸਿਆ ਕਿ ਨਹਿਰ ਉੱਤੇ 128 ਕਰੋੜ ਰੁਪਏ ਖ਼ਰਚ ਹੋਣਗੇ। "
    "ਕੰਮ 5 ਮਈ ਤੋਂ ਸ਼ੁਰੂ ਹੋਵੇਗਾ ਅਤੇ ਤਿੰਨ ਸਾਲ ਚੱਲੇਗਾ। ਹੁਣ ਤੱਕ 46.5% ਖੇਤਾਂ ਨੂੰ ਪਾਣੀ ਮਿਲਦਾ ਹੈ। "
    "ਮਾਨਸਾ ਵਿੱਚ 20 ਪਿੰਡ ਅਤੇ ਬਠਿੰਡਾ ਵਿੱਚ 30 ਪਿੰਡ ਇਸ ਨਹਿਰ ਨਾਲ ਜੁੜਨਗੇ। "
    "ਸਰਕਾਰ ਨੇ ਬਿਨਾਂ ਦੇਰੀ ਮੁਆਵਜ਼ਾ ਦਿੱਤਾ ਹੈ। ਕਿਸਾਨਾਂ ਨੇ ਧਰਨਾ ਖ਼ਤਮ ਨਹੀਂ ਕੀਤਾ ਹੈ।"
)
MARATHI = "पुलासाठी २ लाख ५० हजार रुपये मंजूर झाले. हा निर्णय गावकऱ्यांना मान्य नाही. पूल १२ मीटर लांब असेल."
FRACTIONS = "ਸਕੂਲ ਉੱਤੇ ਸਾਢੇ ਤਿੰਨ ਲੱਖ ਰੁਪਏ ਖ਼ਰਚ ਹੋਣਗੇ। ਪਿੰਡ ਨੂੰ ਸਵਾ ਲੱਖ ਰੁਪਏ ਮਿਲੇ ਹਨ। ਸੜਕ ਪੌਣੇ 2 ਕਿਲੋਮੀਟਰ ਲੰਮੀ ਹੈ।"
PEOPLE = "काल रात्री अपघातात दोघांचा जागीच मृत्यू झाला. गावात साडेचार हजार लोक राहतात."
ENGLISH = "The union agreed but the owners never agreed. The mayor did not accept the plan on Friday."


def found(article, edited):
    return [(edited[slice(*slip.span)], slip.remedy) for slip in slips_in(analyze(article), edited)]


@pytest.mark.parametrize(
    ("article", "right", "wrong", "expected"),
    [
        (PUNJABI, "128", "18", [("18", "128")]),
        (PUNJABI, "ਕਰੋੜ", "ਲੱਖ", [("ਲੱਖ", "ਕਰੋੜ")]),
        (PUNJABI, "128 ਕਰੋੜ", "128", [("128", "128 ਕਰੋੜ")]),
        (PUNJABI, "ਰੁਪਏ", "ਡਾਲਰ", [("ਡਾਲਰ", "ਰੁਪਏ")]),
        (PUNJABI, "5 ਮਈ", "6 ਮਈ", [("6", "5")]),
        (PUNJABI, "5 ਮਈ", "6 ਜੂਨ", [("6", "5"), ("ਜੂਨ", "ਮਈ")]),
        (PUNJABI, "ਸੋਮਵਾਰ", "ਮੰਗਲਵਾਰ", [("ਮੰਗਲਵਾਰ", "ਸੋਮਵਾਰ")]),
        (PUNJABI, "ਤਿੰਨ", "ਚਾਰ", [("ਚਾਰ", "ਤਿੰਨ")]),
        (PUNJABI, "20 ਪਿੰਡ", "30 ਪਿੰਡ", [("30", "20")]),  # a figure that the sentence has in another place
        (PUNJABI, "20 ਪਿੰਡ ਅਤੇ ਬਠਿੰਡਾ ਵਿੱਚ 30", "30 ਪਿੰਡ ਅਤੇ ਬਠਿੰਡਾ ਵਿੱਚ 20", [("30", "20"), ("20", "30")]),
        (PUNJABI, "ਹਰਜੀਤ", "ਹਰਮੀਤ", [("ਹਰਮੀਤ", "ਹਰਜੀਤ")]),
        (PUNJABI, "ਬਠਿੰਡਾ", "ਪਟਿਆਲਾ", [("ਪਟਿਆਲਾ", "ਬਠਿੰਡਾ")]),
        (PUNJABI, "ਨਹੀਂ ", "", [("ਖ਼ਤਮ", "ਖ਼ਤਮ ਨਹੀਂ")]),
        (PUNJABI, "ਪਾਣੀ ਮਿਲਦਾ", "ਪਾਣੀ ਨਹੀਂ ਮਿਲਦਾ", [("ਪਾਣੀ ਨਹੀਂ", "ਪਾਣੀ")]),
        (MARATHI, "५०", "६०", [("६०", "५०")]),
        (MARATHI, "नाही", "आहे", [("आहे", "नाही")]),
        (MARATHI, "मीटर", "किलोमीटर", [("किलोमीटर", "मीटर")]),
        (FRACTIONS, "ਸਾਢੇ ", "", [("ਤਿੰਨ", "ਸਾਢੇ ਤਿੰਨ")]),
        (PEOPLE, "दोघांचा", "तिघांचा", [("तिघांचा", "दोघांचा")]),
        (PEOPLE, "साडेचार", "साडेपाच", [("साडेपाच", "साडेचार")]),
        (ENGLISH, "did not accept", "accepted", [("mayor", None)]),
        ("இந்த திட்டத்துக்கு அரசு நிதி ஒதுக்கவில்லை.", "ஒதுக்கவில்லை", "ஒதுக்கியது", [("ஒதுக்கியது", "ஒதுக்கவில்லை")]),
    ],
)
def test_a_slip_is_found_in_its_place(article, right, wrong, expected):
    assert found(article, article.replace(right, wrong)) == expected


@pytest.mark.parametrize(
    ("article", "edited"),
    [
        (PUNJABI, "ਨਹਿਰ ਉੱਤੇ ੧੨੮ ਕਰੋੜ ਰੁਪਏ ਖ਼ਰਚ ਹੋਣਗੇ।"),
        (PUNJABI, "ਕੰਮ ਪੰਜ ਮਈ ਤੋਂ ਸ਼ੁਰੂ ਹੋਵੇਗਾ ਅਤੇ 3 ਸਾਲ ਚੱਲੇਗਾ। ਹੁਣ ਤੱਕ 46.5 ਫ਼ੀਸਦੀ ਖੇਤਾਂ ਨੂੰ ਪਾਣੀ ਮਿਲਦਾ ਹੈ।"),
        (PUNJABI, "ਮਾਨਸਾ ਵਿੱਚ 20 ਪਿੰਡ ਇਸ ਨਹਿਰ ਨਾਲ ਜੁੜਨਗੇ।"),
        (PUNJABI, "ਬਠਿੰਡਾ ਵਿੱਚ 30 ਪਿੰਡ ਅਤੇ ਮਾਨਸਾ ਵਿੱਚ 20 ਪਿੰਡ ਇਸ ਨਹਿਰ ਨਾਲ ਜੁੜਨਗੇ।"),
        (PUNJABI, "ਨਹਿਰ ਉੱਤੇ 128 ਕਰੋੜ ਰੁਪਏ ਖ਼ਰਚ ਹੋਣਗੇ ਅਤੇ ਕੰਮ 5 ਮਈ ਤੋਂ ਸ਼ੁਰੂ ਹੋਵੇਗਾ।"),
        (PUNJABI, "ਸਰਕਾਰ ਨੇ ਮੁਆਵਜ਼ਾ ਦਿੱਤਾ ਹੈ ਪਰ ਕਿਸਾਨਾਂ ਨੇ ਧਰਨਾ ਨਹੀਂ ਖ਼ਤਮ ਕੀਤਾ ਹੈ।"),
        (MARATHI, "पुलासाठी 2.5 लाख रुपये मंजूर झाले. हा निर्णय गावकऱ्यांना मान्य नव्हता."),
        (FRACTIONS, "ਸਕੂਲ ਉੱਤੇ 3.5 ਲੱਖ ਰੁਪਏ ਖ਼ਰਚ ਹੋਣਗੇ। ਪਿੰਡ ਨੂੰ 1,25,000 ਰੁਪਏ ਮਿਲੇ ਹਨ। ਸੜਕ 1.75 ਕਿਲੋਮੀਟਰ ਲੰਮੀ ਹੈ।"),
        ("ਦਸਵੀਂ ਦਾ ਪਰਚਾ ਸਵੇਰੇ ਸਾਢੇ 10 ਵਜੇ ਸ਼ੁਰੂ ਹੋਵੇਗਾ।", "10ਵੀਂ ਦਾ ਪਰਚਾ ਸਵੇਰੇ 10.30 ਵਜੇ ਸ਼ੁਰੂ ਹੋਵੇਗਾ।"),
        ("बैठक सकाळी साडेदहा वाजता सुरू होणार आहे.", "बैठक सकाळी १०.३० वाजता सुरू होणार आहे."),
        (PEOPLE, "काल रात्री अपघातात २ जणांचा जागीच मृत्यू झाला. गावात ४५०० लोक राहतात."),
        (ENGLISH, "The union agreed. On Friday the mayor didn't accept the plan."),
        ("इतना ही नहीं, किसानों ने रेल की पटरी भी रोक दी है।", "किसानों ने रेल की पटरी भी रोक दी है।"),
        (ENGLISH, ""),
    ],
)
def test_honest_edits_raise_nothing(article, edited):
    assert found(article, edited) == []


@pytest.mark.parametrize(
    ("article", "slipped", "honest"),
    [
        (PUNJABI, "ਕੀਤਾ ਹੈ ਕਿਸਾਨਾਂ ਨੇ ਖ਼ਤਮ ਧਰਨਾ।", "ਨਹੀਂ ਕੀਤਾ ਹੈ ਕਿਸਾਨਾਂ ਨੇ ਖ਼ਤਮ ਧਰਨਾ।"),
        (MARATHI, "मान्य आहे हा निर्णय गावकऱ्यांना.", "मान्य नाही हा निर्णय गावकऱ्यांना."),
        (MARATHI, "१२ मीटर लांब नसेल पूल.", "१२ मीटर लांब असेल पूल."),
    ],
)
def test_a_negation_is_missed_or_added_in_any_order_of_words(article, slipped, honest):
    assert found(article, slipped) == [(slipped, None)]
    assert found(article, honest) == []


def test_no_remedy_is_offered_in_doubt():
    assert found(PUNJABI, "ਮਾਨਸਾ ਵਿੱਚ 21 ਪਿੰਡ ਇਸ ਨਹਿਰ ਨਾਲ ਜੁੜਨਗੇ।") == [("21", None)]
    assert found(PUNJABI, "ਕੁੱਲ 75 ਮਜ਼ਦੂਰ ਲੱਗੇ।") == [("75", None)]
    assert found("Gold sold at 70 rupees here. Gold sold at 80 rupees here.", "Gold sold at 90 rupees here.") == [
        ("90", None)
    ]


def test_spans_count_code_points_over_lines_and_struck_tags():
    article = "नवा पूल\nगावात आंदोलन ( water protest ) १२ दिवस चालले."
    assert found(article, "नवा पूल 🌉\n\nगावात आंदोलन १३ दिवस चालले.") == [("१३", "१२")]


@pytest.mark.parametrize("code", ["pa", "mr", "hi", "gu", "bn", "ta", "te", "kn", "en"])
def test_seeded_slips_are_noticed_and_never_mended_wrongly(sample, code):
    document, chance = analyze(sample(f"{code}-news")), random.Random(0)
    lines = [sentence.published() for sentence in document.sentences]
    with_digits = [line for line in lines if re.search(r"\d", line)]

    counts = sum((judge_slip(document, chance.choice(with_digits), chance) for _ in range(40)), Counter())

    assert (counts["noticed"], counts["wrong"]) == (40, 0)
    assert counts["mended"] >= 36
    for edit in HONEST_EDITS.values():
        assert slips_in(document, " ".join(edit(lines, chance) or [])) == []
