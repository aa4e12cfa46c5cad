import csv
import io
import json
import tracemalloc

import openpyxl
import pytest

from summarizer.cli.sources import document_entry
from summarizer.engine import summarize
from summarizer.formats.collections import BadRow, read_collection
from tests.cli.running import MR, PA, refusal
from tests.formats.makers import zipped


def test_a_table_comes_back_in_order_with_its_bad_rows_named(indsum):
    texts = [f"{(PA, MR)[n % 2]} {n}" for n in range(40)]
    texts[25] = "#NAME?"
    table = indsum.write_csv("t.csv", ["id", "text"], *([f"={n}", text] for n, text in enumerate(texts)))
    done = indsum("summarize", table, "--ratio", "1", "--jobs", "2", "-o", "out.xlsx")
    header, *rows = openpyxl.load_workbook(indsum.folder / "out.xlsx").active.values
    rows = [dict(zip(header, row, strict=True)) for row in rows]
    assert [(row["row"], row["id"]) for row in rows] == [(n + 2, f"={n}") for n in range(40)]
    assert "spreadsheet error" in rows.pop(25)["error"]
    assert [row["summary"] for row in rows] == [summarize(text, ratio=1).text for text in texts if text != "#NAME?"]
    assert "t.csv, row 27 (=25): A cell holds the spreadsheet error" in done.stderr
    assert "Summarised 39 of 40 articles." in done.stderr
    assert (done.returncode, done.stdout) == (1, "")


def test_a_folder_and_a_zip_file_give_the_same(indsum):
    files = {f"{n}.txt": (PA, MR)[n % 2] for n in range(1, 13)} | {"13.txt": ""}
    for name, text in files.items():
        indsum.write(f"copy/{name}", text)
    done = indsum("summarize", "copy", indsum.write("copy.zip", zipped(files)), "--format", "csv", "--jobs", "2")
    rows = csv.DictReader(io.StringIO(done.stdout.removeprefix("\ufeff")))
    expected = [(name, text and summarize(text).text) for name, text in files.items()]
    assert [(row["id"], row["summary"]) for row in rows] == expected * 2
    assert "13.txt: The document holds no text" in done.stderr


def test_unclear_columns_are_asked_about_and_an_older_result_is_kept(indsum):
    table = indsum.write_csv("t.csv", ["Morning", "Evening"], [PA, MR])
    line = refusal(indsum("summarize", table, "-o", indsum.write("out.jsonl", "older")))
    assert "--column text=NUMBER. The columns are 1 “Morning”, 2 “Evening”." in line
    assert (indsum.folder / "out.jsonl").read_text() == "older"
    assert sorted(path.name for path in indsum.folder.iterdir()) == ["out.jsonl", "t.csv"]
    indsum("summarize", table, "-o", "out.jsonl", "--column", "text=2")
    assert json.loads((indsum.folder / "out.jsonl").read_bytes())["summary"] == summarize(MR).text
    assert "also an input" in refusal(indsum("summarize", table, "-o", f"./{table}"))


def test_a_collection_can_be_piped_in(indsum):
    line = json.dumps({"text": PA, "evening": MR})
    done = indsum("summarize", "-", "--collection", "--column", "text=evening", "--format", "jsonl", stdin=line)
    assert json.loads(done.stdout)["summary"] == summarize(MR).text


@pytest.mark.parametrize(
    ("opening", "is_table"),
    [
        ("id,text,summary", True),
        ('"Title";"Text"', True),
        ('{"text": "…"}', True),
        ("News", False),
        ("News, at last", False),
    ],
)
def test_a_table_is_not_taken_for_one_article(indsum, opening, is_table):
    row = document_entry(str(indsum.folder / indsum.write("a.txt", f"{opening}\n{PA}")), None, None).read()
    assert (isinstance(row, BadRow) and "--collection" in row.cause) == is_table


def test_html_in_a_cell_is_read_with_a_notice(indsum):
    marked, plain = read_collection(
        indsum.folder / indsum.write_csv("t.csv", ["text"], [f"<p>{MR}</p>"], ["2 < 3 > 1"])
    )
    assert (marked.text.split(), plain.notices) == (MR.split(), ())
    assert marked.notices == ("A cell held HTML, and its text was taken.",)


def test_a_column_is_chosen_by_its_header_in_any_case(indsum):
    table = indsum.folder / indsum.write_csv("t.csv", ["Morning", "Late  Evening"], [PA, MR])
    (row,) = read_collection(table, columns={"text": "late evening", "reference": None})
    assert (row.text, row.references) == (MR, ())


@pytest.mark.parametrize("name", ["t.csv", "t.jsonl"])
def test_reading_holds_little_of_the_file_in_memory(indsum, name):
    notes = "word " * 1000
    indsum.write_csv("t.csv", ["text", "notes"], *[["The rain fell.", notes]] * 2000)
    indsum.write_jsonl("t.jsonl", [{"text": "The rain fell.", "notes": notes}] * 2000)
    path, totals = indsum.folder / name, []
    read_collection(path).close()  # loads the libraries
    tracemalloc.start()
    count = sum(1 for _ in read_collection(path, counted=totals.append))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert totals == [count] == [2000]
    assert peak < path.stat().st_size / 4
