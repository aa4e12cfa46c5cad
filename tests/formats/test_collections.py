import csv
import io
import json
import pickle
import re
import struct
import zipfile
import zlib

import openpyxl
import pytest
import xlsxwriter
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from summarizer.engine import InputError
from summarizer.formats import limits, read_text
from summarizer.formats.collections import AmbiguousColumns, BadRow, Row, read_collection, rows
from summarizer.formats.collections.records import Records
from tests.formats.makers import zipped

RAIN = 'ਮੀਂਹ ਪਿਆ, ਸੜਕਾਂ ਟੁੱਟੀਆਂ; ਸਕੂਲ "ਬੰਦ" ਰਹੇ।\nਜਾਂਚ ਦੇ ਹੁਕਮ ਹੋਏ।'  # Rain, broken roads, schools "shut". An inquiry.
ONION = "कांद्याचे भाव आज पडले. शेतकरी नाराज आहेत."  # Onion prices fell today. Farmers are upset.
SHORT = ["ਜਾਂਚ ਦੇ ਹੁਕਮ ਹੋਏ।", "शेतकरी नाराज आहेत."]
BODY = [[RAIN, SHORT[0]], [ONION, SHORT[1]]]


def as_csv(table, delimiter=",", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(table)
    return text.getvalue().encode(encoding)


def as_xlsx(*tables):
    book = openpyxl.Workbook()
    for table in tables:
        sheet = book.create_sheet()
        for cells in table:
            sheet.append(cells)
    book.save(data := io.BytesIO())
    return data.getvalue()


def understated(workbook):
    """Some programs state every sheet's size as one cell."""
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    return zipped({name: re.sub(b'dimension ref="[^"]*"', b'dimension ref="A1"', xml) for name, xml in parts.items()})


def as_jsonl(*entries):
    return "\n".join(json.dumps(entry, ensure_ascii=False) for entry in entries).encode()


@pytest.fixture
def read(tmp_path):
    def read(data, name=None, columns=None):
        (path := tmp_path / "upload").write_bytes(data)
        return list(read_collection(path, name, columns))

    return read


def pairs(found):
    return [[row.text, *row.references] for row in found]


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


def test_an_unknown_kind_of_reference_is_reported(read):
    [row] = read(as_jsonl({"text": ONION, "gold": "extract"}))
    assert row.gold is None
    assert "“extract” is not extractive" in row.notices[0]


def test_references_are_optional_and_commas_in_prose_are_no_delimiter(read):
    assert pairs(read(as_csv([["text"], [RAIN], [ONION]]))) == [[RAIN], [ONION]]
    assert pairs(read(b"text\tsummary\nOne, two, three, four.\t\n")) == [["One, two, three, four."]]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (",x,", "no article text"),
        ("It rained, and rained.,It rained.,en", "more cells"),
        ('"It rained.,x,en', "quotation mark"),
        ("It rained.,,Klingon", "no language"),
        ("#NAME?,,", "spreadsheet error"),
        ("ਿਕਸਾਨ ਿਪੰਡ ਿਵੱਚ ਆਏ।,,", "Vowel signs"),
    ],
)
def test_a_bad_row_has_its_number_and_cause_and_the_rest_go_in(read, line, cause):
    first, bad, last = read(f'text,summary,language\n{ONION},,mr\n{line}\n"{ONION}",,\n'.encode())
    assert (type(bad), bad.number, first.text, last.text, last.number) == (BadRow, 3, ONION, ONION, 4)
    assert cause in bad.cause


def test_a_long_table_may_begin_in_english(read):
    table = [["text"], *[["The rain fell on the town. " * 100]] * 100, [ONION]]
    assert read(as_csv(table))[-1].text == ONION
    with pytest.raises(InputError, match="UTF-8"):
        read(as_csv([*table[:-1], ["“No,” she said."]], encoding="cp1252"))


def test_a_tsv_without_quoting_keeps_its_quotation_marks(read):
    assert pairs(read(b'text\tsummary\n"No," she said.\tShe refused.\n')) == [['"No," she said.', "She refused."]]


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


def test_the_sheet_with_the_articles_is_read_and_the_others_are_mentioned(read):
    found = read(as_xlsx([["Read me first"]], [["text", "summary"], *BODY]))
    assert pairs(found) == BODY
    assert "Only the sheet" in found[0].notices[0]


@pytest.mark.parametrize("sheet", [1, "sheet2"])
def test_another_sheet_can_be_chosen(read, sheet):
    data = as_xlsx([["text", "summary"], BODY[0]], [["text"], [ONION]])
    assert pairs(read(data, columns={"sheet": sheet})) == [[ONION]]
    with pytest.raises(InputError, match="Choose from Sheet1, Sheet2"):
        read(data, columns={"sheet": "Sport"})


def test_a_hidden_row_is_named_and_left_out(read):
    with xlsxwriter.Workbook(data := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_column(1, 0, ["text", RAIN, ONION])
        sheet.set_row(2, options={"hidden": True})
    hidden, shown = read(data.getvalue())
    assert (hidden.number, "hidden" in hidden.cause, shown.text) == (3, True, ONION)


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


def test_a_cell_that_is_merged_downwards_stands_in_each_of_its_rows(read):
    with xlsxwriter.Workbook(data := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.merge_range("A1:C1", "Night desk")
        sheet.write_row("A2", ["kind", "text", "summary"])
        sheet.merge_range("A3:A6", "story")
        sheet.merge_range("B3:B5", ONION)  # whose last row has nothing of its own
        sheet.write_column("C3", ["भाव पडले.", SHORT[1]])
        sheet.write_column("B6", [RAIN, RAIN])
    found = read(data.getvalue())
    assert pairs(found) == [[ONION, "भाव पडले."], [ONION, SHORT[1]], [RAIN], [RAIN]]
    assert [row.kind for row in found] == ["story", "story", "story", None]


def test_a_formula_gives_its_result_or_is_named(read):
    with xlsxwriter.Workbook(data := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["text", ONION])
        sheet.write("B1", "summary")
        sheet.write_formula("B2", "=RIGHT(A2,18)", value=SHORT[1])
    assert pairs(read(data.getvalue())) == [BODY[1]]
    good, bad = read(as_xlsx([["text", "summary"], [ONION, "=RIGHT(A2,18)"], ["=A2", "=B2"]]))
    assert (good.left_out, bad.number) == (("summary",), 3)
    assert "formula with no result" in good.notices[0]
    assert "formula with no result" in bad.cause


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


@pytest.mark.parametrize("summary", ["summaries/budget highlights.txt", "articles/budget highlights.summary.txt"])
def test_a_headline_that_ends_like_a_summary_is_an_article(read, summary):
    found = read(zipped({"articles/budget.txt": RAIN, "articles/budget highlights.txt": ONION, summary: SHORT[1]}))
    assert [(row.text, row.sources) for row in found] == [(RAIN, ()), (ONION, (summary,))]


def test_the_last_word_of_a_title_is_no_author(read):
    good, stray = read(zipped({"articles/budget.txt": RAIN, "summaries/budget cuts.txt": SHORT[0]}))
    assert (good.references, stray.id) == ((), "summaries/budget cuts.txt")


STORY = ["Rain fell, and fell.", "The road to the mill is shut.", "Schools, shops and banks closed.", "More is due."]


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("order", [(0, 1, 2), (1, 0, 2), (1, 2, 0)])
@pytest.mark.parametrize("neighbour", ['"One, two.\nThree."', "One two."])
@pytest.mark.parametrize("summary", ["It rained.", '"It rained, a lot."'])
def test_a_stray_quotation_mark_anywhere_costs_its_own_row_and_no_other(read, delimiter, order, neighbour, summary):
    def line(*cells):
        return delimiter.join(cells[n] for n in order) + "\n"

    story = "\n".join(STORY)
    places = [place.start() for place in re.finditer(r"(?<=.)[ ,.]|$|(?<=\n)", story, re.MULTILINE)]
    broken = [f'"{story[:n]}"{story[n:]}"' for n in places] + [f'"{story}', f'"{story}\n"No," he said."']
    for cell in broken:
        texts = [neighbour, cell, neighbour, neighbour]
        data = line("text", "id", "summary") + "".join(line(text, f"r{n}", summary) for n, text in enumerate(texts))
        found = read(data.encode())
        assert [(row.number, type(row)) for row in found] == [(2, Row), (3, BadRow), (4, Row), (5, Row)], cell


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("order", [(0, 1, 2), (1, 0, 2), (1, 2, 0)])
@pytest.mark.parametrize("place", [0, 1])
def test_a_cell_that_was_never_opened_costs_its_own_row_and_no_other(read, delimiter, order, place):
    table = [['"text"', '"id"', '"summary"'], *(['"One, two.\nThree."', f"r{n}", "It rained."] for n in range(3))]
    table[place + 1][0] = 'Rain fell.\nThe road is shut.\nMore is due."'
    found = read("".join(delimiter.join(cells[n] for n in order) + "\n" for cells in table).encode())
    assert [(row.number, isinstance(row, BadRow)) for row in found] == [(n + 2, n == place) for n in range(3)]


def test_commas_with_no_space_inside_a_cell_do_not_make_a_broken_row_look_whole(read):
    bad, good = read(
        b'text,summary,id\n"Rain,hail,snow fell.\nHe said stop."\nMore is due.",Wet.,1\nIt is dry.,Dry.,2\n'
    )
    assert (type(bad), good.number, good.text) == (BadRow, 3, "It is dry.")


def test_many_short_rows_are_no_damage():
    text = io.StringIO("text,summary\n" + f"{ONION * 5}\n" * 3000)
    assert [record.cells for record in Records(text, ",", 2)][1:] == [[ONION * 5]] * 3000


@pytest.mark.parametrize("last", ['She said "stop"\tThree.', 'It rained.\tShe said "stop"', "It rained.\tThree."])
@pytest.mark.parametrize("first", ['"We go on, he said.\tOne.', 'It snowed.\t"We go on, he said.'])
def test_an_unclosed_quotation_mark_in_a_tsv_joins_no_rows(read, first, last):
    lines = [first, "Hail fell.\tTwo.", last]
    assert pairs(read("\n".join(["text\tsummary", *lines]).encode())) == [line.split("\t") for line in lines]


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.lists(st.lists(st.sampled_from(['"', ",", ";", "\n", " ", "ab"]), max_size=6), min_size=2, max_size=2)),
    st.sampled_from(",;\t"),
)
def test_a_sound_table_is_never_taken_for_a_broken_one(table, delimiter):
    table = [["text", "summary"], *(["".join(cell) for cell in cells] for cells in table)]
    csv.writer(text := io.StringIO(newline=""), delimiter=delimiter).writerows(table)
    assert [list(map(str.strip, record.cells)) for record in Records(text, delimiter, 2)] == [
        list(map(str.strip, cells)) for cells in table
    ]


def test_a_workbook_s_strings_keep_their_escapes_and_their_formatted_parts(read):
    with xlsxwriter.Workbook(data := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["text", "See plan_x0041_b.\r\nIt is new."])
        sheet.write_rich_string(2, 0, "Rain ", book.add_format({"bold": True}), "fell", " today.")
    assert pairs(read(data.getvalue())) == [["See plan_x0041_b.\nIt is new."], ["Rain fell today."]]


def test_cells_go_through_the_shared_readers(read):
    typed = "pMjwb srkwr ny ikswnW leI nvIN Xojnw dw AYlwn kIqw hY Aqy ies nwl lokW nUM lwB hovygw["  # in AnmolLipi
    [row] = read(as_csv([["title", "text"], ["pMjwb", typed]]))
    assert (row.title, row.text, row.original) == ("ਪੰਜਾਬ", read_text(typed).text, typed)
    assert "legacy font" in row.notices[0]


def test_jsonl_of_each_shape(read):
    ours = {
        "id": "a",
        "lang": "pa",
        "title": None,
        "text": RAIN,
        "summaries": SHORT,
        "gold": "extractive",
        "sentences": 2,
    }
    xlsum = {"id": 7, "url": "x", "title": "कांदा", "summary": SHORT[1], "text": ONION}
    named = {"text": ONION + "\u2028", "references": [{"author": "Asha", "text": SHORT[1]}]}
    first, second, third, *bad = read(as_jsonl(ours, xlsum, named, [1], {"text": 5}) + b'\n\n{"text": "cut')
    assert (first.references, first.gold, first.sentences, first.language) == (tuple(SHORT), "extractive", 2, "pa")
    assert (second.id, second.title, second.references) == ("7", "कांदा", (SHORT[1],))
    assert (third.id, third.authors) == ("3", ("Asha",))
    assert [(type(row), row.number) for row in bad] == [(BadRow, 4), (BadRow, 5), (BadRow, 7)]
    assert read(json.dumps([ours], indent=1).encode()) == [first]
    assert read(json.dumps(ours, indent=1).replace("\n", " \r\n").encode()) == [first]


def test_prose_under_an_unknown_key_is_named_once_or_read_when_asked_for(read):
    data = as_jsonl(*[{"text": ONION, "summary": "भाव पडले.", "Ravi": SHORT[1], "desk": "Farm"}] * 2)
    assert [[notice.values for notice in row.notices] for row in read(data)] == [[{"name": "Ravi"}], []]
    assert [(row.authors, row.notices) for row in read(data, columns={"reference": "Ravi"})] == [(("", "Ravi"), ())] * 2


@pytest.mark.parametrize(
    "entry", [{"experts": SHORT}, {"writer_1": SHORT[1]}, {"meta": {"id": 7, "summary": SHORT[1]}}]
)
def test_prose_is_named_however_deep_it_lies(read, entry):
    [row] = read(as_jsonl({"text": ONION, "notes": SHORT[1], **entry}))
    assert [notice.values["name"] for notice in row.notices] == list(entry)


@pytest.mark.parametrize(
    ("entry", "authors", "left_out"),
    [
        ({"summaries": {"Asha": SHORT[1], "Ravi": SHORT[1]}}, ("Asha", "Ravi"), ()),
        ({"references": [{"name": "Asha", "text": SHORT[1]}, {"author": "Ravi", "text": None}]}, ("Asha",), ()),
        ({"gold": SHORT[1]}, ("",), ()),
        ({"summary": 0, "summary_asha": SHORT[1]}, ("asha",), ("summary",)),
        ({"summaries": [False, SHORT[1]]}, ("",), ("summaries",)),
    ],
)
def test_no_shape_of_summary_costs_the_article(read, entry, authors, left_out):
    [row] = read(as_jsonl({"text": ONION, **entry}))
    assert (row.references, row.authors, row.left_out) == ((SHORT[1],) * len(authors), authors, left_out)


def test_half_a_character_in_a_key_can_be_shown(read):
    [row] = read(json.dumps({"text": ONION, "desk\ud800": SHORT[1]}).encode())
    assert row.notices[0].values == {"name": "desk\ufffd"}


def test_names_that_winrar_keeps_in_an_extra_field_are_read(read):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for plain, name, text in (("____.txt", "ਮੀਂਹ.txt", RAIN), ("___.txt", "भाव.txt", ONION)):
            member, stated = zipfile.ZipInfo(plain), name.encode()
            member.extra = struct.pack("<HHBL", 0x7075, 5 + len(stated), 1, zlib.crc32(plain.encode())) + stated
            archive.writestr(member, text)
    assert {row.id: row.text for row in read(data.getvalue())} == {"ਮੀਂਹ.txt": RAIN, "भाव.txt": ONION}


@pytest.mark.parametrize("names", [("gold prices", "prices"), ("a b", "a-b"), ("...and then", "rain")])
def test_each_summary_goes_to_the_article_of_its_own_name(read, names):
    files = {
        f"{folder}/{name}.txt": text
        for name, texts in zip(names, BODY, strict=True)
        for folder, text in zip(("articles", "summaries"), texts, strict=True)
    }
    assert sorted(pairs(read(zipped(files)))) == sorted(BODY)


def test_the_same_article_has_the_same_fingerprint_in_any_file(read):
    [row] = read(as_jsonl({"text": ONION}))
    assert [other.fingerprint == row.fingerprint for other in read(as_csv([["text", "ref"], *BODY]))] == [False, True]


@pytest.mark.parametrize(
    ("article", "summary", "author"),
    [
        ("articles/{}.txt", "summaries/{}.txt", ""),
        ("my summaries/texts/{}.txt", "my summaries/Gold Summaries/{}.md", ""),
        ("{}.txt", "{}.summary.txt", ""),
        ("{}.txt", "{}.summary.asha.txt", "Asha"),
        ("article{}.txt", "summary{}.txt", ""),
        ("Documents/Document_{}.txt", "Summaries/Document_{}_Summary_2.txt", "Summary 2"),
        ("articles/{}.txt", "summaries/expert1/{}.txt", "Expert 1"),
        ("{}/article.txt", "{}/summary_asha.txt", "Asha"),
        ("articles/{}.txt", "summaries/asha/{}.txt", "Asha"),
        ("articles/{}.txt", "summaries_asha/{}.txt", "Asha"),
        ("articles/{}.txt", "summaries/{}_asha.txt", "Asha"),
        ("ਲੇਖ/{}.txt", "ਸਾਰ/{}.txt", ""),
        ("articles/{}.txt", "Expert 2/{}.txt", "Expert 2"),
        ("set/documents/{}.txt", "set/gold/{}.txt", ""),
    ],
)
def test_a_zip_or_folder_pairs_files_by_name(read, tmp_path, article, summary, author):
    files = {article.format(10): ONION, summary.format(10): SHORT[1], article.format(2): RAIN}
    files |= {summary.format(2): SHORT[0], "__MACOSX/._2.txt": "\0", ".DS_Store": "\0"}
    found = read(zipped(files))
    assert pairs(found) == BODY
    assert (found[0].id, found[0].authors) == (article.format(2), (author,))
    for name, text in files.items():
        (path := tmp_path / "folder" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    assert list(read_collection(tmp_path / "folder")) == found


def test_the_folder_of_a_single_article_pairs_too(read):
    [row] = read(zipped({"onion/article.txt": ONION, "onion/summary_asha.txt": SHORT[1]}))
    assert (row.references, row.authors) == ((SHORT[1],), ("Asha",))


def test_files_that_cannot_be_used_are_named(read):
    files = {"a.txt": ONION, "b.txt": RAIN, "b.summary.docx": "x", "c.summary.txt": SHORT[0], "photo.jpg": "x"}
    good, lone, *bad = read(zipped(files))
    assert (good.text, good.references, lone.text, lone.left_out) == (ONION, (), RAIN, ("b.summary.docx",))
    assert "“b.summary.docx” was left out" in lone.notices[0]
    assert [(type(row), row.id) for row in bad] == [(BadRow, name) for name in list(files)[3:]]


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"", "a.csv", "no articles"),
        (b"text,summary\n", "a.csv", "no articles"),
        (zipped({}), "a.zip", "no articles"),
        (b"\xd0\xcf\x11\xe0", "a.xls", "old .xls"),
        (json.dumps([{"text": ONION}] * 2, indent=1)[:-9].encode(), "a.json", "cut short"),
        (b"// Wire\n" + json.dumps([{"text": ONION}], indent=1).encode(), "a.json", "mistake"),
        (b"%PDF-1.7", "a.csv", "not a collection"),
        (zipped({"[Content_Types].xml": ""}), "a.docx", "not a collection"),
        (zipped({"xl/workbook.xml": "<"}), "a.xlsx", "damaged"),
        (zipped({"a.txt": ONION})[:-30], "a.zip", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(read, data, name, cause):
    with pytest.raises(InputError, match=cause):
        read(data, name)


@pytest.mark.parametrize(
    "write",
    [
        lambda count: as_csv([["text"], *[[RAIN]] * count]),
        lambda count: as_xlsx([["text"], *[[RAIN]] * count]),
        lambda count: understated(as_xlsx([["text"], *[[RAIN]] * count])),
        lambda count: as_jsonl(*[{"text": RAIN}] * count),
        lambda count: zipped({f"{n}.txt": RAIN for n in range(count)}),
    ],
)
def test_limits_refuse_before_any_row_is_given(read, tmp_path, monkeypatch, write):
    monkeypatch.setattr(rows, "MAX_ROWS", 3)
    assert len(read(write(3))) == 3
    (path := tmp_path / "big").write_bytes(write(4))
    with pytest.raises(InputError, match="more than 3 rows"):
        read_collection(path)
    monkeypatch.setattr(limits, "MAX_COLLECTION_BYTES", 10)
    with pytest.raises(InputError, match="larger than"):
        read_collection(path)


def test_too_many_files_are_refused_before_any_is_unpacked(read, monkeypatch):
    corrupt = zipped({f"{n}.txt": "Rain fell." for n in range(4)}, zipfile.ZIP_STORED).replace(b"Rain", b"Snow")
    with pytest.raises(InputError, match="damaged"):
        read(corrupt)
    monkeypatch.setattr(rows, "MAX_ROWS", 3)
    with pytest.raises(InputError, match="more than 3 rows"):
        read(corrupt)


PIECES = ["text", "summary", "id", ",", ";", "\t", '"', "\n", "\r", "\0", "{", "}", "[", "]", ":", "/", " ", "2", ONION]
jumbles = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


@settings(
    derandomize=True, max_examples=300, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(jumbles.map(str.encode) | st.binary() | st.dictionaries(jumbles.map("a{}.txt".format), jumbles).map(zipped))
@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_any_file_gives_rows_or_a_refusal(read, data):
    try:
        found = read(data)
    except InputError:
        return
    assert all(row.text if isinstance(row, Row) else row.cause for row in found)
