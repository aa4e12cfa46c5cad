"""What only a workbook has."""

import io

import pytest
import xlsxwriter

from summarizer.engine import InputError
from summarizer.formats.collections import AmbiguousColumns
from tests.formats.collections.makers import BODY, ONION, RAIN, SHORT, as_xlsx, pairs, with_hidden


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


def test_a_workbook_s_strings_keep_their_escapes_and_their_formatted_parts(read):
    with xlsxwriter.Workbook(data := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["text", "See plan_x0041_b.\r\nIt is new."])
        sheet.write_rich_string(2, 0, "Rain ", book.add_format({"bold": True}), "fell", " today.")
    assert pairs(read(data.getvalue())) == [["See plan_x0041_b.\nIt is new."], ["Rain fell today."]]


@pytest.mark.parametrize("header", ["summary", "content", "title", "Expert 2"])
def test_a_hidden_column_is_named_and_left_out(read, header):
    [row] = read(with_hidden("B:XFD", [["text", header], BODY[1]]))
    assert (row.text, row.title, row.references) == (ONION, None, ())
    assert row.notices == (f"Column 2 (“{header}”) is hidden in the workbook, and was not read.",)


def test_a_hidden_column_is_read_only_when_asked_for(read):
    data = with_hidden("A:A", [["text", "summary"], *BODY])
    with pytest.raises(AmbiguousColumns, match=r"Column 1 .* is hidden"):
        read(data)
    assert pairs(found := read(data, columns={"text": 0})) == BODY
    assert found[0].notices == ()
