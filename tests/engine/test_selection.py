import pytest

from summarizer.engine import InputError, analyze, summarize
from summarizer.engine.methods import Ranker
from summarizer.engine.ranking import Ranking
from summarizer.engine.selection import Length, Pins, Selector
from summarizer.engine.summary import extract

THREE = "ਰਾਤ ਨੂੰ ਤੇਜ਼ ਹਨੇਰੀ ਚੱਲੀ। ਕਈ ਪੁਰਾਣੇ ਰੁੱਖ ਸੜਕ ਉੱਤੇ ਡਿੱਗ ਪਏ। ਸਵੇਰੇ ਬਿਜਲੀ ਆ ਗਈ।"  # 5, 7 and 4 words


def indexes(summary):
    return [sentence.index for sentence in summary.sentences]


def test_a_low_ratio_keeps_one_sentence_and_says_what_it_achieved():
    summary = summarize(THREE, ratio=0.1)
    assert (len(summary.sentences), summary.ratio) == (1, pytest.approx(1 / 3))


def test_headlines_come_on_top_of_the_ratio():
    summary = summarize(f"ਹਨੇਰੀ ਦਾ ਕਹਿਰ\n{THREE}", method="lead", ratio=0.34)
    assert summary.text == "ਹਨੇਰੀ ਦਾ ਕਹਿਰ\nਰਾਤ ਨੂੰ ਤੇਜ਼ ਹਨੇਰੀ ਚੱਲੀ।"


def test_a_title_is_not_part_of_the_extract():
    assert summarize(THREE, title="ਹਨੇਰੀ ਦਾ ਕਹਿਰ", ratio=1).text == THREE


def test_everything_but_duplicates_at_full_length(sample):
    summary = summarize(sample("pa-page"), ratio=1)
    assert summary.sentences == tuple(s for s in summary.document.sentences if s.role != "duplicate")


@pytest.mark.parametrize(
    ("cap", "chosen"),
    [
        ({"sentences": 2}, [0, 1]),
        ({"words": 12}, [0, 1]),
        ({"words": 11}, [0]),
        ({"words": 4}, [2]),
        ({"characters": len(THREE)}, [0, 1, 2]),
        ({"characters": len(THREE) - 1}, [0, 1]),
    ],
)
def test_the_first_sentences_stop_at_one_that_does_not_fit(cap, chosen):
    summary = summarize(THREE, method="lead", **cap)
    assert (indexes(summary), summary.over_cap) == (chosen, False)


def test_when_nothing_fits_the_shortest_is_returned_with_a_notice():
    summary = summarize(THREE, words=2)
    assert (indexes(summary), summary.over_cap) == ([2], True)
    assert "No whole sentence fits" in summary.notices[0]


def test_a_cap_takes_each_story_with_its_headline(sample):
    def roles(count):
        return sorted(s.role for s in summarize(sample("mr-page"), method="lead", sentences=count).sentences)

    assert roles(1) == ["next_line"]
    assert roles(4) == ["headline"] * 2 + ["next_line"] * 2
    assert roles(6) == ["headline"] * 3 + ["next_line"] * 3


def test_a_byline_does_not_fill_the_gap_under_a_cap(sample):
    assert all(s.role != "byline" for cap in range(20, 80) for s in summarize(sample("pa-news"), words=cap).sentences)


def test_pins_count_toward_the_length():
    ranking = Ranking(analyze(THREE), Ranker("lead"))
    assert indexes(extract(ranking, Length("ratio", 0.3), Pins(kept=[2]))) == [2]
    assert indexes(extract(ranking, Length("ratio", 1), Pins(dropped=[0]))) == [1, 2]
    over = extract(ranking, Length("words", 5), Pins(kept=[1, 2]))
    assert (indexes(over), over.over_cap) == ([1, 2], True)


@pytest.mark.parametrize("pins", [None, Pins(kept=[5, 9], dropped=[0, 2])])
def test_entry_points_give_the_same_extract_as_the_server(sample, pins):
    selector = Selector(Ranking(analyze(sample("pa-page"))), pins)
    entries = selector.entry_percents()
    for percent in range(1, 101):
        chosen, _ = selector.select(Length("ratio", percent / 100))
        assert [n for n, entry in enumerate(entries) if entry <= percent] == [sentence.index for sentence in chosen]


def test_text_without_stops_is_kept_whole_with_the_reason():
    text = "सकाळी गावात जोरदार पाऊस झाला नदीला पूर आला रस्ते बंद झाले लोक घरात थांबले"
    summary = summarize(text)
    assert summary.text == text
    assert "No sentence boundaries" in summary.notices[0]


def test_wrapped_lines_are_joined_in_the_extract_only():
    summary = summarize("ਪਿੰਡ ਦੀ ਪੰਚਾਇਤ ਨੇ ਸਕੂਲ ਦੀ\r\nਨਵੀਂ ਕੰਧ ਬਣਵਾਈ ਹੈ।")
    assert summary.text == "ਪਿੰਡ ਦੀ ਪੰਚਾਇਤ ਨੇ ਸਕੂਲ ਦੀ ਨਵੀਂ ਕੰਧ ਬਣਵਾਈ ਹੈ।"
    assert "\r\n" in summary.sentences[0].text


@pytest.mark.parametrize(
    "length",
    [
        {"ratio": 0},
        {"ratio": 30},
        {"ratio": float("nan")},
        {"ratio": "0.3"},
        {"words": 0},
        {"sentences": 1.5},
        {"words": 5, "sentences": 1},
    ],
)
def test_impossible_lengths_are_refused(length):
    with pytest.raises(InputError):
        summarize(THREE, **length)
