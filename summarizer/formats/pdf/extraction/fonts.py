"""A PDF's fonts, and the letters that their shapes stand for."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFResourceManager
from pdfminer.pdftypes import PDFStream, dict_value, resolve1

_INDIC = re.compile("[\u0900-\u0d7f]")
_PLAIN = re.compile(f"\ufdd0?{_INDIC.pattern}")
_OUT_OF_ORDER = re.compile("[\ufdd0\ufdd1]")  # the marks of `glyphs`
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")  # a glyph's number, given for want of its letters
_LOST = "\ufffd"
_FIRST_SYMBOL_KEY, _SYMBOL_WIDTH = 0xF000, 0.55  # as in `formats.figures`, and of most of its signs
_TABLE_OF_CONTENTS = 1024  # bytes at the start of a font file


class Shape(NamedTuple):
    letters: str
    width: float
    bold: bool
    typeface: str
    is_from_font: bool  # and so in the order of drawing
    is_ligature: bool  # of Indic letters, on the word of the PDF's table alone


class Fonts(PDFResourceManager):
    def __init__(self) -> None:
        super().__init__()
        self._specs: dict[PDFFont, Mapping[str, object]] = {}
        self.shape = lru_cache(50_000)(self._shape)
        self._is_misstated = lru_cache(None)(self._contradicts_itself)

    def get_font(self, objid: object, spec: Mapping[str, object]) -> PDFFont:
        font = super().get_font(objid, spec)
        self._specs.setdefault(font, spec)  # a composite font calls this for its descendant first
        return font

    def _shape(self, font: PDFFont, cid: int) -> Shape:
        if font.fontname == "Symbol" and not font.is_multibyte() and "ToUnicode" not in self._specs[font]:
            # pdfminer gives this standard font the keys and widths of a Latin one.
            return Shape(chr(_FIRST_SYMBOL_KEY + cid), _SYMBOL_WIDTH, False, "Symbol", False, False)
        letters = stated = _stated(font, cid)
        by_glyph = self._letters_of_glyphs(font) if font.is_multibyte() else {}
        if by_glyph:
            found = by_glyph.get(self._glyph(font, cid))
            if self._is_misstated(font):
                letters = found if found is not None else _LOST if _INDIC.search(stated) else stated
            elif found and (stated == _LOST or _OUT_OF_ORDER.search(found)):
                letters = found
        typeface = str(font.fontname).rpartition("+")[2]  # a subset's name has a tag in front
        is_ligature = len(_INDIC.findall(stated)) > 1 and not by_glyph
        return Shape(letters, font.char_width(cid), "Bold" in typeface, typeface, letters != stated, is_ligature)

    def _contradicts_itself(self, font: PDFFont) -> bool:
        """Whether the PDF's letter table disagrees with the font about a plain letter. Chromium's never does."""
        by_glyph = self._letters_of_glyphs(font)
        pairs = (
            (stated, by_glyph.get(self._glyph(font, cid), ""))
            for cid, stated in getattr(getattr(font, "unicode_map", None), "cid2unichr", {}).items()
        )
        return any(
            _INDIC.match(stated) and _PLAIN.fullmatch(found) and found[-1] not in stated for stated, found in pairs
        )

    def _letters_of_glyphs(self, font: PDFFont) -> dict[int, str]:
        descriptor = dict_value(self._specs[font].get("FontDescriptor", {}))
        program = resolve1(descriptor.get("FontFile2"))
        return _read_program(program) if isinstance(program, PDFStream) else {}

    def _glyph(self, font: PDFFont, cid: int) -> int:
        table = resolve1(self._specs[font].get("CIDToGIDMap"))
        return int.from_bytes(table.get_data()[2 * cid : 2 * cid + 2]) if isinstance(table, PDFStream) else cid


def _stated(font: PDFFont, cid: int) -> str:
    try:
        return _CONTROL.sub(_LOST, font.to_unichr(cid)) or _LOST
    except PDFUnicodeNotDefined:
        return _LOST


@lru_cache(100)
def _read_program(program: PDFStream) -> dict[int, str]:
    if b"GSUB" not in program.get_data()[:_TABLE_OF_CONTENTS]:
        return {}
    from .glyphs import letters_of_glyphs  # fontTools is slow to import, and most PDFs have no use for it

    try:
        return letters_of_glyphs(program.get_data())
    except MemoryError:
        raise
    except Exception:  # fontTools raises errors of any kind on a broken font. The PDF's own table is then judged.
        return {}
