import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.engine import InputError, analyze
from summarizer.engine.evaluation import Reference, align, chosen_sentences


def chosen(document, text):
    return sorted(chosen_sentences(document, align(document, text).reference.spans))


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text,
        lambda text: text.replace("।", ""),
        lambda text: text.replace("।\n", " "),
        lambda text: text.replace("।", "."),
        lambda text: text.replace(" ਵਿੱਚ ", " ਵਿੱਚ\n"),
        lambda text: "1. " + text.replace("\n", "\n2. "),
        lambda text: "\n".join(reversed(text.split("\n"))),
        lambda text: text.replace("ਵਿੱਚ", "ਵਿਚ").replace("਼", "").replace("25", "੨੫"),
        lambda text: text.replace("ਸੰਗਰੂਰ", "ਸਂਗਰੁਰ").replace("ਲੱਖ ਰੁਪਏ", "ਲੱਖਰੁਪਏ"),
        lambda text: text.replace("ਵੀਹ ", "").replace("ਲਈ", "ਵਾਸਤੇ ਕੁੱਲ"),  # drops "twenty", rewords "for"
    ],
)
def test_an_edited_copy_matches_its_sentences(document, lines, edit):
    assert chosen(document, edit(f"{lines[1]}\n{lines[4]}")) == [1, 4]


def test_each_line_shows_what_it_matched(document, lines):
    alignment = align(document, f"{lines[1]} {lines[2]} {lines[4]} ਲੋਕ ਬਹੁਤ ਦੁਖੀ ਹਨ।")  # people are very unhappy
    assert [[document.text[start:end] for start, end in line.spans] for line in alignment.lines] == [
        [lines[1]],
        [lines[2]],
        [lines[4]],
        [],
    ]
    assert alignment.notice.values == {"count": 1}


def test_a_clause_matches_its_own_characters_and_stands_for_its_sentence(document):
    clause = "ਟੀਮਾਂ ਸੋਮਵਾਰ ਤੱਕ ਹਰ ਥਾਂ ਪਹੁੰਚਣਗੀਆਂ"  # teams will reach every place by Monday
    [(start, end)] = align(document, clause + "।").spans
    assert document.text[start:end] == clause
    assert chosen(document, clause) == [3]


def test_a_rewritten_summary_is_in_own_words_and_says_why(document):
    # After the rain Sangrur's farmers want help, and the government gave money for the canal.
    alignment = align(document, "ਮੀਂਹ ਮਗਰੋਂ ਸੰਗਰੂਰ ਦੇ ਕਿਸਾਨ ਮਦਦ ਚਾਹੁੰਦੇ ਹਨ ਤੇ ਸਰਕਾਰ ਨੇ ਨਹਿਰ ਲਈ ਪੈਸੇ ਦਿੱਤੇ।")
    assert not alignment.reference.is_extractive
    assert "own words" in alignment.notice


def test_a_copied_title_does_not_make_it_own_words(lines):
    assert chosen(analyze(" ".join(lines[1:]), title=lines[0]), f"{lines[0]}\n{lines[5]}") == [4]


def test_the_right_one_of_many_like_sentences_is_found():
    sentences = [f"आज बाजारात कांद्याचा भाव {price} रुपये होता." for price in range(1000, 1300)]  # onions cost N today
    assert chosen(analyze(" ".join(sentences), "mr"), f"{sentences[250]} {sentences[17]}") == [17, 250]


def test_a_marked_repeat_stands_for_its_original(lines):
    document = analyze(" ".join([lines[1], lines[2], lines[1]]))
    assert chosen_sentences(document, [document.sentences[2].span]) == {0}


def test_stored_spans_outlive_a_change_in_splitting(document):
    first, second = document.sentences[1:3]
    assert chosen_sentences(document, Reference("", [[first.start, second.end + 3]]).spans) == {1, 2}


def test_a_reference_without_words_is_refused(document):
    with pytest.raises(InputError, match="no words"):
        align(document, " ।\n")


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.data())
def test_any_jumble_of_words_gives_spans_inside_the_text(document, data):
    pieces = data.draw(st.lists(st.sampled_from([*document.text.split(), "\n", "।"]), max_size=40))
    alignment = align(document, " ".join(["ਮੀਂਹ", *pieces]))
    assert 0 <= alignment.copied <= 1
    assert all(0 <= start < end <= len(document.text) for start, end in alignment.spans)
