"""A PDF as Word writes one: shaped glyphs, a wrong letter table, and a font whose `cmap` has only the glyphs drawn."""

import math
import textwrap
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
import uharfbuzz
from fontTools.ttLib import TTFont

from tests.formats.makers import pdf_of

_ROWS = 30  # of a page


def noto(script, style="Sans"):
    path = Path(f"/usr/share/fonts/truetype/noto/Noto{style}{script}-Regular.ttf")
    if not path.exists():
        pytest.skip(f"{path.name} is not installed")
    return path


def shaped(path, lines):
    font = uharfbuzz.Font(uharfbuzz.Face(path.read_bytes()))
    for line in lines:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(line)
        buffer.guess_segment_properties()
        uharfbuzz.shape(font, buffer)
        yield list(zip([glyph.codepoint for glyph in buffer.glyph_infos], buffer.glyph_positions, strict=True))


def embedded(path, glyphs, without=()):
    font = TTFont(path)
    for table in font["cmap"].tables:
        table.cmap = {code: name for code, name in table.cmap.items() if font.getGlyphID(name) in glyphs}
    font["post"].formatType = 3.0  # no names for the glyphs
    for tag in without:
        del font[tag]
    font.save(file := BytesIO())
    return file.getvalue()


def word_pdf(path, lines, without=()):
    font, rows = TTFont(path), list(shaped(path, lines))
    em, pages = font["head"].unitsPerEm, [""] * math.ceil(len(rows) / _ROWS)
    for number, row in enumerate(rows):
        x, (page, place_on_page) = 0, divmod(number, _ROWS)
        for glyph, place in row:
            left, y = 50 + (x + place.x_offset) * 12 / em, 700 - 20 * place_on_page + place.y_offset * 12 / em
            pages[page] += f"BT /W 12 Tf {left:.2f} {y:.2f} Td <{glyph:04x}> Tj ET\n"
            x += place.x_advance
    glyphs = {glyph for row in rows for glyph, _ in row}
    widths = " ".join(f"{glyph}[{font['hmtx'][font.getGlyphName(glyph)][0] * 1000 // em}]" for glyph in glyphs)
    # Word pairs the glyphs with the letters in the order of each, which is wrong wherever the two orders differ.
    table = {
        glyph: letter
        for line, row in zip(lines, rows, strict=True)
        for (glyph, _), letter in zip(row, line, strict=False)
    }
    pairs = " ".join(f"<{glyph:04x}> <{ord(letter):04x}>" for glyph, letter in table.items())

    def stream(data):
        return b"<</Length %d>>stream\n%b\nendstream" % (len(data), data)

    first = 4 + 2 * len(pages)  # the number of the first object after the pages
    descendant = (
        f"<</Type/Font/Subtype/CIDFontType2/BaseFont/ABCDEE+Body/CIDToGIDMap/Identity/W[{widths}]"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        "/FontDescriptor<</Type/FontDescriptor/FontName/ABCDEE+Body/Flags 32/FontBBox[0 0 999 999]"
        f"/FontFile2 {first + 1} 0 R>>>>"
    )
    return pdf_of(
        *pages,
        page=f"/Resources<</Font<</W {first} 0 R>>>>",
        more=[
            b"<</Type/Font/Subtype/Type0/BaseFont/ABCDEE+Body/Encoding/Identity-H"
            b"/DescendantFonts[%d 0 R]/ToUnicode %d 0 R>>" % (first + 3, first + 2),
            stream(embedded(path, glyphs, without)),
            stream(f"begincmap {len(table)} beginbfchar {pairs} endbfchar endcmap".encode()),
            descendant.encode(),
        ],
    )


def photograph(script, paragraph):
    page = pypdfium2.PdfDocument(word_pdf(noto(script), textwrap.wrap(paragraph, 60)))[0]
    return page.render(scale=3, crop=(20, 600, 150, 60)).to_pil()


def saved(picture, kind, **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()
