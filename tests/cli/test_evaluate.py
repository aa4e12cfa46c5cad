import csv
import io
import json

from summarizer.engine.evaluation import build_report, score_article
from tests.cli.running import MR, PA, refusal
from tests.formats.makers import zipped
from tests.formats.stories import MARATHI, PUNJABI

ROWS = [
    {"id": f"a{n}", "text": text, "summary": story[1 + n % 3]}
    for n, (text, story) in enumerate([(PA, PUNJABI), (MR, MARATHI)] * 6)
]


def test_the_report_is_the_librarys_and_bad_rows_are_named(indsum):
    corpus = indsum.write_jsonl("c.jsonl", [*ROWS, {"text": PA}, "no object"])
    done = indsum("evaluate", corpus, "--format", "json", "--stemmed", "--jobs", "2")
    report = json.loads(done.stdout)
    expected = build_report(score_article(row["text"], [row["summary"]], id=row["id"], stemmed=True) for row in ROWS)
    assert [line["means"] for line in report["lines"]] == [line.means for line in expected.lines]
    assert [row["place"] for row in report["left_out"]] == ["c.jsonl, row 13", "c.jsonl, row 14"]
    assert "row 13: The article has no reference" in done.stderr
    assert "row 14: The line is not a whole JSON object" in done.stderr
    assert done.returncode == 0
    assert not indsum.data.exists()


def test_text_and_csv_say_what_was_fitted(indsum):
    corpora = indsum.write_jsonl("a.jsonl", ROWS[:2]), indsum.write_jsonl("b.jsonl", ROWS[2:4])
    text = indsum("evaluate", *corpora, "--method", "position", PYTHONPROFILEIMPORTTIME="1")
    assert "Articles: 4" in text.stdout
    assert "b.jsonl:a3" in text.stdout
    assert "a score on those is no result" in text.stdout.splitlines()[-1]
    assert " django" not in text.stderr
    table = indsum("evaluate", *corpora, "--method", "position", "--format", "csv")
    assert {row["method"] for row in csv.DictReader(io.StringIO(table.stdout))} == {"position", "lead"}
    assert "a score on those is no result" in table.stderr


def test_a_corpus_that_is_of_no_use_is_one_line(indsum):
    bare = indsum.write_csv("bare.csv", ["text"], [PA], [MR])
    assert "No article has a reference" in refusal(indsum("evaluate", bare))
    assert "gone.csv: The file cannot be read" in refusal(indsum("evaluate", bare, "gone.csv"))


def test_what_was_lost_or_counted_twice_is_said(indsum):
    files = {"a.txt": PA, "a.summary.txt": PUNJABI[1], "b.txt": PA, "b.summary.txt": PUNJABI[2]}
    files |= {"c.txt": MR, "c.summary.txt": "N/A", "d.txt": "", "d.summary.txt": MARATHI[1]}
    done = indsum("evaluate", indsum.write("a.zip", zipped(files)), "--stemmed", "--format", "json")
    report = json.loads(done.stdout)
    unusable, empty = (row["cause"] for row in report["left_out"])
    assert unusable == "The reference in “c.summary.txt” was left out. “N/A” is not a summary."
    assert empty.endswith("Left out with it: d.summary.txt.")
    assert "Rows that repeat an earlier row’s article: 1." in done.stderr
    assert report["note"].startswith("ROUGE is on stems.")
