import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.engine import InputError, Role, merge, related, summarize
from summarizer.engine.languages import get_language
from summarizer.engine.lengths import Length, Pins
from summarizer.engine.merging.checks import disagreements, told_twice
from summarizer.engine.merging.developments import News, find_developments
from summarizer.engine.merging.joining import Report, analyze_reports
from summarizer.engine.merging.likeness import matches
from summarizer.engine.methods import METHODS
from summarizer.engine.ranking import Ranking
from summarizer.engine.review import find_lost_context
from summarizer.engine.selection import Selector
from summarizer.engine.summary import extract
from tests.reports import EVENTS, HOSPITAL, MR_AGENCY, MR_REPORTER, OWNER, PA_REPORTER, RELIEF, TOLLS, VILLAGERS

both = pytest.mark.parametrize("code", EVENTS)


def ranked(*texts):
    return Ranking(analyze_reports([Report(text) for text in texts]))


def figures(*texts):
    return [[claim.figure for claim in found.sides()] for found in disagreements(ranked(*texts))]


@both
def test_another_report_of_the_event_is_the_most_related(code, sample):
    reporter, agency, _ = EVENTS[code]
    candidates = [sample(f"{code}-news"), "", sample("en-news"), agency, "?!", sample(f"{code}-story")]
    order = related(reporter, candidates)
    assert (order[0], sorted(order)) == (3, list(range(6)))
    assert [match.number for match in matches(reporter, candidates, get_language(code)) if match.is_likely] == [3]


def test_related_takes_any_text():
    assert related(MR_REPORTER, []) == []
    assert related("", iter([MR_AGENCY, "\0"])) == [0, 1]


def test_a_near_copy_is_told_from_another_report():
    touched_up = MR_REPORTER.replace("सोमवारी पहाटे", "आज").replace("चार तास", "पाच तास")
    found = matches(MR_REPORTER, [MR_AGENCY, touched_up], get_language("mr"))
    assert {match.number: match.is_near_copy for match in found} == {0: False, 1: True}


@both
@pytest.mark.parametrize("method", METHODS)
def test_the_longest_brief_has_what_each_report_adds_and_no_fact_twice(code, method):
    texts = EVENTS[code][:2]
    brief = merge(texts, method=method, ratio=1)
    assert [brief.text.count(words[code]) for words in (HOSPITAL, VILLAGERS, RELIEF)] == [1, 1, 1]
    assert [s.text for s in brief.sentences if s.role == Role.HEADLINE] == texts[0].splitlines()[:1]
    assert [excerpt.source for excerpt in brief.brief.excerpts] == [sentence.source for sentence in brief.sentences]
    for sentence in brief.sentences:
        assert sentence.text in texts[sentence.source]
        assert sentence.text == brief.document.text[sentence.start : sentence.end]
    assert len(brief.ranking) == len(brief.document.sentences)


@pytest.mark.parametrize("code", ["pa", "mr"])
@pytest.mark.parametrize("words", [60, 100])
def test_other_reports_never_push_out_the_first_ones_own_extract(code, words, sample):
    first = sample(f"{code}-news")
    own = summarize(first, words=60).sentences
    merged = merge([first, *EVENTS[code]], words=words).sentences
    assert {sentence.text for sentence in own} <= {sentence.text for sentence in merged}


@both
def test_the_checks_notice_when_the_headlines_fact_is_dropped(code):
    document = ranked(EVENTS[code][2], EVENTS[code][0]).document
    arrest = next(s.index for s in document.sentences if OWNER[code] in s.text)
    rest = {s.index for s in document.sentences if s.source == 1} | {0, len(document.reports[0].sentences) - 1}

    def warnings(chosen):
        return [str(found.message) for found in find_lost_context(document, chosen)]

    assert "Nothing here supports the headline." in warnings(rest)
    assert "Nothing here supports the headline." not in warnings(rest | {arrest})


def test_a_copy_adds_nothing():
    assert merge([MR_REPORTER] * 3, ratio=1).text == merge([MR_REPORTER], ratio=1).text


def test_only_the_first_dateline_is_published():
    other = "नाशिक : ३ मे रोजी मुख्यमंत्र्यांनी मृतांच्या वारसांना पाच लाख रुपयांची मदत जाहीर केली."
    text = merge([MR_REPORTER, other], ratio=1).text
    assert (text.count("नाशिक :"), text.count(RELIEF["mr"])) == (1, 1)


@both
@settings(derandomize=True, max_examples=40, deadline=None)
@given(words=st.integers(20, 140), dropped=st.sets(st.integers(0, 12), max_size=4))
def test_a_cap_holds_and_he_never_follows_another_reports_sentence(code, words, dropped):
    ranking = ranked(*EVENTS[code][:2])
    brief = extract(ranking, Length("words", words), Pins((), dropped))
    chosen = {sentence.index for sentence in brief.sentences}
    he = next(s.index for s in ranking.document.sentences if s.text.startswith(("त्यांनी", "ਉਨ੍ਹਾਂ")))
    assert len(brief.text.split()) <= words
    assert chosen.isdisjoint(dropped)
    assert he not in chosen or he - 1 in chosen
    assert list(told_twice(ranking, chosen)) == []


@both
def test_the_slider_shows_what_the_server_would_choose(code):
    ranking = ranked(*EVENTS[code])
    selector = Selector(ranking, Pins({3}, {4}))
    enters = selector.entry_percents()
    for percent in range(1, 101):
        chosen, _ = selector.select(Length("ratio", percent / 100))
        assert [s.index for s in chosen] == [n for n, entry in enumerate(enters) if entry <= percent]


def test_a_sentence_goes_when_all_that_it_leans_on_is_told_by_another_report():
    first = "The mayor, Asha Rao, opened the new bridge over the Mula river on Monday. Traffic began at noon."
    second = "Mayor Asha Rao on Monday opened a new bridge over the Mula. She promised free parking for cyclists."
    assert "She promised" not in merge([first, second], ratio=1).text
    assert "She promised" in merge([second, first], ratio=1).text


def test_a_closing_he_said_never_follows_another_reports_speaker():
    first = "The mayor, Asha Rao, opened the new bridge over the Mula river on Monday."
    second = "Ravi Shah leads the traders of the old market. Pune will gain nothing from more traffic, he said."
    for words in range(12, 40):
        text = merge([first, second], words=words).text
        assert "he said" not in text or "Ravi Shah" in text
    assert "he said" in text


def test_a_later_reports_opening_he_is_left_out_with_its_headline():
    first = "The mayor, Vijay Rao, opened the new bridge over the Mula river on Monday."
    second = "Traders' leader Ravi Shah speaks out\n\nHe called for a strike in the old market."
    assert "He called" not in merge([first, second], ratio=1).text


def test_an_allegation_from_a_later_report_comes_with_its_denial():
    first = "The mayor opened the new bridge over the Mula river on Monday."
    second = "Councillor Ravi Shah accused the builder of using cheap steel. Sun Builders denied the charge."
    for words in range(12, 35):
        text = merge([first, second], words=words).text
        assert "accused" not in text or "denied" in text
    assert "accused" in text


@both
def test_disagreeing_tolls_are_both_named_and_only_one_is_published(code):
    brief, (ours, theirs, _) = merge(EVENTS[code][:2], ratio=1), TOLLS[code]
    assert figures(*EVENTS[code][:2]) == [[ours, theirs]]  # and 20 injured is the same in words and in figures
    assert (ours in brief.text, theirs in brief.text) == (True, False)
    assert [notice for notice in brief.notices if ours in notice and theirs in notice]


@pytest.mark.parametrize(
    ("first", "second", "found"),
    [
        ("A bus crash killed 12 people.", "The death toll in the crash rose to 14.", [["12", "14"]]),
        ("Twelve people died and 20 were injured.", "The crash left 12 dead and 25 injured.", [["20", "25"]]),
        ("The crash left 12 dead.", "The crash left 20 injured.", []),
        ("The toll rose from 12 dead to 14 dead.", "The toll rose from 12 dead to 14 dead by night.", []),
        ("The new bridge will cost ₹40 crore.", "The bridge will cost ₹45 crore to build.", [["40 crore", "45 crore"]]),
        ("The new bridge will cost ₹1 crore.", "The new bridge will cost ₹100 lakh.", []),
        ("The new bridge will cost ₹40 crore.", "Cyclists will pay a parking fee of ₹5.", []),
        ("The council will build 30 schools this year.", "The council is to build 35 schools.", [["30", "35"]]),
        ("The crash killed 12 people.", "A driver died on the same road in 2019.", []),
        ("The crash killed 12 people.", "Among the dead was a driver aged 45 years.", []),
        ("इमारत कोसळून तिघांचा मृत्यू झाला.", "या दुर्घटनेत पाच जणांनी जीव गमावला आहे.", [["तिघांचा", "पाच"]]),
        ("ढिगाऱ्याखाली १० जण अडकल्याची भीती आहे.", "अजून १५ रहिवासी अडकले आहेत.", [["१०", "१५"]]),
        ("ਸ਼ਹਿਰ ਇੱਕ ਵੱਡੇ ਭੁਚਾਲ ਦੀ ਮਾਰ ਹੇਠ ਆਇਆ ਹੈ।", "ਭੁਚਾਲ ਵਿੱਚ 40 ਲੋਕਾਂ ਦੀ ਮੌਤ ਹੋਈ ਹੈ।", []),
        ("ਹਾਦਸੇ ਵਿੱਚ ਇੱਕ ਵਿਅਕਤੀ ਦੀ ਮੌਤ ਹੋਈ ਹੈ।", "ਹਾਦਸੇ ਵਿੱਚ ਦੋ ਲੋਕਾਂ ਦੀ ਮੌਤ ਹੋਈ ਹੈ।", [["ਇੱਕ", "ਦੋ"]]),
        ("Voting will be held on 5 May.", "Voting will be held on 7 May.", [["5", "7"]]),
    ],
)
def test_figures_disagree_only_when_they_count_the_same_thing(first, second, found):
    assert figures(first, second) == found


def test_the_brief_does_not_contradict_its_own_headline():
    brief = merge(
        [MR_REPORTER.replace("कोसळली\n", "कोसळली, १२ ठार\n").replace("कोसळून १२ प्रवाशांचा मृत्यू झाला", "पडली"), MR_AGENCY],
        ratio=1,
    )
    assert "१४" not in brief.text
    assert any("१४" in notice for notice in brief.notices)


def test_focus_words_reach_into_a_later_report():
    other = "मुख्यमंत्र्यांनी वारसांना पाच लाख रुपयांची मदत जाहीर केली."
    third = "परिवहन आयुक्तांनी दुपारी घटनास्थळाची पाहणी केली."
    for focus, sentence in (("वारसांना", other), ("आयुक्तांनी", third)):  # heirs, commissioner
        assert sentence in merge([MR_REPORTER, other, third], sentences=3, focus=focus).text


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        ([], "from 1 to 30"),
        ([MR_REPORTER] * 31, "from 1 to 30"),
        (MR_REPORTER, "as a list"),
        ([MR_REPORTER, " "], "Report 2: The text is empty"),
        ([MR_REPORTER, PA_REPORTER], "one language"),
        (["The bus fell. " * 1001] * 2, "2,000 sentences"),
    ],
)
def test_what_cannot_be_merged_is_refused(texts, cause):
    with pytest.raises(InputError, match=cause):
        merge(texts)


@pytest.mark.parametrize(
    "texts",
    [["Bus falls"], ["Bus falls", "Bus falls"], ["It is.", "He was."], ["Bus falls", "The bus fell into a valley."]],
)
@pytest.mark.parametrize("length", [{"ratio": 0.01}, {"ratio": 1}, {"words": 1}, {"sentences": 2}])
def test_the_least_of_texts_give_a_brief(texts, length):
    assert merge(texts, **length).text


@both
def test_a_later_report_is_sorted_into_new_told_and_known(code):
    reporter, _, later = EVENTS[code]
    brief = merge([reporter], sentences=2).text
    found = find_developments(Report(later), Report(brief), Report(reporter), code)
    assert [news for _, news in found.sentences] == [None, News.TOLD, News.NEW, News.NEW, News.NEW, News.KNOWN]
    assert OWNER[code] in found.additions[0].text
    assert [[claim.figure for claim in d.sides()] for d in found.changed_figures] == [[TOLLS[code][2], TOLLS[code][0]]]
