from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.engine import InputError, Role, analyze, summarize
from summarizer.engine.evaluation.articles import score_article
from summarizer.engine.methods import METHODS
from summarizer.engine.ranking import Ranking
from summarizer.engine.review import find_lost_context
from summarizer.engine.segmenting.segments import Corrections
from summarizer.engine.selection import Length, Pins, Selector
from summarizer.engine.summary import extract
from summarizer.engine.words.tokens import count_words
from tests.books import BACK, BODY, FRONT, REPORT, SECTIONS, TALE

WHO = "ਰੁਲਦੂ ਘੁਮਿਆਰ ਆਪਣੇ ਬੁੱਢੇ ਖੋਤੇ ਨਾਲ ਨਹਿਰ ਦੇ ਕੰਢੇ ਰਹਿੰਦਾ ਸੀ।"  # Ruldu the potter lived by the canal with his donkey
TURN = "ਇੱਕ ਦਿਨ ਰੁਲਦੂ ਨੇ ਖੋਤਾ ਇੱਕ ਵਪਾਰੀ ਨੂੰ ਵੇਚ ਦਿੱਤਾ।"  # one day he sold it
END = "ਉਸ ਦਿਨ ਤੋਂ ਰੁਲਦੂ ਨੇ ਖੋਤੇ ਨੂੰ ਕਦੇ ਆਪਣੇ ਤੋਂ ਦੂਰ ਨਾ ਕੀਤਾ।"  # he never parted with it again
BOTH = pytest.mark.parametrize(("text", "kind"), [(TALE, "story"), (REPORT, "news")], ids=["tale", "report"])


def index_of(document, words):
    return next(sentence.index for sentence in document.sentences if words in sentence.text)


def set_aside(document):
    return " ".join(document.sentences[n].text for n in sorted(document.set_aside)).split()


def test_a_story_is_told_by_who_what_happens_and_how_it_ends():
    told = summarize(TALE, kind="story", words=60).text
    assert all(part in told for part in (WHO, TURN, END))
    assert '"' not in told
    assert told != summarize(TALE, kind="news", words=60).text


def test_a_quiz_after_a_story_is_not_its_ending():
    quiz = "1. ਰੁਲਦੂ ਦਾ ਖੋਤਾ ਕਾਗਜ਼ ਉੱਤੇ ਬਣਾਓ।\n\n2. ਖੋਤੇ ਵਿੱਚ ਰੰਗ ਭਰੋ।\n\n3. ਰੁਲਦੂ ਅਤੇ ਖੋਤੇ ਦੀ ਕਹਾਣੀ ਘਰ ਜਾ ਕੇ ਸੁਣਾਓ।"
    assert summarize(f"{TALE.partition(END)[0]}{END}\n\n{quiz}", kind="story", words=60).text.endswith(END)


def test_an_unknown_kind_is_refused():
    with pytest.raises(InputError, match="news, story"):
        summarize(TALE, kind="poem")


def test_a_quotation_enters_whole_or_not_at_all():
    ranking = Ranking(analyze(TALE, kind="story"))
    lengths = [Length("ratio", n / 20) for n in range(1, 21)] + [Length("words", n) for n in range(15, 150, 5)]
    assert {extract(ranking, length).text.count('"') % 2 for length in lengths} == {0}


@pytest.mark.parametrize("method", METHODS)
def test_no_method_takes_a_story_s_credits(method):
    told = summarize(TALE, kind="story", method=method, ratio=1).text
    assert told.endswith(END)
    assert "ਲੇਖਕ" not in told


def test_a_story_s_focus_words_come_first():
    assert "ਹਵਾ" in summarize(TALE, kind="story", sentences=2, focus="ਹਵਾ").text


@pytest.mark.parametrize("gap", ["\n\n", "\n"])
def test_a_report_s_front_and_back_matter_are_set_aside(gap):
    assert set_aside(analyze(REPORT.replace("\n\n", gap))) == f"{FRONT} {BACK}".split()


def test_contents_without_page_numbers_end_at_the_first_section():
    contents = "\n\n".join(["Contents", *SECTIONS])
    assert set_aside(analyze(f"Water\n\n{contents}\n\n{BODY}")) == contents.split()


def test_references_after_a_chapter_end_at_the_next():
    references = "References\n\nWater Office (2015) Wells of the District."
    text = "Water\n\n" + BODY.replace("2. Canals", f"{references}\n\n2. Canals")
    assert set_aside(analyze(text)) == references.split()


@pytest.mark.parametrize("length", [{"ratio": 0.5}, {"sentences": 18}])
def test_a_report_is_an_outline_whose_sections_share_its_length(length):
    summary = summarize(REPORT, **length)
    assert [s.text for s in summary.sentences if s.role == Role.SUBHEADING] == list(SECTIONS)
    wells, canals, tanks = (sum(s.story == n and s.text.endswith(".") for s in summary.sentences) for n in range(3))
    assert canals > max(wells, tanks) >= min(wells, tanks) > 0
    findings = find_lost_context(summary.document, {s.index for s in summary.sentences})
    assert all(finding.sentence.role != Role.SUBHEADING for finding in findings)


def test_a_cap_in_words_reaches_every_section():
    assert summarize(REPORT, words=60).text.splitlines()[1::2] == list(SECTIONS)


def test_the_steps_of_a_game_after_a_tale_are_no_chapters():
    steps = "1. Clay\n\nRoll it into a ball.\n\n2. Water\n\nWet it well."
    assert not analyze(f"{BODY.partition('2. Canals')[2]}\n\n{steps}", kind="story").outline
    assert analyze(f"Water\n\n{BODY}", kind="story").outline


def test_a_heading_comes_only_with_its_section():
    ranking = Ranking(analyze(REPORT))
    lengths = [Length("ratio", n / 50) for n in range(1, 51)] + [Length("words", n) for n in range(20, 200, 7)]
    for length in lengths:
        chosen = extract(ranking, length).sentences
        assert chosen[0].role == Role.HEADLINE
        assert {s.story for s in chosen if s.role == Role.SUBHEADING} == {s.story for s in chosen if s.text[-1] == "."}


def test_news_with_crossheads_or_numbered_points_is_no_report():
    for body in (BODY, BODY.replace("1. ", "").replace("2. ", "").replace("3. ", "")):
        document = analyze(f"Water runs short in the district\n\n{body}")
        assert not document.outline
        assert not document.set_aside


def test_an_editor_can_take_matter_back_as_body_text():
    document = analyze(REPORT)
    n = index_of(document, "This survey")
    corrected = analyze(REPORT, corrections=Corrections(roles=((document.sentences[n].span, Role.BODY),)))
    assert corrected.set_aside == document.set_aside - {n}


@BOTH
def test_the_slider_is_nested_and_pins_win(text, kind):
    document = analyze(text, kind=kind)
    kept, dropped = max(document.set_aside), extract(Ranking(document), Length("ratio", 0.01)).sentences[-1].index
    selector = Selector(Ranking(document), Pins({kept}, {dropped}))
    extracts = [{s.index for s in selector.select(Length("ratio", n / 100))[0]} for n in range(1, 101)]
    assert all(shorter <= longer for shorter, longer in pairwise(extracts))
    entries = selector.entry_percents()
    assert extracts == [{n for n, entry in enumerate(entries) if entry <= percent} for percent in range(1, 101)]
    for chosen in [*extracts, {s.index for s in selector.select(Length("words", 50))[0]}]:
        assert kept in chosen
        assert dropped not in chosen


def test_a_story_s_reasons_add_up_to_its_scores():
    for ranked in summarize(TALE, kind="story").ranking:
        assert sum(reason.contribution for reason in ranked.reasons) == pytest.approx(ranked.score)


def test_evaluation_scores_the_telling():
    told = summarize(TALE, kind="story", sentences=5).text
    story, news = (score_article(TALE, [told], kind=kind, sentences=5) for kind in ("story", "news"))
    place = story["measures"].index("rouge1")
    assert story["scores"]["learned"]["reference"][place] == 1 > news["scores"]["learned"]["reference"][place]


@pytest.mark.parametrize("source", [TALE, REPORT], ids=["tale", "report"])
@settings(max_examples=60, derandomize=True, deadline=None)
@given(data=st.data())
def test_any_jumble_of_their_paragraphs_gives_an_extract_within_its_cap(source, data):
    text = "\n\n".join(data.draw(st.lists(st.sampled_from(source.split("\n\n")), min_size=1, max_size=20)))
    kind, language = data.draw(st.sampled_from(["story", "news"])), "pa" if source is TALE else "en"
    summary = summarize(text, language, kind=kind, words=40)
    assert summary.sentences
    assert summary.over_cap or count_words(summary.text) <= 40
    assert len(summary.ranking) == len(summary.document.sentences)
