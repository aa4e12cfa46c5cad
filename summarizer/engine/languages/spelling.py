"""Keys under which the spellings of one word are equal. A key is for matching and is never shown."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping

_INVISIBLE = "\u200b\u200c\u200d\u2060\ufeff\u00ad"
_INDIC_DIGITS = {chr(code): str(unicodedata.digit(chr(code))) for code in range(0x900, 0xE00) if chr(code).isdecimal()}
_EVERY_LANGUAGE = {**_INDIC_DIGITS, ",": "", "।": ".", "’": "'", "_": "-", "‐": "-", "‑": "-"}


def key_maker(respellings: Mapping[str, str]) -> Callable[[str], str]:
    """Build a language's key function from its table of `variant = standard` spellings."""
    table = _EVERY_LANGUAGE | {unicodedata.normalize("NFC", variant): usual for variant, usual in respellings.items()}
    invisible = re.compile(f"[{_INVISIBLE}]")
    variants = _any_of(table)

    def respell(variant: re.Match[str]) -> str:
        return table[variant[0]]

    def key(word: str) -> str:
        visible = word if word.isprintable() else invisible.sub("", word)
        return variants.sub(respell, unicodedata.normalize("NFC", visible).casefold()) or word

    return key


def _any_of(variants: Collection[str]) -> re.Pattern[str]:
    """Match the longest variant. Two sets of letters rule out most places before any variant is tried."""

    def one_of(letters: Iterable[str]) -> str:
        return f"[{re.escape(''.join(sorted(set(letters))))}]"

    sequences = sorted((variant for variant in variants if len(variant) > 1), key=len, reverse=True)
    rests = "|".join(f"{re.escape(sequence[1:])}(?<={re.escape(sequence)})" for sequence in sequences)
    rest = f"(?={one_of(sequence[1] for sequence in sequences)})(?:{rests})|" if sequences else ""
    alone = one_of(variant for variant in variants if len(variant) == 1)
    return re.compile(f"{one_of(variant[0] for variant in variants)}(?:{rest}(?<={alone}))")
