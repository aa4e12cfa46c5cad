"""Type Unicode text as a reporter would in a pre-Unicode font."""

import re
import unicodedata

from summarizer.formats.drawn_order import LEFT, REPH
from summarizer.formats.fonts.layouts import LAYOUTS, SCRIPTS

GURMUKHI_FONTS, DEVANAGARI_FONTS = ([f for f in SCRIPTS if SCRIPTS[f] == name] for name in ("Gurmukhi", "Devanagari"))
VOWELS = {"ਆ": "ਅਾ", "ਐ": "ਅੈ", "ਔ": "ਅੌ", "ਇ": "ੲਿ", "ਈ": "ੲੀ", "ਏ": "ੲੇ", "ਉ": "ੳੁ", "ਊ": "ੳੂ"}
VOWELS |= {"आ": "अा", "ओ": "अाे", "औ": "अाै", "ऑ": "अाॅ", "ऐ": "एे", "ई": f"इ{REPH}", "ो": "ाे", "ौ": "ाै", "ॉ": "ाॅ"}
CLUSTER = "[क-ह]़?(?:्[क-ह]़?)*"


def type_in(font, text):
    keys = {unicodedata.normalize("NFD", drawn): key for key, drawn in reversed(LAYOUTS[font].items()) if drawn}
    text = unicodedata.normalize("NFD", text.replace("र्\u200d", "ऱ्")).translate(str.maketrans(VOWELS))
    text = re.sub("([ਕ-ਹੜੲ]਼?(?:੍.)?)ਿ", r"ਿ\1", text)
    if font in DEVANAGARI_FONTS:
        text = re.sub(f"(?<!्)र्({CLUSTER}[ा-ौ]*)", rf"\1{REPH}", text)
        text = re.sub(f"({CLUSTER})ि", rf"{LEFT}ि\1", text)
        halves = {drawn[:-1]: key + keys["ा"] for drawn, key in keys.items() if drawn[1:].endswith("्")}
        keys = halves | keys
        keys |= {f"{whole}्र": key + keys["्र"] for whole, key in keys.items() if len(whole) == 1} | keys
    return re.sub("|".join(map(re.escape, sorted(keys, key=len, reverse=True))), lambda drawn: keys[drawn[0]], text)
