"""Tell which font, if any, a text was typed in: the one whose conversion reads best, if that beats English."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from summarizer.engine.screening.unreadable import looks_like_keys, reads_as_english
from summarizer.formats.fonts.conversion import convert
from summarizer.formats.fonts.evidence import english_bits, evidence, is_address
from summarizer.formats.fonts.layouts import LEGACY_FONTS, SCRIPTS

_LETTERS = "\u0904-\u0963\u0972-\u0dff"  # not the danda, which is typed among keys too
INDIC_LETTER = re.compile(f"[{_LETTERS}]")
_OF_SCRIPT = {"Gurmukhi": re.compile("[\u0a00-\u0a7f]"), "Devanagari": re.compile("[\u0900-\u0963]")}
_MAY_BE_KEY = re.compile("[a-z¡-ÿ]")
_WORD = re.compile(r"\S+")
_WORDS_AMONG_UNICODE = re.compile(rf"(?<!\S)[^\s{_LETTERS}]++(?!\S)(?: [^\s{_LETTERS}]++(?!\S))*+")
_ACRONYM = r"[A-Z][A-Z0-9]+s?(?:[-/][A-Z0-9]+)*|(?:[A-Z]\.){1,5}[A-Z][a-z]{0,3}"  # BJP-RSS, COVID-19, B.Ed
_ENGLISH_WORD = re.compile(rf"([^A-Za-z]?)({_ACRONYM}|[A-Za-z]{{3,}})([^A-Za-z0-9]{{0,2}})")
# Figures that were typed in an English font: 1,500, 10:30, 24x7, 5G and G20, each perhaps with a per cent sign.
_FIGURE = re.compile(r"([^\w]?)([0-9]+[A-Z](?![A-Za-z])|[0-9]+(?:[.,:/x-][0-9]+)*|[A-Z][0-9]+)(%?)([^0-9]*)")
_NOT_IN_FIGURE = re.compile(f"[{_LETTERS}]|।[0-9]")
_SAMPLE_LINES, _SAMPLE_WORDS = 60, 40
_FULL_LINE = 8  # words: enough to judge a line by itself
_MOST_JUDGED = 2000  # lines, or stretches of Latin letters in Unicode lines, that are tried in every font

# Bits a key: the most that a sound conversion takes, and the most that English does.
_FLUENT, _UNLIKE_ENGLISH = 4.0, 3.6
# Bits by which a conversion must beat English, or another font.
_FOR_TEXT, _FOR_OTHER_FONT, _FOR_ASIDE, _FOR_NOTICE = 30, 25, 40, 22
# And by which English must beat it, to be kept among keys.
_FOR_ENGLISH_LINE, _FOR_ENGLISH_WORD, _FOR_ACRONYM = 6, 14, 5


class Recognised(NamedTuple):
    text: str
    font: str | None
    unread: str | None = None  # words that look like keys, and were left as they are


def convert_recognised(text: str, chosen: str | None = None) -> Recognised:
    """Convert what was typed in a pre-Unicode font, which the editor may have `chosen`. Other text stays as it is."""
    if not chosen and not _MAY_BE_KEY.search(text):
        return Recognised(text, None)
    lines = text.split("\n")
    latin = [line for line in dict.fromkeys(lines) if line.strip() and not _is_readable(line)]
    odd = [line for line in latin if _is_unlike_english(_sample(line))]
    usual = chosen or _usual_font(odd[:: len(odd) // _SAMPLE_LINES + 1])
    others = LEGACY_FONTS if len(odd) <= _MOST_JUDGED else ()
    fonts = {line: font for line in latin if usual and (font := _font_of_line(line, usual, bool(chosen), others))}
    changed = {line: _convert_words(line, font) for line, font in fonts.items()}
    used = Counter(fonts[line] for line in fonts if changed[line] != line)
    unread = [line for line in odd[:_MOST_JUDGED] if line not in fonts and _may_be_keys(line)]

    asides = _Asides(usual, bool(chosen))
    changed |= {line: asides.converted(line) for line in dict.fromkeys(lines) if INDIC_LETTER.search(line)}
    font = next((font for font, _ in (used or asides.used).most_common(1)), None)
    return Recognised(
        "\n".join(changed.get(line, line) for line in lines), font, next(iter(unread + asides.unread), None)
    )


class _Asides:
    """Keys inside a Unicode line, as when a sentence is pasted in from an old file."""

    def __init__(self, usual: str | None, is_chosen: bool) -> None:
        self._usual, self._is_chosen, self._judged = usual, is_chosen, 0
        self.used: Counter[str] = Counter()
        self.unread: list[str] = []

    def converted(self, line: str) -> str:
        if not _MAY_BE_KEY.search(line):
            return line
        scripts = [script for script, letter in _OF_SCRIPT.items() if letter.search(line)]
        fonts = [
            font for font in LEGACY_FONTS if SCRIPTS[font] in scripts and (font == self._usual or not self._is_chosen)
        ]
        return _WORDS_AMONG_UNICODE.sub(lambda found: self._converted(found[0], fonts), line) if fonts else line

    def _converted(self, keys: str, fonts: list[str]) -> str:
        words = [word for word in _sample(keys) if word[0] not in "#@"]
        if self._judged >= _MOST_JUDGED or not _MAY_BE_KEY.search(keys) or not _is_unlike_english(words):
            return keys
        self._judged += 1
        font = max(fonts, key=lambda font: _gain(words, font) + (font == self._usual))
        if _gain(words, font) >= (_FOR_ENGLISH_WORD if font == self._usual else _FOR_ASIDE):
            self.used[font] += 1
            return _convert_words(keys, font)
        if _gain(words, font) >= _FOR_NOTICE or (len(words) >= _FULL_LINE and looks_like_keys(keys)):
            self.unread.append(keys)
        return keys


def _may_be_keys(line: str) -> bool:
    words = _sample(line)
    if len(words) >= _FULL_LINE and looks_like_keys(line):
        return True
    return any(_gain(words, font) >= _FOR_ENGLISH_WORD for font in LEGACY_FONTS)


def _usual_font(lines: Sequence[str]) -> str | None:
    # Asees and Joy differ in a few keys, which the start of a long line may not have.
    samples = [_sample(line, _SAMPLE_WORDS * max(1, _SAMPLE_LINES // len(lines))) for line in lines]
    gains = {font: sum(max(0, _gain(words, font)) for words in samples) for font in LEGACY_FONTS}
    font = max(gains, key=gains.__getitem__)
    # Among many odd lines, such as a scorecard's, a few read well by chance.
    is_sure = any(_gain(words, font) >= 2 * _FOR_TEXT for words in samples) or gains[font] >= _FOR_TEXT + 5 * (
        len(samples) - 1
    )
    return font if is_sure else None


def _font_of_line(line: str, usual: str, is_chosen: bool, others: Sequence[str]) -> str | None:
    """A page can hold an English byline, or a second reporter's copy in one of the `others`."""
    words = _sample(line)
    if is_chosen and (len(words) < 2 or _is_unlike_english(words)):
        return usual
    gain = sum(evidence(word, usual).gain for word in words)
    if is_chosen:
        return usual if gain > -_FOR_ENGLISH_LINE * len(words) else None
    if _gain(words, usual) > 0 and len(words) < _FULL_LINE / 2:
        return usual
    if others and _is_unlike_english(words) and _bits_a_key(words, usual) > _FLUENT - 1:
        best = max(others, key=lambda font: _gain(words, font))
        if _gain(words, best) > max(0, gain) + _FOR_OTHER_FONT:
            return best
    if len(words) >= _FULL_LINE and _bits_a_key(words, usual) > _FLUENT + 1:
        return None
    return usual if gain > -_FOR_ENGLISH_LINE else None


def _convert_words(line: str, font: str) -> str:
    return _WORD.sub(lambda word: _convert_word(word[0], font), line)


def _convert_word(word: str, font: str) -> str:
    """An acronym or an English word was typed in another font, and only its letters are left to show it."""
    if is_address(word):
        return word
    if figure := _FIGURE.fullmatch(word):
        before, digits, percent, after = figure.groups()
        drawn = convert(digits, font)
        is_english = _NOT_IN_FIGURE.search(drawn)
        if is_english or percent:
            return convert(before, font) + (digits if is_english else drawn) + percent + convert(after, font)
    if english := _ENGLISH_WORD.fullmatch(word):
        before, letters, after = english.groups()
        marks = [mark if mark in ("(", ")", "),", ").") else convert(mark, font) for mark in (before, after)]
        needed = _FOR_ACRONYM if re.fullmatch(_ACRONYM, letters) else _FOR_ENGLISH_WORD
        are_marks = not INDIC_LETTER.search("".join(marks))
        judged = evidence(letters if are_marks else word, font)
        if -judged.gain > needed:
            return letters.join(marks) if are_marks else word
    return convert(word, font)


def _gain(words: Sequence[str], font: str) -> float:
    """Nothing, unless the conversion reads well in itself: keys of an unknown font are unlike English too."""
    if _bits_a_key(words, font) >= _FLUENT or not any(map(str.isalpha, "".join(words))):
        return 0
    return sum(max(evidence(word, font).gain, -_FOR_ENGLISH_WORD) for word in words)


def _bits_a_key(words: Sequence[str], font: str) -> float:
    judged = [evidence(word, font) for word in words]
    bits = sum(min(word.converted, word.english + _FOR_ACRONYM) for word in judged)
    return bits / (sum(word.keys for word in judged) or 1)


def _is_unlike_english(words: Sequence[str]) -> bool:
    words = [word for word in words if not is_address(word)]
    return sum(map(english_bits, words)) > _UNLIKE_ENGLISH * sum(len(word) + 1 for word in words)


def _is_readable(line: str) -> bool:
    return bool(INDIC_LETTER.search(line)) or reads_as_english(line)


def _sample(line: str, words: int = _SAMPLE_WORDS) -> list[str]:
    return line.split(maxsplit=words)[:words]
