import re
import sqlite3
from contextlib import closing

from summarizer.engine import analyze, summarize
from tests.cli.running import MR, PA, ROOT, refusal


def closing_sentences():
    """A desk that always keeps an article's last sentence."""
    for path in sorted((ROOT / "fixtures" / "samples").glob("*.txt")):
        if "page" not in path.name:
            text = path.read_text(encoding="utf-8")
            yield {"text": text, "summary": analyze(text).sentences[-1].text}


def test_a_profile_is_fitted_and_used(indsum):
    corpus = indsum.write_jsonl("desk.jsonl", closing_sentences())
    done = indsum("train", corpus, "--output", "desk.npz", PYTHONPROFILEIMPORTTIME="1")
    profile, default = (float(re.search(rf"{name} +([\d.]+)", done.stdout)[1]) for name in ("Profile", "Default"))
    assert profile > default
    assert re.search(r"The closing sentence +\+", done.stdout)
    assert " django" not in done.stderr
    assert not indsum.data.exists()

    expected = summarize(MR, sentences=1, profile=indsum.folder / "desk.npz").text
    assert expected != summarize(MR, sentences=1).text
    assert indsum("summarize", "-", "--sentences", "1", "--profile", "desk.npz", stdin=MR).stdout == expected + "\n"


def test_a_named_profile_is_stored_for_its_desk(indsum):
    corpus = indsum.write_jsonl("desk.jsonl", closing_sentences())
    assert "Stored the profile “Endings”" in indsum("train", corpus, "--name", "Endings", "-o", "desk.npz").stderr
    with closing(sqlite3.connect(indsum.data / "indsum.sqlite3")) as database:
        stored = database.execute("SELECT name, model, in_use FROM summarizer_profile").fetchall()
    assert stored == [("Endings", (indsum.folder / "desk.npz").read_bytes(), False)]
    assert "desks: Newsroom" in refusal(indsum("train", corpus, "--name", "Endings", "--desk", "Sprot"))
    (indsum.data / "indsum.sqlite3").write_text("not a database " * 100)
    assert "The database cannot be used" in refusal(indsum("train", corpus, "--name", "Endings"))


def test_too_few_articles_write_no_file(indsum):
    corpus = indsum.write_jsonl("few.jsonl", [{"text": PA, "summary": PA[-60:]}])
    assert "at least 10 articles" in refusal(indsum("train", corpus, "--output", "desk.npz"))
    assert [path.name for path in indsum.folder.iterdir()] == ["few.jsonl"]
