"""Type Unicode Punjabi as a reporter would in a pre-Unicode font."""

import re
import unicodedata

from summarizer.formats.fonts.layouts import LAYOUTS

VOWELS = {"ਆ": "ਅਾ", "ਐ": "ਅੈ", "ਔ": "ਅੌ", "ਇ": "ੲਿ", "ਈ": "ੲੀ", "ਏ": "ੲੇ", "ਉ": "ੳੁ", "ਊ": "ੳੂ"}


def type_in(font, text):
    keys = {unicodedata.normalize("NFD", drawn): key for key, drawn in reversed(LAYOUTS[font].items()) if drawn}
    text = unicodedata.normalize("NFD", text).translate(str.maketrans(VOWELS))
    text = re.sub("([ਕ-ਹੜੲ]਼?(?:੍.)?)ਿ", r"ਿ\1", text)
    return re.sub("|".join(map(re.escape, sorted(keys, key=len, reverse=True))), lambda drawn: keys[drawn[0]], text)
