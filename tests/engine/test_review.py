import pytest

from summarizer.engine import analyze
from summarizer.engine.methods import Ranker
from summarizer.engine.ranking import Ranking
from summarizer.engine.review import find_lost_context, find_omissions

PRONOUN = "ਸਕੂਲ ਵਿੱਚ ਸਮਾਗਮ ਹੋਇਆ। ਮੰਤਰੀ ਹਰਜੀਤ ਸਿੰਘ ਮੁੱਖ ਮਹਿਮਾਨ ਸਨ। ਉਨ੍ਹਾਂ ਨੇ ਇਨਾਮ ਵੰਡੇ। ਉਨ੍ਹਾਂ ਨੇ ਬੂਟੇ ਵੀ ਲਾਏ।"
CONNECTIVE = "शहरात सभा झाली. महापौरांनी निधी मागितला. मात्र सरकारने उत्तर दिले नाही."
LONG_QUOTE = "ਸਰਪੰਚ ਨੇ ਕਿਹਾ, “ਸੜਕ ਟੁੱਟੀ ਪਈ ਹੈ। ਬੱਚੇ ਰੋਜ਼ ਡਿੱਗਦੇ ਹਨ। ਮੁਰੰਮਤ ਛੇਤੀ ਹੋਵੇ।” ਪਿੰਡ ਵਿੱਚ ਰੋਸ ਹੈ।"
SPEAKER = "गावात बैठक झाली.\nसरपंचांनी ग्रामस्थांना स्पष्ट सांगितले.\n“रस्ता महिनाभरात होईल.”"
ALLEGATION = "ਕਿਸਾਨਾਂ ਨੇ ਠੇਕੇਦਾਰ ਉੱਤੇ ਘਪਲੇ ਦਾ ਦੋਸ਼ ਲਾਇਆ। ਧਰਨਾ ਸ਼ਾਮ ਤੱਕ ਚੱਲਿਆ। ਠੇਕੇਦਾਰ ਨੇ ਦੋਸ਼ਾਂ ਨੂੰ ਬੇਬੁਨਿਆਦ ਦੱਸਿਆ।"


@pytest.mark.parametrize(
    ("text", "chosen", "fault", "needs"),
    [
        (PRONOUN, {0, 2}, "points back", [1]),
        (CONNECTIVE, {0, 2}, "points back", [1]),
        (LONG_QUOTE, {0}, "closing mark", [2]),
        (LONG_QUOTE, {1}, "closing mark", [0, 2]),
        (SPEAKER, {0, 2}, "speaker", [1]),
        (ALLEGATION, {0, 1}, "denial", [2]),
    ],
)
def test_lost_context_is_found_and_its_remedy_mends_it(text, chosen, fault, needs):
    document = analyze(text)
    finding = find_lost_context(document, chosen)[-1]
    assert fault in finding.message
    assert [sentence.index for sentence in finding.needs] == needs
    assert find_lost_context(document, chosen | set(needs)) == []


@pytest.mark.parametrize(
    ("text", "chosen"), [(PRONOUN, {0, 1, 3}), (LONG_QUOTE, {0, 1, 2}), (ALLEGATION, {0, 2}), (ALLEGATION, {2})]
)
def test_sound_extracts_raise_nothing(text, chosen):
    assert find_lost_context(analyze(text), chosen) == []


FACTS = "ਲੁਧਿਆਣਾ ਵਿੱਚ ਹਰਜੀਤ ਸਿੰਘ ਨੇ 1,250 ਬੂਟੇ ਲਾਏ। ਹਰਜੀਤ ਸਿੰਘ ਅਨੁਸਾਰ 46.5% ਬੂਟੇ ਬਚੇ। ਕੰਮ ਜਾਰੀ ਹੈ।"


def test_main_names_and_figures_left_out():
    ranking = Ranking(analyze(FACTS), Ranker("lead"))
    assert [(left.text, left.sentence.index) for left in find_omissions(ranking, "ਕੰਮ ਜਾਰੀ ਹੈ।")] == [
        ("ਹਰਜੀਤ ਸਿੰਘ", 0),
        ("1,250 ਬੂਟੇ", 0),
        ("46.5%", 1),
    ]
    assert find_omissions(ranking, FACTS) == []
