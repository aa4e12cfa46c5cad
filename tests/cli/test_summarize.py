import json

import pytest

from summarizer.cli.sources import document_entry
from summarizer.engine import summarize
from summarizer.formats import fetching
from tests.books import TALE
from tests.cli.running import MR, PA, refusal
from tests.formats import sites
from tests.formats.makers import docx_of, drawn, paragraph, pdf_of, run
from tests.formats.stories import MARATHI, PUNJABI
from tests.formats.typist import type_in

PAGE = f"<html><nav>Home</nav><h1>{MARATHI[0]}</h1>" + "".join(f"<p>{text}</p>" for text in MARATHI[1:])
DAMAGED = PA.replace("ਕਿ", "ਿਕ").replace("ਪਿ", "ਿਪ").replace("ਵਿ", "ਿਵ")  # the sign i stands where it is drawn


@pytest.mark.parametrize(
    ("arguments", "options"),
    [
        ([], {}),
        (["--ratio", "50%", "--method", "keyphrase"], {"ratio": 0.5, "method": "keyphrase"}),
        (["--sentences", "1", "--focus", "ਧਰਨਾ"], {"sentences": 1, "focus": "ਧਰਨਾ"}),  # sit-in
        (["--words", "30", "--language", "pa", "--strict"], {"words": 30}),
        (["--characters", "150"], {"characters": 150}),
    ],
)
def test_standard_input_gives_the_librarys_summary_in_any_locale(indsum, arguments, options):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = indsum("summarize", "-", *arguments, stdin=PA, **ascii_only)
    assert (done.returncode, done.stdout, done.stderr) == (0, summarize(PA, **options).text + "\n", "")


def test_json_has_spans_ranks_and_reasons(indsum):
    result = json.loads(indsum("summarize", indsum.write("a.txt", MR), "--format", "json", "--title", "दंड").stdout)
    summary = summarize(MR, title="दंड")  # a fine
    assert (result["text"], result["ratio"], result["language"]) == (summary.text, summary.ratio, "mr")
    assert (result["title"], result["over_cap"], result["notices"]) == ("दंड", False, [])
    assert [result["article"][s["start"] : s["end"]] for s in result["sentences"]] == [
        sentence.text for sentence in summary.sentences
    ]
    assert [s["rank"] for s in result["ranking"]] == [ranked.rank for ranked in summary.ranking]
    assert [s["text"] for s in result["ranking"] if s["chosen"]] == [s["text"] for s in result["sentences"]]
    body = result["ranking"][1]
    assert sum(reason["contribution"] for reason in body["reasons"]) == pytest.approx(body["score"], abs=1e-3)


def test_every_format_is_read_and_a_bad_file_does_not_stop_the_rest(indsum):
    files = {
        "a.docx": docx_of("".join(paragraph(run(text)) for text in PUNJABI)),
        "damaged.txt": DAMAGED,
        "b.html": PAGE,
        "ਖ਼ਬਰ.txt": PA.encode("utf-16"),  # news
        "c.pdf": pdf_of(drawn("The rain fell on the town.")),
        "old.txt": type_in("Asees", PA),
    }
    done = indsum("summarize", *(indsum.write(*file) for file in files.items()), "--format", "json")
    pa, mr = summarize(PA).text, summarize(MR).text
    results = json.loads(done.stdout)
    assert [result["file"] for result in results] == list(files)
    assert [result.get("text") for result in results] == [pa, None, mr, pa, "The rain fell on the town.", pa]
    damage, conversion = done.stderr.splitlines()
    assert "damaged.txt: Vowel signs are out of place" in damage
    assert "old.txt: Converted from the legacy font Asees" in conversion
    assert done.returncode == 1


def test_a_named_font_converts_what_is_too_short_to_recognise(indsum):
    word = "ਕਣਕ"  # wheat
    keys = type_in("Asees", word)
    done = indsum("summarize", "--font", "asees", "-", indsum.write_csv("t.csv", ["text"], [keys]), stdin=keys)
    assert done.stdout == f"==> standard input <==\n{word}\n\n==> t.csv, row 2 <==\n{word}\n"
    assert done.stderr.count("Converted from the legacy font Asees") == 2


def test_a_link_is_fetched(monkeypatch):
    pages = {"https://news.test/water.csv": fetching.Page(PAGE.encode(), "text/html")}
    monkeypatch.setattr(fetching, "fetch", pages.__getitem__)
    assert document_entry("https://news.test/water.csv", None, None).read().text == MR


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["-", "--format", "json"], DAMAGED, "Vowel signs are out of place"),
        (["-", "--strict"], PA + " The farmers will meet the minister in the city next week." * 3, "English"),
        (["missing\n.txt"], "", "missing .txt: The file cannot be read"),
        (["a.txt", "b.txt", "--ratio", "30"], "", "at most 1"),
        (["a.txt", "b.txt", "--method", "best"], "", "no method “best”"),
        (["-", "--method", "lead", "--profile", "p.npz"], PA, "only the method “learned”"),
        (["-", "-o", "nowhere/out.txt"], PA, "cannot be written"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_a_refusal_is_one_line(indsum, arguments, stdin, cause):
    assert cause in refusal(indsum("summarize", *arguments, stdin=stdin))


def test_a_pages_roles_and_origin_reach_the_result(indsum):
    result = json.loads(indsum("summarize", "-", "--ratio", "1", "--format", "json", stdin=sites.WITH_ORIGIN).stdout)
    assert [sentence["text"] for sentence in result["sentences"]] == [sites.HEADLINE, *sites.SENTENCES]
    assert {"caption", "embed", "aside"} <= {sentence["role"] for sentence in result["ranking"]}
    assert result["origin"]["url"] == sites.URL


def test_the_kind_comes_from_the_option_or_the_row(indsum, tmp_path):
    told = summarize(TALE, kind="story").text
    assert indsum("summarize", "-", "--kind", "story", stdin=TALE).stdout.strip() == told
    (table := tmp_path / "tales.jsonl").write_text(json.dumps({"text": TALE, "kind": "story"}))
    assert json.loads(indsum("summarize", table, "--format", "jsonl").stdout)["summary"] == told
