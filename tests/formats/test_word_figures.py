"""A Word file's formatting never changes a figure, and what is left out is said."""

import pytest

from summarizer.formats import read_document
from tests.formats.makers import docx_of, paragraph, run

UP, DOWN = (f'<w:vertAlign w:val="{place}script"/>' for place in ("super", "sub"))
WHITE, BLUE = '<w:color w:val="FFFFFF"/>', '<w:shd w:val="clear" w:fill="1F3864"/>'
STYLES = (
    f'<w:style w:styleId="Band"><w:pPr>{BLUE}</w:pPr></w:style>'
    '<w:style w:styleId="Banner"><w:basedOn w:val="Band"/></w:style>'
    f'<w:style w:styleId="Grid"><w:tblStylePr><w:tcPr>{BLUE}</w:tcPr></w:tblStylePr></w:style>'
    f'<w:style w:styleId="Up"><w:rPr>{UP}</w:rPr></w:style>'
    '<w:style w:styleId="Cut"><w:rPr><w:strike/></w:rPr></w:style>'
    '<w:style w:styleId="High"><w:rPr><w:position w:val="8"/></w:rPr></w:style>'
    '<w:style w:styleId="a3"><w:name w:val="Placeholder Text"/></w:style>'
    '<w:style w:styleId="a4"><w:name w:val="toc 1"/></w:style>'
    '<w:style w:styleId="a1"><w:name w:val="heading 1"/></w:style>'
    '<w:style w:styleId="a2"><w:name w:val="caption"/></w:style>'
)


def read(body):
    return read_document("story.docx", docx_of(body, STYLES))


def line(*parts):
    return read(paragraph(*(part if part.startswith("<") else run(part) for part in parts)))


def formatted(text, properties):
    return run(text, properties=properties)


def symbol(font, code):
    return f'<w:r><w:sym w:font="{font}" w:char="{code}"/></w:r>'


def field(*instruction, data=""):
    pieces = "".join(f"<w:r><w:instrText>{piece}</w:instrText></w:r>" for piece in instruction)
    start = f'<w:r><w:fldChar w:fldCharType="begin">{data}</w:fldChar></w:r>'
    return f'{start}{pieces}<w:r><w:fldChar w:fldCharType="end"/></w:r>'


def maths(tag, settings="", **parts):
    inner = (
        f"<m:{name}>{part if part.startswith('<') else f'<m:r><m:t>{part}</m:t></m:r>'}</m:{name}>"
        for name, part in parts.items()
    )
    return f"<m:{tag}><m:{tag}Pr>{settings}</m:{tag}Pr>{''.join(inner)}</m:{tag}>"


def equation(inner):
    return f"<m:oMath>{inner}</m:oMath>"


def with_result(instruction, result):
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end"))
    return f"{begin}{instruction}{separate}{result}{end}"


THIRD = maths("f", num="1", den="3")
DELETED = "<m:ctrlPr><w:del/></m:ctrlPr>"
MENU = '<w:ffData><w:ddList><w:result w:val="1"/><w:listEntry w:val="5"/><w:listEntry w:val="8"/></w:ddList></w:ffData>'


@pytest.mark.parametrize(
    ("parts", "text"),
    [
        (["10", formatted("6", UP)], "10⁶"),
        (["10", formatted("-", UP), formatted("12 ", UP), "m"], "10⁻¹² m"),
        (["१०", formatted("६", UP)], "१०⁶"),
        (["10", formatted("2.5", UP), " m"], "10^(2.5) m"),
        (["10", formatted("3", '<w:rStyle w:val="Up"/>')], "10³"),
        (["10", formatted("3", '<w:position w:val="6"/>')], "10³"),
        (["10", formatted("3", '<w:position w:val="1"/>')], "103"),
        (["PM", formatted("10", DOWN), " and CO", formatted("2", DOWN)], "PM₁₀ and CO₂"),
        (["4", formatted("th", UP), " and 10", formatted("ਵੀਂ", UP)], "4th and 10ਵੀਂ"),
        (["42", formatted("o", UP), "C"], "42°C"),
        ([formatted("Room 12", UP)], "Room 12"),
        (["20", symbol("Symbol", "F0B4"), "30 at ", symbol("Symbol", "F02D"), "12"], "20×30 at −12"),
        (["20", symbol("Symbol", "00B1"), "3"], "20±3"),
        (["5 ", run("m", "Symbol"), "g at 42", run("\uf0b0", "Symbol")], "5 µg at 42°"),
        ([run("`", "Rupee Foradian"), "500"], "₹500"),
        (["20", run("à", "Wingdings"), "30"], "20→30"),
        (["20", "<w:r><w:drawing/></w:r>", "30"], "20 30"),
        (["20", "<w:r><w:drawing><w:anchor/></w:drawing></w:r>", "30"], "2030"),
        (["2", equation(THIRD), " cups"], "2 1/3 cups"),
        ([equation(f"<m:r><m:t>2</m:t></m:r>{THIRD}")], "2 1/3"),
        ([equation(maths("f", num="1+2", den=THIRD))], "(1+2)/(1/3)"),
        ([equation(maths("sSup", e="10", sup="6"))], "10⁶"),
        ([equation(maths("sSup", e=maths("d", e="1+2"), sup="2"))], "(1+2)²"),
        ([equation(maths("sSub", e="5", sub="2"))], "5₂"),
        ([equation(maths("rad", deg="3", e="27"))], "³√27"),
        ([equation(maths("d", '<m:begChr m:val="|"/><m:endChr m:val="|"/>', e="-4"))], "|-4|"),
        ([equation(maths("nary", '<m:chr m:val="∑"/>', sub="1", sup="9", e="2"))], "∑₁⁹ 2"),
        (["2", field("EQ \\f(1,", "3)"), " cups"], "2 1/3 cups"),
        (["20", field('SYMBOL 180 \\f "Symbol" \\s 12'), "30"], "20×30"),
        (["20", '<w:fldSimple w:instr="SYMBOL 180 \\f &quot;Symbol&quot;"/>', "30"], "20×30"),
        (["20", field("SYMBOL 0xB4 \\f Symbol \\s 12"), "30"], "20×30"),
        (["20", field('SYMBOL 150 \\f "Arial"'), "30"], "20–30"),
        (["20", with_result("<w:r><w:instrText>SYMBOL 215</w:instrText></w:r>", run("×")), "30"], "20×30"),
        ([equation(maths("sSup", e="1.5×10", sup="3"))], "1.5×10³"),
        ([equation(maths("sSup", e="m/s", sup="2"))], "m/s²"),
        ([equation(maths("sSup", e=THIRD, sup="2"))], "(1/3)²"),
        (["2", equation(maths("rad", deg="3", e="8"))], "2 ³√8"),
        (["Class ", field("FORMDROPDOWN", data=MENU)], "Class 8"),
        ([f"<w:r><w:ruby><w:rt>{run('9')}</w:rt><w:rubyBase>{run('40')}</w:rubyBase></w:ruby></w:r>"], "40"),
        (["5", formatted("0", '<w:strike w:val="0"/>')], "50"),
        (["10", formatted("3", '<w:rStyle w:val="High"/>')], "10³"),
        (["10", formatted("3", '<w:position w:val="3.5pt"/>')], "10³"),
        (["2", formatted("k + 1", UP)], "2^(k+1)"),
        (["5 ", formatted("\uf06d", '<w:rFonts w:ascii="Arial" w:hAnsi="Symbol" w:cs="Mangal"/><w:cs/>'), "g"], "5 µg"),
        ([equation(f"{THIRD}<m:r><m:t>x</m:t></m:r>")], "1/3 x"),
        ([equation(maths("f", num="1", den="2x"))], "1/(2x)"),
        ([equation(f"<m:r><m:t>10</m:t></m:r><m:r><w:rPr>{UP}</w:rPr><m:t>6</m:t></m:r>")], "10⁶"),
        ([equation(f"<m:r><m:t>20</m:t></m:r>{symbol('Symbol', 'F0B4')}<m:r><m:t>30</m:t></m:r>")], "20×30"),
        (["5", field("FORMCHECKBOX", data="<w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData>"), "8"], "5☒8"),
        ([with_result(with_result("", run("50")), with_result("", run("15")))], "15"),
        (["5", f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>{run('Choose.')}</w:sdt>", "8"], "5 8"),
        (["Pune", formatted("Click here.", '<w:rStyle w:val="a3"/>')], "Pune"),
    ],
)
def test_a_figure_reads_as_it_is_drawn(parts, text):
    copy = line(*parts)
    assert (copy.text, copy.notices) == (text, ())


@pytest.mark.parametrize(
    ("parts", "text", "notice"),
    [
        ([formatted("50", "<w:strike/>"), "15"], "15", "struck out"),
        ([formatted("50", "<w:dstrike/>"), "15"], "15", "struck out"),
        ([formatted("50", '<w:rStyle w:val="Cut"/>'), "15"], "15", "struck out"),
        (["15", formatted("00", WHITE)], "15", "white"),
        (["15", formatted("00", f'{WHITE}<w:shd w:val="clear" w:fill="auto"/>')], "15", "white"),
        (["Rain", formatted(" never ", WHITE), "fell."], "Rain fell.", "white"),
        (["20", formatted("xx", WHITE), "30"], "20 30", "white"),
        (["20", formatted(" to ", "<w:strike/>"), "30"], "20 30", "struck out"),
        (["2", formatted("5", "<w:strike/>"), "00"], "200", "struck out"),
        (["20", "<w:r><w:rPr><w:strike/></w:rPr><w:noBreakHyphen/></w:r>", "30"], "20 30", "struck out"),
        ([equation(maths("borderBox", "<m:strikeH/>", e="50")), "15"], "15", "struck out"),
        ([equation("<m:r><w:rPr><w:strike/></w:rPr><m:t>50</m:t></m:r>"), "15"], "15", "struck out"),
        (["2", equation(maths("f", DELETED, num="<w:del/>", den="<w:del/>")), "5"], "2 5", "tracked"),
        ([equation(maths("rad", DELETED, e="<w:del/>")), "49"], "49", "tracked"),
        (["In 2020", '<w:r><w:footnoteReference w:id="2"/></w:r>', "."], "In 2020.", "footnotes"),
        (["20", '<w:r><w:endnoteReference w:customMarkFollows="1"/><w:t>7</w:t></w:r>'], "20", "endnotes"),
        (["20", symbol("Webdings", "F034"), "30"], "20 30", "Webdings"),
        (["20", symbol("Unheard Of", "F034"), "30"], "20 30", "Unheard Of"),
        (["20", "<w:r><w:object/></w:r>", "30"], "20 30", "equation"),
        (["20", field("EQ \\r(3,27)"), "30"], "20 30", "equation"),
    ],
)
def test_what_is_left_out_is_said(parts, text, notice):
    copy = line(*parts)
    assert (copy.text, [notice in said for said in copy.notices]) == (text, [True])


@pytest.mark.parametrize(("cap", "rest"), [("ਪਿੰ", "ਡ ਡੁੱਬਿਆ।"), ("4", "00 acres sank.")])
def test_a_drop_cap_joins_its_word(cap, rest):
    frame = '<w:pPr><w:framePr w:dropCap="drop" w:lines="3"/></w:pPr>'
    assert read(paragraph(frame, formatted(cap, '<w:position w:val="-9"/>')) + paragraph(run(rest))).text == cap + rest


def test_a_form_gives_what_was_filled_in_and_no_prompt():
    control = "<w:sdt><w:sdtPr>{}</w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>".format
    unfilled = control("<w:showingPlcHdr/>", run("Choose a date."))
    body = control("<w:showingPlcHdr/>", paragraph(run("Click here."))) + paragraph(control("", run("Pune")), unfilled)
    assert read(body).text == "Pune"


def test_a_legacy_font_may_store_its_keys_as_private_characters():
    assert line(run("\uf069\uf076\uf063\uf020", "AnmolLipi"), symbol("AnmolLipi", "F083")).text == "ਵਿਚ ਨੂੰ"


def row(*cells, settings=""):
    first, *others = (paragraph(run(text)) for text in cells)
    return f"<w:tr><w:tc><w:tcPr>{settings}</w:tcPr>{'</w:tc><w:tc>'.join([first, *others])}</w:tc></w:tr>"


@pytest.mark.parametrize(
    "body",
    [
        paragraph(formatted("15", WHITE + BLUE)),
        paragraph(formatted("15", f'{WHITE}<w:highlight w:val="black"/>')),
        paragraph(formatted("15", f'{WHITE}<w:shd w:val="solid" w:color="000000" w:fill="auto"/>')),
        paragraph(f"<w:pPr>{BLUE}</w:pPr>", formatted("15", WHITE)),
        paragraph('<w:pPr><w:pStyle w:val="Banner"/></w:pPr>', formatted("15", WHITE)),
        f"<w:tbl><w:tr><w:tc><w:tcPr>{BLUE}</w:tcPr>{paragraph(formatted('15', WHITE))}</w:tc></w:tr></w:tbl>",
        '<w:tbl><w:tblPr><w:tblStyle w:val="Grid"/></w:tblPr>'
        f"<w:tr><w:tc>{paragraph(formatted('15', WHITE))}</w:tc></w:tr></w:tbl>",
        paragraph(f"<w:r><w:pict><w:txbxContent>{paragraph(formatted('15', WHITE))}</w:txbxContent></w:pict></w:r>"),
        paragraph('<w:r><w:drawing><w:anchor behindDoc="1"/></w:drawing></w:r>', formatted("15", WHITE)),
        '<w:background w:color="000000"/>' + paragraph(formatted("15", WHITE)),
    ],
    ids=["run", "highlight", "pattern", "paragraph", "style", "cell", "table", "box", "picture", "page"],
)
def test_white_text_on_a_colour_is_read(body):
    copy = read(body)
    assert (copy.text, copy.notices) == ("15", ())


def test_a_white_space_still_parts_two_words():
    copy = line("Rain", formatted(" ", WHITE), "fell.")
    assert (copy.text, copy.notices) == ("Rain fell.", ())


def test_a_deleted_cell_is_not_read():
    assert read(f"<w:tbl>{row('50', '15', settings='<w:cellDel/>')}</w:tbl>").text == "15"


def test_a_row_of_data_is_a_table_and_a_numbered_paragraph_is_not():
    copy = read(f"<w:tbl>{row('1.', 'Pune', '1,200')}{row('2.', 'Rain fell on the city.')}</w:tbl>")
    assert [(copy.text[start:end], role) for (start, end), role in copy.roles] == [("1.\tPune\t1,200", "table")]


def test_a_table_of_contents_is_a_table():
    copy = read(paragraph('<w:pPr><w:pStyle w:val="a4"/></w:pPr>', run("Rain fell. 3")) + paragraph(run("Rain fell.")))
    assert copy.roles == (((0, 12), "table"),)


def test_styles_say_what_a_paragraph_is():
    lines = [("a1", "Rain fell."), ("a2", "A wet road."), ("", "It began at noon."), ("a1", "Wind too."), ("a1", "End")]
    copy = read("".join(paragraph(f'<w:pPr><w:pStyle w:val="{name}"/></w:pPr>', run(text)) for name, text in lines))
    roles = [(copy.text[start:end], role) for (start, end), role in copy.roles]
    assert roles == [("Rain fell.", "headline"), ("A wet road.", "caption"), ("Wind too.", "subheading")]
