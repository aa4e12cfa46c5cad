"""From keys, typed in the order that the shapes are drawn, to Unicode in the order that they are spoken."""

import re
import unicodedata

from summarizer.engine.languages.detection import bits_in_script
from summarizer.formats.drawn_order import LEFT, REPH, in_spoken_order
from summarizer.formats.fonts.devanagari import KRUTI_DEV
from summarizer.formats.fonts.layouts import LAYOUTS, SCRIPTS

_TABLES = {
    font: str.maketrans({key: drawn.replace("ਿ", LEFT + "ਿ") for key, drawn in layout.items()})
    for font, layout in LAYOUTS.items()
}
# Punjabi keyboards type a letter with a dot as one character.
_DOTTED = {f"{plain}਼": dotted for plain, dotted in zip("ਸਖਗਜਫਲ", "\u0a36\u0a59\u0a5a\u0a5b\u0a5e\u0a33", strict=True)}
_PAIRS = {"।।": "॥", "र\u093c": "ऱ", **_DOTTED}
_PAIR = re.compile("|".join(_PAIRS))

_WITH_CURLY_QUOTE = re.compile(r"(?<!\S)[^\s‘’“”]{0,30}[‘’“”]\S{0,30}")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")

_DEVANAGARI_RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        # A half letter and a stem are the whole letter.
        ("्(़|्र|)ा", r"\1"),
        ("्(़|्र|)ो", r"\1े"),
        ("्(़|्र|)ौ", r"\1ै"),
        ("्(़|्र|)ॉ", r"\1ॅ"),
        ("््", "्"),
        # Marathi typists make the half r of होणाऱ्या (that will be) with a dash.
        ("(?<=[अ-ौ])-(?=या)", "ऱ्"),
        # The colon and the visarga share a key. Only a few endings take the visarga.
        (r"(?<![अ-ौ])ः|(?<![तनशयमःधुप])ः(?![अ-ह])", ":"),
    ]
]
_SHIVAJI_RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        # Its hyphen, slash and comma are letters' signs, which typists also use for what they are on the keyboard.
        (f"(?<![अ-्]){REPH}", "-"),
        ("(?<![अ-्])्र", "/"),
        ("(?<![कखगजडढफ])़(?!्)|(?<![डढ])़(?![अ-्])", ","),
        (r"(?<=\d)त्(?![अ-्])", "%"),
    ]
]


def convert(keys: str, font: str) -> str:
    if LAYOUTS[font] is KRUTI_DEV:
        keys = _WITH_CURLY_QUOTE.sub(lambda word: _straightened(word[0], font), keys)
    return _convert(keys, font)


def _straightened(word: str, font: str) -> str:
    """A curly quote draws one of श and ष, but a program may have curled the key of the other. The word decides."""
    readings = (word, word.translate(_STRAIGHT))
    return min(readings, key=lambda keys: bits_in_script(_convert(keys, font).strip(".,।?"), SCRIPTS[font]))


def _convert(keys: str, font: str) -> str:
    text = unicodedata.normalize("NFC", keys).translate(_TABLES[font])  # an accented letter is one key
    if SCRIPTS[font] == "Devanagari":
        for pattern, replacement in _DEVANAGARI_RULES + _SHIVAJI_RULES * (font == "Shivaji"):
            text = pattern.sub(replacement, text)
    return _PAIR.sub(lambda pair: _PAIRS[pair[0]], in_spoken_order(text))
