"""Pre-Unicode fonts, which draw Gurmukhi or Devanagari letters in the places of Latin ones."""

from summarizer.formats.fonts.conversion import convert
from summarizer.formats.fonts.layouts import LEGACY_FONTS, font_of_typeface, refuse_unknown_font
from summarizer.formats.fonts.recognition import INDIC_LETTER, convert_recognised

__all__ = ["INDIC_LETTER", "LEGACY_FONTS", "convert", "convert_recognised", "font_of_typeface", "refuse_unknown_font"]
