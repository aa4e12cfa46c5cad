import subprocess
import sys
import zipfile
from io import BytesIO

import pytest

from summarizer.engine import InputError
from summarizer.formats import limits, read_document
from summarizer.formats.archives import open_archive, refuse_if_corrupt
from tests.formats.makers import zipped
from tests.formats.stories import MARATHI, PUNJABI, pasted, summary_of
from tests.formats.typist import type_in

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


@pytest.mark.parametrize("story", [PUNJABI, MARATHI], ids=["pa", "mr"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_text_file_gives_the_pasted_summary(story, encoding, line_end):
    copy = read_document("story.TXT", pasted(story).replace("\n", line_end).encode(encoding))
    assert copy.text == pasted(story)
    assert summary_of(copy.text) == summary_of(pasted(story))


def test_markdown_gives_the_pasted_summary():
    source = f"# {MARATHI[0]}\n" + pasted(MARATHI[1:]).replace("सोमवारपासून", "**सोमवारपासून**")
    assert summary_of(read_document("story.md", source.encode()).text) == summary_of(pasted(MARATHI))


@pytest.mark.parametrize("font", ["AnmolLipi", "Satluj"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_a_legacy_font_is_read_from_ansi_and_from_utf8(font, encoding):
    assert read_document("story.txt", type_in(font, pasted(PUNJABI)).encode(encoding)).text == pasted(PUNJABI)


@pytest.mark.parametrize(("ending", "encoding"), [(PUNJABI[1], "utf-8"), ("“No,” she said.", "cp1252")])
def test_the_first_letter_beyond_ascii_may_come_late(ending, encoding):
    text = "The rain fell on the town. " * 10_000 + ending
    assert read_document("story.txt", text.encode(encoding)).text == text


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (r"1\. It cost \$5 at R\&D, \*not\* \[6\](a.b).", "1. It cost $5 at R&D, *not* [6](a.b)."),
        ("> Rain fell.\n> > It `stopped`.", "Rain fell.\nIt stopped."),
        ("Rain fell.\n\n* * *\n\nWind blew.", "Rain fell.\n\nWind blew."),
        ("See [Pune](https://a.example/Pune_(city)), <https://a.example>.", "See Pune, https://a.example."),
    ],
)
def test_a_markdown_file_loses_more_marks_than_plain_text(source, text):
    assert read_document("story.md", source.encode()).text == text
    assert read_document("story.txt", source.encode()).text != text


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("story.doc", OLD_OFFICE, "Save As"),
        ("renamed.docx", OLD_OFFICE, "Save As"),
        ("story.rtf", b"{\\rtf1 text}", "Save As"),
        ("locked.docx", OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
        ("photo.jpg", b"\xff\xd8\xff\xe0", "picture"),
        ("photo.pdf", b"\x89PNG\r\n", "picture"),
        ("rows.csv", b"title,text", "collection"),
        ("rows", zipped({"xl/workbook.xml": ""}), "collection"),
        ("story.odt", zipped({"content.xml": ""}), "not a Word document"),
        ("cut.docx", zipped({"word/document.xml": "<a/>"})[:-30], "damaged"),
        ("story.pdf", b"just text", "not a real .pdf"),
        ("song.mp3", bytes(range(256)) * 9, "not readable text"),
        ("cut.txt", pasted(PUNJABI).encode()[:-1], "cut short"),
        ("empty.txt", b" \r\n", "no text"),
        ("empty.docx", b"", "no text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(name, data, cause):
    with pytest.raises(InputError, match=cause):
        read_document(name, data)


def test_a_large_document_is_refused():
    with pytest.raises(InputError, match="20 MB"):
        read_document("story.txt", bytes(limits.MAX_DOCUMENT_BYTES + 1))


def test_a_container_is_measured_unpacked():
    data = zipped({"a": bytes(limits.MEGABYTE), "b": bytes(limits.MEGABYTE)})
    open_archive(BytesIO(data), 2 * limits.MEGABYTE)
    with pytest.raises(InputError, match="unpacks to more than 1 MB"):
        open_archive(BytesIO(data), limits.MEGABYTE)


def test_a_container_cannot_understate_its_size():
    data = zipped({"a": bytes(70_000)}).replace((70_000).to_bytes(4, "little"), (10).to_bytes(4, "little"))
    with pytest.raises(InputError, match="damaged"):
        refuse_if_corrupt(open_archive(BytesIO(data), limits.MEGABYTE))


def test_a_packing_method_without_a_bound_is_refused():
    with pytest.raises(InputError, match="ordinary ZIP"):
        open_archive(BytesIO(zipped({"a": "text"}, zipfile.ZIP_BZIP2)), limits.MEGABYTE)


def test_reading_text_loads_no_other_format_s_library():
    script = "import sys, summarizer.formats as f; f.read_document('a.txt', b'Rain fell.'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert {"django", "lxml", "pdfminer", "urllib3"}.isdisjoint(loaded)


@pytest.mark.parametrize(
    "heading", ["बातमी, दिनांक १२ मार्च", "लेख, लेखक: प्रतिनिधी", "News, date 12 March", "ਖ਼ਬਰ,ਮਿਤੀ 14 ਮਾਰਚ"]
)
def test_a_heading_with_the_names_of_columns_is_no_table(heading):
    text = f"{heading}\nआज पाऊस पडला, नदी भरली."
    assert read_document("a.txt", text.encode()).text == text


@pytest.mark.parametrize("header", ["text,date", "Headline, Full text, Date", "id;लेख;सारांश"])
def test_a_table_under_another_name_is_refused(header):
    with pytest.raises(InputError, match="a table, not one article"):
        read_document("a.txt", f"{header}\n1,2".encode())
