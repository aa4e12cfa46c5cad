"""Headers, columns and cells, in CSV and XLSX alike."""

import pickle

import pytest

from summarizer.engine import InputError
from summarizer.formats import read_text
from summarizer.formats.collections import AmbiguousColumns
from tests.formats.collections.makers import BODY, ONION, RAIN, SHORT, as_csv, as_xlsx, pairs

WRITERS = [
    as_csv,
    as_xlsx,
    lambda table: as_csv(table, ";", "utf-8-sig"),
    lambda table: as_csv(table, "\t", "utf-16"),
]


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize(
    "header",
    [
        ["text", "summary"],
        [" ARTICLE Text ", "Human_Summary"],
        ["ਖ਼ਬਰ", "ਸਾਰ"],
        ["मजकूर", "सारांश"],
        ["body", "gold"],
        ["बातमीचा मजकूर", "बातमीचा सारांश"],
    ],
)
@pytest.mark.parametrize("above", [[], [["News"], ["Made by the night desk, in January."], []]])
def test_tables_as_people_save_them(read, write, header, above):
    found = read(write([*above, header, BODY[0], ["", ""], BODY[1]]))
    assert pairs(found) == BODY
    assert [row.number - len(above) for row in found] == [2, 4]


@pytest.mark.parametrize("write", WRITERS)
def test_every_field_in_any_order(read, write):
    header = ["Summary by Asha", "Language", "Sr. No.", "Summary length", "Type", "Story", "Headline", "Summary 2"]
    [row] = read(write([header, [SHORT[1], "Marathi", 12, "3", "कथा", ONION, "कांदा", "भाव पडले."]]))
    assert (row.id, row.title, row.text, row.language, row.kind) == ("12", "कांदा", ONION, "mr", "story")
    assert (row.references, row.authors) == ((SHORT[1], "भाव पडले."), ("Asha", "Summary 2"))


@pytest.mark.parametrize(("cell", "sentences"), [("2", 2), ("2.00", 2), ("२", 2), ("about 2", None), ("2.5", None)])
def test_a_number_of_sentences_is_read_or_reported(read, cell, sentences):
    [row] = read(as_csv([["text", "sentences"], [ONION, cell]]))
    assert row.sentences == sentences
    assert row.notices == (() if sentences else (f"“{cell}” is not a number of sentences, and was left out.",))


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize(
    ("header", "field"),
    [(["A", "B"], "text"), (["text", "content"], "text"), (["text", "desk"], "reference"), ([], "text")],
)
def test_unclear_columns_are_asked_about(read, write, header, field):
    data = write([header, *BODY])
    with pytest.raises(AmbiguousColumns) as caught:
        read(data)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.headers, error.samples[1], error.fields[0]) == (tuple(header or ["", ""]), tuple(BODY[1]), field)
    assert pairs(read(data, columns={"text": 0, "reference": 1})) == BODY
    assert pairs(read(data, columns={"text": 0, "reference": None})) == [[RAIN], [ONION]]


@pytest.mark.parametrize("columns", [{"text": 5}, {"text": -1}, {"colour": 0}, {"text": 0, "reference": 0}])
def test_impossible_answers_are_refused(read, columns):
    with pytest.raises(InputError, match="Choose"):
        read(as_csv([["text", "summary"], *BODY]), columns=columns)


@pytest.mark.parametrize(
    ("header", "columns", "authors"),
    [
        (["summary", "description"], {"reference": None}, ("",)),
        (["summary", "Ravi"], {"reference": 2}, ("", "Ravi")),
        (["summary", "Ravi"], {"reference": 2, "ignore": 1}, ("Ravi",)),
        (["Expert 1", "Expert 2"], {"reference": 1, "reference2": "expert 2"}, ("Expert 1", "Expert 2")),
    ],
)
def test_an_answer_adds_to_the_references_that_the_headers_name(read, header, columns, authors):
    [row] = read(as_csv([["text", *header], [ONION, SHORT[1], "कांद्याचे भाव आज पडले."]]), columns=columns)
    assert row.authors == authors


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("header", ["Ravi", "", "Writer 1", "लेखक १", "Summary in 60 words"])
@pytest.mark.parametrize("empty_rows", [0, 50])
def test_prose_in_a_column_that_is_not_read_is_asked_about_wherever_it_begins(read, write, header, empty_rows):
    data = write([["text", "summary", header], *[BODY[0]] * empty_rows, [*BODY[1], "कांद्याचे भाव आज पडले."]])
    with pytest.raises(AmbiguousColumns, match="column 3"):
        read(data)
    assert read(data, columns={"reference": 2})[-1].references == (SHORT[1], "कांद्याचे भाव आज पडले.")


def test_summaries_as_short_as_a_headline_are_asked_about(read):
    with pytest.raises(AmbiguousColumns, match="Ravi"):
        read(as_csv([["text", "Ravi"], [ONION, "कांद्याचे भाव पडल्याने शेतकरी नाराज"]]))


def test_details_and_remarks_are_left_out_unasked(read):
    details = {
        "author": "Our Special Correspondent in the North",
        "picture": "https://example.org/" + "a" * 90,
        "filed": "12 March 2024 10:30 AM",
        "Desk notes": "Check the figure with the market.",
    }
    shifted = b"One, two and three are here., Four is here too.,,,Five.\r\n"
    good, bad = read(as_csv([["text", *details], [ONION, *details.values()]]) + shifted)
    assert (good.references, good.notices, "more cells" in bad.cause) == ((), (), True)


@pytest.mark.parametrize("write", WRITERS)
def test_an_article_above_the_header_is_named(read, write):
    above, under = read(write([["Night desk"], BODY[0], ["text", "summary"], BODY[1]]))
    assert (above.number, "above the header" in above.cause, under.text) == (2, True, ONION)


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("again", [["Text", "SUMMARY"], ["\ufefftext", "summary"], ["मजकूर", "सारांश"]])
def test_the_header_of_a_joined_file_is_no_article(read, write, again):
    assert pairs(read(write([["text", "summary"], BODY[0], again, BODY[1]]))) == BODY


@pytest.mark.parametrize("other", [["summary", "text"], ["text", "Summary by Asha"]])
def test_rows_under_another_header_are_named_and_not_misread(read, other):
    first, *others, last = read(as_csv([["text", "summary"], BODY[0], other, BODY[1], ["text", "summary"], BODY[1]]))
    assert pairs([first, last]) == BODY
    assert [(row.number, row.cause.values) for row in others] == [(3, {"row": 3}), (4, {"row": 3})]


def test_a_row_that_says_news_is_no_header(read):
    bad, good = read(
        as_csv([["id", "kind", "text"], ["No. 1", "news", "-"], ["No. 2", "news", "", ""], ["3", "", ONION]])
    )[1:]
    assert ("no article text" in bad.cause, good.text) == (True, ONION)


@pytest.mark.parametrize("write", WRITERS)
def test_a_header_of_two_lines_names_the_authors(read, write):
    [row] = read(write([["बातमी", "सारांश", "", "id"], ["", "आशा", "रवी", ""], [ONION, *SHORT, "7"]]))
    assert (row.id, row.authors, row.references) == ("7", ("आशा", "रवी"), tuple(SHORT))


@pytest.mark.parametrize("cell", ["-", "N/A", "n.a.", "—", "?", "None", "#N/A", "नाही", "45", "वरीलप्रमाणे"])
def test_a_sign_for_no_summary_is_named_and_the_article_goes_in(read, cell):
    [row] = read(as_csv([["text", "summary", "Summary by Asha"], [ONION, cell, SHORT[1]]]))
    assert (row.references, row.left_out) == ((SHORT[1],), ("summary",))
    assert cell in row.notices[0]


def test_html_in_a_cell_gives_its_text(read):
    cell = "<p>Rain &amp; <b>hail</b> hit 5 km<sup>2</sup>.</p><script>x()</script><p>It was 3 &lt; 4.</p>"
    first, second = read(as_csv([["text", "summary"], [cell, "Rain&nbsp;fell."], ["If a <b or b> c, R&D wins.", ""]]))
    assert (first.text, first.original) == ("Rain & hail hit 5 km².\n\nIt was 3 < 4.", cell)
    assert (first.references[0].split(), second.text) == (["Rain", "fell."], "If a <b or b> c, R&D wins.")


def test_cells_go_through_the_shared_readers(read):
    typed = "pMjwb srkwr ny ikswnW leI nvIN Xojnw dw AYlwn kIqw hY Aqy ies nwl lokW nUM lwB hovygw["  # in AnmolLipi
    [row] = read(as_csv([["title", "text"], ["pMjwb", typed]]))
    assert (row.title, row.text, row.original) == ("ਪੰਜਾਬ", read_text(typed).text, typed)
    assert "legacy font" in row.notices[0]
