import os
import subprocess
from io import BytesIO

import docx
import pytest
from docx.oxml.ns import qn
from pdfminer.pdfpage import PDFPage

from summarizer.engine import InputError
from summarizer.formats import File, limits, read_article, read_document
from summarizer.formats.pdf.extraction.counting import count_characters
from tests.formats.makers import drawn, pdf_of
from tests.formats.programs import program
from tests.formats.stories import MARATHI, PUNJABI, pasted, summary_of

PICTURE = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"
LINES = [
    "The council met on Monday and agreed",
    "to mend the old bridge on the canal at",
    "once, before the rains come again in",
    "July. Work will start in the next week.",
]


def read(*pages, **options):
    return read_document("story.pdf", pdf_of(*pages, **options))


def counted(data):
    return sum(count_characters(page.contents, page.resources, {}) for page in PDFPage.get_pages(BytesIO(data)))


def column(lines, x=50, top=700):
    return "".join(drawn(text, x, top - 12 * row) for row, text in enumerate(lines))


def print_with_chromium(story, columns, folder):
    body = f"<h1>{story[0]}</h1>" + "".join(f"<p>{text}</p>" for text in story[1:])
    style = f"<style>@page {{size: 6in 3.4in}} div {{columns: {columns}; font-size: 18px}}</style>"
    (folder / "story.html").write_text(f"<!doctype html><meta charset=utf-8>{style}<div>{body}</div>", encoding="utf-8")
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    options = ["--headless", "--disable-background-networking", f"--user-data-dir={folder / 'profile'}", *as_root]
    return [program("chromium"), *options, "--print-to-pdf=story.pdf", "story.html"]


def export_with_libreoffice(story, columns, folder):
    document = docx.Document()
    section = document.sections[0]
    section.page_height = docx.shared.Inches(3)
    section._sectPr.find(qn("w:cols")).set(qn("w:num"), str(columns))
    section.header.paragraphs[0].text = "Desk copy"
    document.add_heading(story[0])
    for text in story[1:]:
        document.add_paragraph(text)
    document.save(folder / "story.docx")
    profile = f"-env:UserInstallation={(folder.parent / 'libreoffice').as_uri()}"
    return [program("soffice"), profile, "--headless", "--convert-to", "pdf", "story.docx"]


@pytest.mark.parametrize("producer", [print_with_chromium, export_with_libreoffice])
@pytest.mark.parametrize(("story", "columns"), [(PUNJABI, 1), (PUNJABI, 2), (MARATHI, 2)], ids=["pa-1", "pa-2", "mr-2"])
def test_a_pdf_of_several_pages_gives_the_pasted_summary(producer, story, columns, tmp_path):
    subprocess.run(producer(story, columns, tmp_path), cwd=tmp_path, capture_output=True, check=True, timeout=120)
    data = (tmp_path / "story.pdf").read_bytes()
    assert data.count(b"/Contents") > 1
    copy = read_document("story.pdf", data)
    assert (copy.text.split(), copy.notices) == (pasted(story).split(), ())
    assert summary_of(copy.text) == summary_of(pasted(story))
    assert counted(data) > 0.85 * len(copy.text)


@pytest.mark.parametrize(
    "properties",
    [
        "<</ActualText <FEFF0A2A0A3F0A700A21>>>",
        f"<</ActualText <EFBBBF{'ਪਿੰਡ'.encode().hex()}>>>",
        "<</ActualText <FEFF001B7061001B0A2A0A3F0A700A21>>>",
        "/Village",
    ],
    ids=["UTF-16", "UTF-8", "marked as Punjabi", "by name"],
)
def test_actual_text_replaces_the_shapes(properties):
    resources = "/Properties<</Village<</ActualText <FEFF0A2A0A3F0A700A21>>>>>"
    assert read(f"/Span {properties} BDC {drawn('ipMf')} EMC", resources=resources).text == "ਪਿੰਡ"


def test_the_quotation_mark_operator_begins_a_line():
    assert read('BT /F 10 Tf 12 TL 50 700 Td (Rain) Tj 0 0 (fell.) " ET').text.split() == ["Rain", "fell."]


def test_text_after_a_form_keeps_its_own_place():
    page = drawn("fell.", 73) + "/X Do " + drawn("Rain")
    assert read(page, form="0 0 9 9 re f").text == "Rain fell."


@pytest.mark.parametrize(
    ("page", "count"),
    [
        (drawn("Rain fell."), 10),
        (drawn(r"\(a\)\040b"), 5),
        ("BT /F 10 Tf [(Ra)9<69 6e>]TJ ET", 4),
        (drawn("many shapes", actual="ਪਿੰਡ") + drawn("ab"), 6),
        ("/Span <</MCID 0/Lang (en-IN)>> BDC " + drawn("ab") + "EMC % (a comment)", 2),
        (PICTURE.replace("ID x", "ID (pixels)"), 0),
        ("/X Do /X Do", 8),
    ],
)
def test_characters_are_counted_before_they_are_placed(page, count):
    assert counted(pdf_of(page, form=drawn("Rain") + "/X Do")) == count


def test_too_many_characters_are_refused_before_any_page_is_read():
    unreadable = "BT /F 10 Tf <zz> Tj ET"
    with pytest.raises(InputError, match="damaged"):
        read(unreadable)
    with pytest.raises(InputError, match="1,000,000 characters"):
        read(unreadable, drawn("x" * 1_000_001))


@pytest.mark.parametrize("comment", ["", "% a comment makes pdfminer split the operators itself\n"])
def test_both_ways_of_splitting_operators_agree(comment):
    page = "0.5 g 0 0 9 9 re f* /P<</MCID 0/A[true/B]>>BDC BT/F 10 Tf 12 TL 50 700 Td[(Ra)9<69 6e>-400(fell)]TJ "
    assert read(comment + page + "T*(again.)Tj ET EMC").text.split() == ["Rain", "fell", "again."]


def test_even_one_misplaced_sign_is_damage():
    copy = read(drawn("x", actual=PUNJABI[1] + " ਿਪੰਡ " + PUNJABI[2]))
    assert copy.damaged
    assert "“ਿਪੰਡ”" in copy.notices[0]


def test_a_legacy_font_is_converted():
    assert read(drawn("mMfI ivc Jonw nhIN ivikAw[")).text == "ਮੰਡੀ ਵਿਚ ਝੋਨਾ ਨਹੀਂ ਵਿਕਿਆ।"


def test_columns_drawn_row_by_row_are_untangled():
    right = [text.replace("council", "board").replace("July", "June") for text in LINES]
    page = "".join(drawn(LINES[row], 50, 700 - 12 * row) + drawn(right[row], 250, 700 - 12 * row) for row in range(4))
    assert read(page).text.split() == " ".join(LINES + right).split()


def test_frames_are_read_by_their_place_and_not_as_they_are_drawn():
    headline = drawn("The old bridge on the canal is to be mended", y=730, size=18)
    copy = read(column(LINES[2:], x=250) + column(LINES[:2]) + headline)
    assert copy.text.split() == " ".join(["The old bridge on the canal is to be mended", *LINES]).split()


def test_stories_one_above_the_other_stay_whole():
    upper, lower = LINES, [text.replace("council", "board").replace("July", "June") for text in LINES]
    page = "".join(column(x[:2], top=top) + column(x[2:], 250, top) for x, top in ((upper, 700), (lower, 600)))
    assert read(page).text.split() == " ".join(upper + lower).split()


def test_a_table_is_read_by_rows():
    page = "".join(
        drawn(f"Ward {row}", 50, 700 - 12 * row) + drawn(f"{row}00", 250, 700 - 12 * row) for row in (1, 2, 3)
    )
    assert " ".join(read(page).text.split()) == "Ward 1 100 Ward 2 200 Ward 3 300"


def test_a_sentence_runs_over_the_page_past_headers_and_numbers():
    pages = [
        drawn(f"The Daily, page {number}", y=770) + column(lines) + drawn(str(number), 300, 30)
        for number, lines in ((1, LINES[:2]), (2, LINES[2:]))
    ]
    assert read(*pages).text == " ".join(LINES)


@pytest.mark.parametrize(
    ("note", "options"),
    [
        (drawn("A note.", y=790), {"page": "/CropBox[0 0 600 750]"}),
        (drawn("A note.", y=790), {"page": "/CropBox[0 0 600 750]/Rotate 90"}),
        (drawn("A note.", x=650), {}),
        (drawn("A note.", y=-20), {}),
        ("q 3 Tr " + drawn("A note.", y=500) + "Q ", {}),
        ("q 1 0 0 1 100 0 cm /X Do Q ", {"form": drawn("A note.", x=-60)}),
    ],
    ids=["cropped", "cropped and turned", "beside the page", "under it", "without ink", "outside its form"],
)
def test_text_that_cannot_be_seen_is_not_read(note, options):
    assert read(note + column(LINES), **options).text == " ".join(LINES)


@pytest.mark.parametrize(
    ("state", "layer", "is_read"),
    [
        ("/OFF[6 0 R]", "6 0 R", False),
        ("/OFF[7 0 R]", "6 0 R", True),
        ("/BaseState/OFF/ON[7 0 R]", "6 0 R", False),
        ("/BaseState/OFF/ON[6 0 R]", "6 0 R", True),
        ("/OFF[6 0 R]", "<</Type/OCMD/OCGs[6 0 R 7 0 R]>>", True),
        ("/OFF[6 0 R]", "<</Type/OCMD/OCGs[6 0 R 7 0 R]/P/AllOn>>", False),
        ("/OFF[6 0 R]", "<</Type/OCMD/VE[/Not 7 0 R]>>", False),
    ],
)
def test_a_layer_is_read_only_if_it_is_shown(state, layer, is_read):
    copy = read(
        f"/OC /L BDC {drawn('A note.', y=500)} EMC {column(LINES)}",
        resources=f"/Properties<</L {layer}>>",
        catalog=f"/OCProperties<</OCGs[6 0 R 7 0 R]/D<<{state}>>>>",
        more=[b"<</Type/OCG/Name(notes)>>"] * 2,
    )
    assert ("A note." in copy.text, " ".join(LINES) in copy.text) == (is_read, True)


@pytest.mark.parametrize("comment", ["", "% which pdfminer's own parser has to read\n"])
@pytest.mark.parametrize(
    ("paint", "is_read"),
    [
        ("1 g", False),
        ("1 1 1 rg 0 0 600 800 re f", False),
        ("0 g 40 100 200 30 re f 0 0 0 0 k", False),
        ("0 0 0.5 rg 40 490 200 30 re f 1 1 1 rg", True),
        ("/Fade sh 1 g", True),
        (f"{PICTURE} 1 g", True),
        ("1 g 2 Tr", True),
        ("1 1 1 rg 0 0 0 sc", True),
        ("1 g /Spot cs 1 scn", True),
    ],
)
def test_white_text_is_read_only_where_it_can_be_seen(comment, paint, is_read):
    copy = read(f"{comment}q {paint} {drawn('A note.', y=500)} Q 0 Tr {column(LINES)}")
    assert ("A note." in copy.text, " ".join(LINES) in copy.text) == (is_read, True)


def test_an_earlier_ocr_under_a_scan_is_read_and_pointed_out():
    copy = read(PICTURE + "3 Tr " + column(LINES))
    assert (copy.text, copy.damaged) == (" ".join(LINES), False)
    assert "earlier OCR" in copy.notices[0]


@pytest.mark.parametrize("headline", ["", "Bridge to be mended"])
def test_the_header_of_a_single_page_is_not_its_headline(headline):
    copy = read(drawn("District Information Office", y=755) + drawn(headline, y=720, size=16) + column(LINES))
    assert copy.text == f"{headline}\n\n{' '.join(LINES)}".strip()
    assert "“District Information Office” was taken for a page’s header" in copy.notices[0]


@pytest.mark.parametrize(("y", "size"), [(770, 16), (722, 10)])
def test_a_headline_at_the_top_stays(y, size):
    assert read(drawn("Bridge to be mended", y=y, size=size) + column(LINES)).text.startswith("Bridge to be mended")


def test_a_raised_figure_does_not_join_its_number():
    assert read(drawn("10") + drawn("6", 61.2, 704, size=6) + drawn("litres fell.", 70)).text == "10⁶ litres fell."


def test_a_lowered_figure_and_a_power_with_a_point():
    page = drawn("101") + drawn("2", 66.7, 698.5, size=6) + drawn("and 2", 76) + drawn("1.5", 101.1, 704, size=6)
    assert read(page).text == "101₂ and 2^(1.5)"


@pytest.mark.parametrize(
    ("stroke", "text"),
    [
        ("81.7 703 11.1 0.5 re f", "It cost 15 rupees."),
        ("81.7 703 m 92.8 703 l S", "It cost 15 rupees."),
        ("81.7 698.5 11.1 0.5 re f", "It cost 5015 rupees."),
        ("10 703 m 500 703 l S", "It cost 5015 rupees."),
        ("81.7 703 11.1 0.5 re W n", "It cost 5015 rupees."),
    ],
    ids=["box", "line", "underline", "border", "no ink"],
)
def test_a_figure_that_is_struck_out_is_left_out(stroke, text):
    copy = read(drawn("It cost") + drawn("5015 rupees.", 81.7) + stroke)
    assert (copy.text, len(copy.notices)) == (text, "50" not in text)


def test_a_fraction_is_read_on_one_line():
    third = drawn("1", 79, 705, size=7) + drawn("3", 79, 696, size=7) + "78.7 703 4.5 0.4 re f\n"
    assert read(drawn("Add 2", 51) + third + drawn("cups.", 87)).text == "Add 2 1/3 cups."


def test_the_symbol_font_is_read_as_it_is_drawn():
    font = "<</Type/Font/Subtype/TrueType/Widths[]/FontDescriptor<</FontName/%s/MissingWidth 500>>>>"
    fonts = f"/Resources<</Font<</F{font % 'Plain'}/S{font % 'SymbolMT'}>>>>"
    assert read(drawn("5") + drawn("m", 58).replace("/F", "/S") + drawn("g", 63), page=fonts).text == "5 µg"


def test_the_standard_symbol_font():
    fonts = "/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>/S<</Subtype/Type1/BaseFont/Symbol>>>>>>"
    assert read("BT /F 10 Tf 50 700 Td (20) Tj /S 10 Tf <b4> Tj /F 10 Tf (30) Tj ET", page=fonts).text == "20×30"


def test_a_watermark_is_not_read():
    assert read(column(LINES) + "BT /F 60 Tf .7 .7 -.7 .7 100 400 Tm (DRAFT) Tj ET").text == " ".join(LINES)


@pytest.mark.parametrize("place", [0, 1, 2], ids=["first", "between its lines", "last"])
def test_a_drop_cap_joins_its_word(place):
    parts = [drawn(LINES[0][1:], 67), drawn(LINES[1], 67, 688)]
    parts.insert(place, drawn("T", 50, 688, size=26))
    assert read("".join(parts) + drawn(LINES[2], 50, 676)).text == " ".join(LINES[:3])


def test_a_justified_paragraph_in_a_narrow_cell_is_whole():
    wide = "The council met on Monday and agreed to mend the old bridge on the canal at once."
    page = (
        drawn(wide) + drawn("1. The work is to be done by", 50, 670) + drawn("the men of the two old mills", 53.3, 658)
    )
    assert read(page).text == f"{wide}\n\n1. The work is to be done by the men of the two old mills"


def test_a_larger_figure_does_not_end_its_line():
    page = drawn("1. ", 38, 700, size=11) + column(LINES)
    assert read(page).text == f"1. {' '.join(LINES)}"


def test_a_sentence_goes_on_past_a_picture():
    lines = ["It rained all of the night. The", "council met on Monday and agreed to mend the old bridge on the canal."]
    assert read(column(lines)).text == " ".join(lines)


def test_a_headline_overprinted_for_bold_is_read_once():
    headline = drawn("Bridge", y=730, size=18) + drawn("Bridge", 50.3, 730, size=18)
    assert read(headline + column(LINES)).text == "Bridge\n\n" + " ".join(LINES)


def test_a_turned_page_is_read():
    assert read("0 1 -1 0 750 0 cm " + column(LINES)).text == " ".join(LINES)


def test_hyphens_at_line_ends():
    lines = ["The government backs a long-", "term plan, so the next govern-", "ment can finish the long road."]
    assert (
        read(column(lines)).text
        == "The government backs a long-term plan, so the next government can finish the long road."
    )


def test_a_scanned_page_among_others_is_reported():
    assert read(column(LINES), PICTURE).notices[0] == "Scanned pages could not be read: 2."


@pytest.mark.parametrize(
    ("pages", "cause"),
    [
        ([PICTURE], "is a scan"),
        ([PICTURE + drawn("Scanned with a phone")], "is a scan"),
        ([""], "holds no text"),
        ([""] * (limits.MAX_PAGES + 1), "1,000 pages"),
        ([drawn("x", actual="x" * 1000), drawn("x", actual="y" * 1_000_000)], "1,000,000 characters"),
    ],
    ids=["scan", "stamped scan", "blank", "pages", "characters"],
)
def test_refusals(pages, cause):
    with pytest.raises(InputError, match=cause):
        read(*pages)


def test_a_locked_file_is_named():
    lock = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -1/O <{'11' * 32}>/U <{'22' * 32}>>>"
    with pytest.raises(InputError, match="password"):
        read(column(LINES), trailer=lock)


def test_a_file_that_is_cut_short_is_refused():
    data = pdf_of(column(LINES[:2]), column(LINES[2:]))
    with pytest.raises(InputError, match="damaged"):
        read_document("story.pdf", data[: data.rindex(b">>stream") + 30])


def test_a_page_whose_content_is_corrupt_is_not_skipped():
    data = bytearray(pdf_of(column(LINES[:2]), column(LINES[2:])))
    start = data.rindex(b">>stream") + 20
    data[start : start + 8] = b"\xff" * 8
    with pytest.raises(InputError, match="damaged"):
        read_document("story.pdf", bytes(data))


@pytest.mark.parametrize(("cap", "value"), [("MAX_DOCUMENT_UNPACKED_BYTES", 100), ("MAX_PDF_SECONDS", 0.001)])
def test_caps(monkeypatch, cap, value):
    monkeypatch.setattr(limits, cap, value)
    with pytest.raises(InputError, match="too much time or memory"):
        read(column(LINES))


@pytest.mark.parametrize("producer", [print_with_chromium, export_with_libreoffice])
def test_letters_lost_in_saving_a_pdf_again_never_pass(producer, tmp_path):
    story = ["रस्ता बंद", "मुख्य रस्ता उद्या बंद असल्याने वाहतूक दुसऱ्या बाजूने वळवली जाणार आहे."]  # with no sign to misplace
    subprocess.run(producer(story, 1, tmp_path), cwd=tmp_path, capture_output=True, check=True, timeout=120)
    subprocess.run([program("pdftocairo"), "-pdf", "story.pdf", "again.pdf"], cwd=tmp_path, check=True)
    with (tmp_path / "again.pdf").open("rb") as stream, pytest.raises(InputError, match="Correct"):
        read_article(file=File("again.pdf", stream))
