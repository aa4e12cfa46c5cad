import csv
import io
import json
import zipfile
from datetime import UTC, datetime

import docx
import lxml.html
import openpyxl
import pytest
from openpyxl.utils.escape import unescape

from summarizer.engine import InputError, analyze
from summarizer.engine.rewriting import brief_of_text
from summarizer.formats.collections import read_collection
from summarizer.formats.exports import BRIEF_FORMATS, Export, render_brief, write_table
from summarizer.services.drafts.changing import typed

HEADLINE = "कांदा स्वस्त"  # onions cheaper
SENTENCES = ("डॉ. पाटील आज आले.", "भाव ३.५ रुपयांनी पडले.")  # Dr Patil came today. Prices fell by 3.5 rupees.
TEXT = f"{HEADLINE}\r\n{' '.join(SENTENCES)}\n"
AWKWARD = ["=1+1", "+91 98", "-5", "@desk", "{=A1}", "007", "http://a.example", "a\x01b", "<r>x</r>", "_x0041_", "a\nb"]


def table(format, header, rows):
    notices = write_table(file := io.BytesIO(), format, header, iter(rows))
    return file.getvalue(), notices


def rendered(format, text=TEXT, title=None):
    document = analyze(TEXT, "mr", title)
    content = render_brief(
        Export(brief_of_text(document, typed(text)), datetime(2026, 7, 1, 9, 30, tzinfo=UTC)), format
    )
    return content if format == "docx" else content.decode()


def test_csv_opens_in_excel_without_running_anything():
    data, [notice] = table("csv", ["=a", "b", "c"], [[HEADLINE, -0.5, None], ["-5", " =1", 'x;"y"\nz']])
    assert data.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(data.decode("utf-8-sig")))) == [
        ["'=a", "b", "c"],
        [HEADLINE, "-0.5", ""],
        ["'-5", "' =1", 'x;"y"\nz'],
    ]
    assert notice.values == {"count": 3}


def test_xlsx_keeps_text_as_text_and_numbers_as_numbers():
    data, notices = table("xlsx", ["text", "score"], [[text, 0.5] for text in AWKWARD])
    rows = list(openpyxl.load_workbook(io.BytesIO(data)).active.iter_rows(min_row=2))
    assert [(unescape(text.value), text.data_type, score.value) for text, score in rows] == [
        (text, "s", 0.5) for text in AWKWARD
    ]
    assert notices == []


def test_jsonl_is_exact_and_one_line_a_row():
    texts = [*AWKWARD, "a\u2028b", HEADLINE * 9000]
    data, _ = table("jsonl", ["text", "score"], [[text, float("nan")] for text in texts])
    assert list(map(json.loads, data.decode().splitlines())) == [{"text": text, "score": None} for text in texts]


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_a_long_cell_goes_on_in_more_columns_and_reads_back_whole(format, tmp_path):
    long = " ".join([*SENTENCES, "🌧"] * 2000)
    data, [notice] = table(format, ["text", "summary"], [[SENTENCES[0], None], [long, SENTENCES[1]]])
    (path := tmp_path / "table").write_bytes(data)
    assert [(row.text, row.references) for row in read_collection(path)] == [(SENTENCES[0], ()), (long, SENTENCES[1:])]
    assert "continued" in notice


@pytest.mark.parametrize(
    "text", ["-5 degrees today.", "'@desk' came.", "'No,' she said.", "a " * 16_383 + "- and b."], ids=len
)
def test_the_apostrophes_that_guard_a_csv_file_are_not_read_back(text):
    data, _ = table("csv", ["text"], [[text]])
    assert [row.text for row in read_collection(io.BytesIO(data))] == [text]


@pytest.mark.parametrize(
    ("format", "layout"),
    [
        ("plain", "{}\n{} {}"),
        ("bullets", "{}\n• {}\n• {}"),
        ("whatsapp", "*{}*\n\n{} {}"),
        ("txt", "{}\n\n{} {}\n"),
        ("markdown", "# {}\n\n{} {}\n"),
    ],
)
def test_text_formats(format, layout):
    assert rendered(format) == layout.format(HEADLINE, *SENTENCES)


@pytest.mark.parametrize(
    ("line", "escaped"),
    [("1. a", r"1\. a"), ("- *a*", r"\- \*a\*"), ("# <b>[a](b)", r"\# \<b\>\[a\](b)"), ("3.5 &amp;", r"3.5 \&amp;")],
)
def test_markdown_marks_in_the_text_stay_text(line, escaped):
    assert rendered("markdown", line) == escaped + "\n"


def test_whatsapp_marks_in_the_text_are_moved_off_the_edges_of_words():
    assert rendered("whatsapp", "a *b* c") == "a \u2060*\u2060b\u2060*\u2060 c"


@pytest.mark.parametrize(
    "text",
    [
        "https://example.org/_a_/b_c_?x=~1~ पाहा.",
        "(www.example.in/a_b_) @_desk_ #a_b_",
        "a_b@example.in, c_d_e",
        "5 * 3",
    ],
)
def test_whatsapp_leaves_addresses_and_lone_marks_as_they_are(text):
    assert rendered("whatsapp", text) == text


def test_html_is_standalone_and_escaped():
    line = "<script>alert(1)</script> & more"
    page = lxml.html.fromstring(rendered("html", f"{HEADLINE}\n{line}"))
    untitled = lxml.html.fromstring(rendered("html", line, title="</title><b>"))
    assert (page.get("lang"), untitled.findtext(".//title")) == ("mr", "</title><b>")
    assert [(element.tag, element.text) for element in page.find(".//main")] == [("h1", HEADLINE), ("p", line)]


def test_docx_sets_the_complex_script_properties():
    data = rendered("docx", TEXT + "<b>\x01 & =1")
    document = docx.Document(io.BytesIO(data))
    assert [(paragraph.style.name, paragraph.text) for paragraph in document.paragraphs] == [
        ("Heading 1", HEADLINE),
        ("Normal", " ".join(SENTENCES)),
        ("Normal", "<b> & =1"),
    ]
    wanted = ["rFonts/@w:cs", "szCs/@w:val", "bCs/@w:val", "lang/@w:bidi"]
    heading = document.styles["Heading 1"].element
    assert [heading.xpath(f"w:rPr/w:{path}")[0] for path in wanted] == ["Nirmala UI", "32", "1", "mr-IN"]
    assert b"python-docx" not in zipfile.ZipFile(io.BytesIO(data)).read("docProps/core.xml")


def test_docx_takes_a_title_longer_than_its_properties_hold():
    document = docx.Document(io.BytesIO(rendered("docx", SENTENCES[0], title="क" * 300)))
    assert document.core_properties.title == "क" * 255


def test_ninjs_has_the_headline_once_and_the_body_twice():
    item = json.loads(rendered("ninjs"))
    assert item["uri"].startswith("urn:uuid:")
    assert (item["language"], item["versioncreated"]) == ("mr", "2026-07-01T09:30:00+00:00")
    assert item["headlines"] == [{"role": "main", "value": HEADLINE}]
    assert [body["value"] for body in item["bodies"]] == [" ".join(SENTENCES), f"<p>{' '.join(SENTENCES)}</p>"]


@pytest.mark.parametrize("format", BRIEF_FORMATS)
@pytest.mark.parametrize("text", [HEADLINE, "...", "\ud800 a\0"])
def test_every_format_takes_odd_text(format, text):
    assert rendered(format, text)


def test_refusals():
    with pytest.raises(InputError, match="empty"):
        rendered("plain", " \n")
    with pytest.raises(InputError, match="no format"):
        rendered("pdf")
    with pytest.raises(InputError, match="no format"):
        table("ods", [], [])
