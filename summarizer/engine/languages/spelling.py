"""Keys under which the spellings of one word are equal. A key is for matching and is never shown."""

import re
import unicodedata
from collections.abc import Callable, Mapping

_INVISIBLE = "\u200b\u200c\u200d\u2060\ufeff\u00ad"
_INDIC_DIGITS = {chr(code): str(unicodedata.digit(chr(code))) for code in range(0x900, 0xE00) if chr(code).isdecimal()}
_EVERY_LANGUAGE = {**_INDIC_DIGITS, ",": "", "।": ".", "’": "'", "_": "-", "‐": "-", "‑": "-"}


def key_maker(respellings: Mapping[str, str]) -> Callable[[str], str]:
    """Build a language's key function from its table of `variant = standard` spellings."""
    table = _EVERY_LANGUAGE | {unicodedata.normalize("NFC", variant): usual for variant, usual in respellings.items()}
    invisible = re.compile(f"[{_INVISIBLE}]")
    sequences = sorted((variant for variant in table if len(variant) > 1), key=len, reverse=True)
    letters = "".join(variant for variant in table if len(variant) == 1)
    # One look at a pair of letters spares trying every sequence at every place.
    openings = "".join(f"[{re.escape(''.join(column))}]" for column in list(zip(*sequences, strict=False))[:2])
    either = [f"(?={openings})(?:{'|'.join(map(re.escape, sequences))})"] if sequences else []
    variants = re.compile("|".join([*either, f"[{re.escape(letters)}]"]))

    def respell(variant: re.Match[str]) -> str:
        return table[variant[0]]

    def key(word: str) -> str:
        visible = word if word.isprintable() else invisible.sub("", word)
        return variants.sub(respell, unicodedata.normalize("NFC", visible).casefold()) or word

    return key
