import json

from tests.reports import HOSPITAL, MR_AGENCY, MR_REPORTER, RELIEF


def test_reports_become_one_brief_and_a_disagreement_is_said(indsum):
    indsum.write("agency.txt", MR_AGENCY)
    done = indsum("summarize", "--merge", "-", "agency.txt", "--ratio", "1", stdin=MR_REPORTER)
    assert (done.returncode, done.stdout.count(HOSPITAL["mr"]), done.stdout.count(RELIEF["mr"])) == (0, 1, 1)
    assert "१२" in done.stderr
    assert "१४" in done.stderr


def test_a_tables_rows_are_merged_and_json_names_each_source(indsum):
    indsum.write("wire.jsonl", "\n".join(json.dumps({"text": text}) for text in (MR_REPORTER, MR_AGENCY)))
    brief = json.loads(indsum("summarize", "--merge", "wire.jsonl", "--ratio", "1", "--format", "json").stdout)
    [source] = [sentence["source"] for sentence in brief["sentences"] if RELIEF["mr"] in sentence["text"]]
    assert brief["reports"][source].startswith("wire.jsonl, row 2")


def test_a_report_that_cannot_be_read_stops_the_brief(indsum):
    indsum.write("reporter.txt", MR_REPORTER)
    done = indsum("summarize", "--merge", "reporter.txt", "gone.txt", "--output", "brief.txt")
    assert (done.returncode, (indsum.folder / "brief.txt").exists()) == (1, False)
    assert "gone.txt" in done.stderr
