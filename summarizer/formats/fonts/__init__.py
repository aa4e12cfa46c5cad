"""Pre-Unicode Gurmukhi fonts, which draw Punjabi letters in the places of Latin ones."""

from summarizer.formats.fonts.conversion import convert
from summarizer.formats.fonts.layouts import LEGACY_FONTS, font_of_typeface
from summarizer.formats.fonts.recognition import convert_lines, convert_recognised

__all__ = ["LEGACY_FONTS", "convert", "convert_lines", "convert_recognised", "font_of_typeface"]
