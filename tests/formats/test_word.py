from io import BytesIO
from xml.sax.saxutils import escape

import docx
import pytest

from summarizer.engine import InputError
from summarizer.formats import limits, read_document
from tests.formats.makers import docx_of, paragraph, run, zipped
from tests.formats.stories import MARATHI, PUNJABI, pasted, summary_of
from tests.formats.typist import type_in


def read(body, styles=""):
    return read_document("story.docx", docx_of(body, styles))


def table(*rows):
    cells = ("".join(f"<w:tc>{cell}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


@pytest.mark.parametrize("story", [PUNJABI, MARATHI], ids=["pa", "mr"])
def test_a_word_file_gives_the_pasted_summary(story):
    document, file = docx.Document(), BytesIO()
    document.sections[0].header.paragraphs[0].text = "Desk copy"
    document.add_heading(story[0])
    for text in ["", *story[1:]]:
        document.add_paragraph(text)
    document.save(file)
    copy = read_document("story.docx", file.getvalue())
    assert (copy.text, copy.notices) == (pasted(story), ())
    assert summary_of(copy.text) == summary_of(pasted(story))
    assert summary_of(copy.text)[0] == ("headline", story[0])


def test_tracked_insertions_are_kept_and_deletions_dropped():
    deleted = "<w:del><w:r><w:delText>ਤੁਰੰਤ </w:delText></w:r></w:del>"
    copy = read(paragraph(run("ਜੱਜ ਨੇ ਰਾਹਤ "), deleted, f"<w:ins>{run('ਨਹੀਂ ')}</w:ins>", run("ਦਿੱਤੀ।")))
    assert copy.text == "ਜੱਜ ਨੇ ਰਾਹਤ ਨਹੀਂ ਦਿੱਤੀ।"  # the judge gave no relief
    assert "tracked changes" in copy.notices[0]


BOX = f"<w:txbxContent>{paragraph(run('box'))}</w:txbxContent>"
A, B, C = (paragraph(run(letter)) for letter in "abc")


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (paragraph("<w:r><w:t>a</w:t><w:br/><w:t>b</w:t><w:tab/><w:t>c</w:t><w:noBreakHyphen/></w:r>"), "a\nb\tc-"),
        (paragraph('<w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr>', run("a")), "a"),
        (paragraph(f"<w:moveFrom>{run('a')}</w:moveFrom>", run("b"), f"<w:moveTo>{run('a')}</w:moveTo>"), "ba"),
        (paragraph(f"<w:ins><w:del>{run('a')}</w:del></w:ins>", run("b")), "b"),
        (paragraph("<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>", run("a ")) + B, "a b"),
        (paragraph(run("a", properties="<w:vanish/>"), run("b", properties='<w:vanish w:val="0"/>')), "b"),
        (paragraph("<w:r><w:instrText>HYPERLINK</w:instrText></w:r>", f"<w:hyperlink>{run('a')}</w:hyperlink>"), "a"),
        (f"<w:sdt><w:sdtContent>{A}</w:sdtContent></w:sdt>", "a"),
        (table([A, B], [C, paragraph()]), "a\tb\n\nc"),
        (table([A + B, table([C])]), "a\n\nb\n\nc"),
        (f"<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>{A}</w:tc></w:tr></w:tbl>{B}", "b"),
        (paragraph(run("a"), f"<w:r><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback></w:r>"), "a\n\nbox"),
        (paragraph(run("=1+1 &lt;b&gt;")), "=1+1 <b>"),
    ],
)
def test_structure(body, text):
    assert read(body).text == text


def test_each_run_goes_by_its_own_font():
    copy = read(
        paragraph(run("i", "AnmolLipi"), run("pMf ivc ", "AnmolLipi"), run("ATM ", "Arial"), run("pzd j?.", "Asees"))
    )
    assert (copy.text, copy.original, copy.font) == ("ਪਿੰਡ ਵਿਚ ATM ਬੰਦ ਹੈ।", "ipMf ivc ATM pzd j?.", "AnmolLipi")


def test_a_font_comes_from_styles_and_defaults_too():
    fonts = '<w:rPr><w:rFonts w:ascii="{}"/></w:rPr>'.format
    styles = (
        f"<w:docDefaults><w:rPrDefault>{fonts('Asees')}</w:rPrDefault></w:docDefaults>"
        f'<w:style w:styleId="Base">{fonts("Satluj")}</w:style>'
        '<w:style w:styleId="Story"><w:basedOn w:val="Base"/></w:style>'
        '<w:style w:styleId="Ring"><w:basedOn w:val="Ring"/></w:style>'
    )
    styled = '<w:pPr><w:pStyle w:val="{}"/></w:pPr>'.format
    body = paragraph(run("xo")) + paragraph(styled("Story"), run("Øð")) + paragraph(styled("Ring"), run("xo"))
    assert read(body, styles).text == "ਘਰ\n\nਘਰ\n\nਘਰ"  # house


def test_a_complex_script_run_does_not_take_the_latin_font():
    assert read(paragraph(run("ਪਿੰਡ ", "Asees", "<w:cs/>"), run("ATM", "Asees", "<w:cs/>"))).text == "ਪਿੰਡ ATM"
    assert read(paragraph(run("xo", properties='<w:rFonts w:cs="Asees"/><w:cs/>'))).text == "ਘਰ"


def test_a_style_can_hide_text():
    styled = '<w:rStyle w:val="Note"/>'
    body = paragraph(run("a", properties=styled), run("b", properties=styled + '<w:vanish w:val="0"/>'))
    assert read(body, '<w:style w:styleId="Note"><w:rPr><w:vanish/></w:rPr></w:style>').text == "b"


def test_a_key_from_insert_symbol_is_a_letter():
    symbol = '<w:r><w:sym w:font="{}" w:char="{}"/></w:r>'.format
    keys = symbol("Wingdings", "F0A7"), symbol("Satluj", "F0D8"), run("ð", "Satluj"), symbol("Arial", "2026")
    assert read(paragraph(*keys)).text == "ਘਰ…"


def test_unicode_under_a_legacy_font_s_name_stays():
    copy = read(paragraph(run("ਡਾ. ਸਿੰਘ ਆਏ?", "Asees")))
    assert (copy.text, copy.font) == ("ਡਾ. ਸਿੰਘ ਆਏ?", None)


def test_unicode_punctuation_in_a_run_of_its_own_stays():
    copy = read(paragraph(run("ਡਾ", "Asees"), run(". ", "Asees"), run("ਸਿੰਘ ਆਏ", "Asees"), run("?", "Asees")))
    assert (copy.text, copy.font) == ("ਡਾ. ਸਿੰਘ ਆਏ?", None)


def test_keys_under_another_font_s_name_are_still_recognised():
    body = "".join(paragraph(run(escape(type_in("Joy", text)), "Calibri")) for text in PUNJABI)
    assert read(body).text == pasted(PUNJABI)


def test_legacy_devanagari_is_named():
    copy = read(paragraph(run("ÖæçÚUàæ", "Chanakya")) + paragraph(run(MARATHI[1])))
    assert copy.damaged
    assert "Chanakya" in copy.notices[0]


def test_entities_are_not_expanded(tmp_path):
    (secret := tmp_path / "secret.txt").write_text("secret")
    xml = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{secret.as_uri()}">]><d><p><r><t>a &e;</t></r></p></d>'
    with pytest.raises(InputError, match="damaged"):
        read_document("story.docx", zipped({"word/document.xml": xml}))


def test_endless_formatting_is_refused():
    with pytest.raises(InputError, match="too much formatting"):
        read("<w:p/>" * limits.MAX_WORD_TAGS)


def test_too_much_text_is_refused_before_the_runs_are_read():
    with pytest.raises(InputError, match="1,000,000"):
        read("<w:altChunk/>" + paragraph(run("a" * 1_000_001)))
