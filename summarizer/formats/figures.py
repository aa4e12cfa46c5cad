"""Formatting that is part of a figure, put into plain text: 10⁶, 1/3, 20×30. Word files and web pages share it."""

import re

from summarizer.engine.messages import Message

# Stands where something was taken out or set apart. `close_gaps` keeps the digits on its two sides from fusing.
GAP = "\0"

_RAISED = dict(zip("0123456789+-−–=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿ", strict=True))
_LOWERED = dict(zip("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎", strict=True))
_POWER = re.compile(r"[-−+]?[A-Za-zα-ω]|(?=\S*\d)\S++")
_GAP_IN_FIGURE = re.compile(rf"(?<=\d){GAP}+(?=[\d(]|[⁰¹²³⁴-⁹]+√)|(?<=/\d){GAP}+(?=[A-Za-zα-ω])")  # 1/3 x is not 1/3x
_ONE_TERM = re.compile(r"(?![\d.]++[A-Za-zα-ω])[^\s+−×÷*/=±·-]*|\([^()]*\)")
_SPACED_OPERATOR = re.compile(" ?([+−×/=-]) ?")
_DIGITS_AND_POINTS = re.compile(r"[\d.,]*")

# Adobe's Symbol encoding. A space stands for each piece of a tall bracket or arrow.
_SYMBOL = dict(
    zip(
        map(chr, [*range(0x20, 0x7F), *range(0xA0, 0xF3)]),
        " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼"
        "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…  ↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑           ⟩∫",
        strict=True,
    )
) | {"\xa0": " "}  # in typed text this is a no-break space, and not the euro
_WINGDINGS = {"ß": "←", "à": "→", "á": "↑", "â": "↓", "û": "✗", "ü": "✓", " ": " "}
_PICTURE_FONTS = ("wingdings", "webdings", "zapf dingbats", "zapfdingbats", "mt extra", "marlett")
FIRST_SYMBOL_KEY = 0xF000  # Windows adds this to the keys of a font that is not Unicode
PRIVATE_KEY = re.compile("[\uf000-\uf0ff]")


def struck_out_notice() -> Message:
    return Message("Text that is struck out was left out.")


def in_place_of(left_out: str) -> str:
    """Digits close up over a digit that was taken out, but not over a word: 20 ~~to~~ 30 is not 2030."""
    return "" if _DIGITS_AND_POINTS.fullmatch(left_out) else GAP


def shifted(text: str, shift: int) -> str:
    """`shift` is 1 above the line, -1 below it, and 0 on it."""
    return raised(text) if shift > 0 else lowered(text) if shift else text


def raised(text: str) -> str:
    if text.strip() == "o":
        return text.replace("o", "°")
    return _shifted(text, _RAISED, "^")


def lowered(text: str) -> str:
    return _shifted(text, _LOWERED, "_")


def fraction(above: str, below: str) -> str:
    return f"{GAP}{term(above)}/{term(below)}{GAP}"


def stacked(above: str, below: str) -> str:
    """A fraction with no bar, as in "5 choose 2"."""
    return f"{GAP}{above}, {below}{GAP}"


def root(radicand: str, degree: str = "") -> str:
    return f"{GAP}{raised(degree)}√{term(radicand)}{GAP}"


def base(text: str) -> str:
    """What a power stands on, as drawn: brackets would change 1.5×10³. Only a fraction or a root needs them."""
    return term(text) if text.endswith(GAP) else close_gaps(text).strip()


def term(text: str) -> str:
    """In brackets, if it has several parts."""
    text = close_gaps(text).strip()
    return text if _ONE_TERM.fullmatch(text) else f"({text})"


def close_gaps(text: str) -> str:
    return _GAP_IN_FIGURE.sub(" ", text).replace(GAP, "") if GAP in text else text


def is_symbol_font(typeface: str) -> bool:
    name = typeface.lower()
    return name in ("symbol", "symbolmt", "symbol mt") or name.startswith((*_PICTURE_FONTS, "rupee"))


def plain_keys(text: str, encoding: str = "latin-1") -> str:
    return PRIVATE_KEY.sub(lambda key: bytes([ord(key[0]) - FIRST_SYMBOL_KEY]).decode(encoding, "replace"), text)


def from_symbol_font(keys: str, typeface: str) -> str:
    """What such a font draws for its keys, with a gap for each picture that has no letter."""
    name, keys = typeface.lower(), plain_keys(keys)
    if name.startswith("rupee"):  # Rupee Foradian, which drew the sign before Unicode had it
        return keys.replace("`", "₹")
    if name.startswith("symbol"):
        return "".join(_SYMBOL.get(key, key) for key in keys)
    known = _WINGDINGS if name == "wingdings" else {" ": " "}
    return "".join(known.get(key, GAP) if key <= "ÿ" else key for key in keys)


def _shifted(text: str, small: dict[str, str], mark: str) -> str:
    core = close_gaps(text).strip()
    plain = "".join(str(int(letter)) if letter.isdecimal() else letter for letter in core)  # ६ has no raised form
    if all(letter in small or letter == " " for letter in plain):
        written = "".join(small.get(letter, letter) for letter in plain)
    elif _POWER.fullmatch(power := _SPACED_OPERATOR.sub(r"\1", core)):
        written = f"{mark}({power})" if len(power) > 1 else f"{mark}{power}{GAP}"
    else:  # the "th" of 4th, a mark such as ™, or words that were only meant to be small
        written = f"{GAP}{core}{GAP}"
    return text[: len(text) - len(text.lstrip())] + written + text[len(text.rstrip()) :] if core else text
