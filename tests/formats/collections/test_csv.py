"""CSV and TSV, and where their rows end."""

import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.engine import InputError
from summarizer.formats.collections import BadRow, Row
from summarizer.formats.collections.records import Records
from tests.formats.collections.makers import BODY, ONION, RAIN, as_csv, pairs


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


@pytest.mark.parametrize("text", ["Rain fell.\t\nThe road is shut.", "Rain fell.\nPune\t40 mm\nThe road is shut."])
@pytest.mark.parametrize("width", [2, 3])
def test_a_quoted_cell_of_a_tsv_may_hold_tabs(text, width):
    table = [row[:width] for row in (["title", "text", "id"], ["Rain", text, "1"], ["Sun", "It is dry.", "2"])]
    csv.writer(file := io.StringIO(newline=""), delimiter="\t").writerows(table)
    assert [record.cells for record in Records(file, "\t", width)] == table


def test_a_tsv_without_quoting_keeps_its_quotation_marks(read):
    assert pairs(read(b'text\tsummary\n"No," she said.\tShe refused.\n')) == [['"No," she said.', "She refused."]]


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


@pytest.mark.parametrize(
    ("header", "broken"),
    [
        ("text,summary", '"He said “stop",and left.\nRain fell,then hail.\nMore is due.",Wet.'),
        ("text,summary", '"He said “stop",and left.",'),
        ("text,summary", '"He said "stop."\nRain fell,then hail.\n"Go on.\nGo home."\nMore is due.",Wet.'),
        ("text,summary", '"The "wet" week.\nRain,hail.\nSnow,ice.\nMud,silt.\nFog,mist.\nMore is due.",Wet.'),
        ("text,summary", '"He said “stop."\nShe said,"go on."\nMore is due.",Wet.'),
        ("id,text", '7,"Rain fell",and it is wet.\nMore is due,he said."'),
        ("id,text", '7,"Rain fell.\nHe said,"more is due."'),
        ("id,text", '7,"He said “stop."\nShe said,"go on."\nMore is "due" now."'),
        ("id,text,summary", '7,"He said "stop."\nRain,hail,snow fell.\n"Go on," he said.",Wet.'),
    ],
)
def test_commas_with_no_space_beside_a_stray_mark_let_no_fragment_in(read, header, broken):
    cells = {"id": "8", "text": '"It is dry,and hot.\nWells are low."', "summary": "Dry."}
    sound = ",".join(cells[name] for name in header.split(","))
    before, bad, after = read("\n".join([header, sound, broken, sound]).encode())
    assert [before.text, after.text] == [cells["text"].strip('"')] * 2
    assert "quotation mark" in bad.cause


@pytest.mark.parametrize("text", ["One, two.", "One, two.\nThree.", "He said “one, two."])
def test_quoted_rows_that_lack_their_last_cells_are_no_damage(read, text):
    assert pairs(read(as_csv([["text", "summary"], *[[text]] * 6, BODY[1]]))) == [*[[text]] * 6, BODY[1]]


def test_a_broken_row_among_many_unquoted_ones_with_speech_costs_no_others(read):
    sound = ['Rain falls,He said "stop"', "Rain falls,It rained."] * 200
    lines = ["id,title,text", '0,Hail,"It fell.', *(f"{n + 1},{line}" for n, line in enumerate(sound))]
    assert [type(row) for row in read("\n".join(lines).encode())] == [BadRow, *[Row] * 400]
