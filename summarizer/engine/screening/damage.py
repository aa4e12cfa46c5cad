"""Recognise text that was broken before it reached us, most often on its way out of a PDF."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from summarizer.engine.messages import Message
from summarizer.engine.screening.garbling import find_garbled
from summarizer.engine.words.tokens import LETTER

_INDIC = [chr(code) for code in range(0x900, 0xD80)]
_VOWEL_SIGNS = "".join(letter for letter in _INDIC if " VOWEL SIGN " in unicodedata.name(letter, ""))
_LEFT_SIGNS = "िਿિিেৈେெேைെേൈ"  # stored after their consonant, but drawn before it
_VIRAMAS = "".join(letter for letter in _INDIC if unicodedata.combining(letter) == 9)
_OTHER_SIGNS = "".join(sign for sign in _VOWEL_SIGNS if sign not in _LEFT_SIGNS)

# ਿਕਸਾਨ for ਕਿਸਾਨ (farmer): a sign that begins a word, or a left-hand sign that follows another syllable's sign.
# In Devanagari, also two vowels on one consonant, or a vowel after a virama.
_MISPLACED_SIGN = re.compile(
    f"[{_VOWEL_SIGNS}{_VIRAMAS}](?:(?<![\u0900-\u0963\u0970-\u0d7f\u200c\u200d].)"
    f"|(?<=[{_OTHER_SIGNS}{_VIRAMAS}ंਂੰੱંং][{_LEFT_SIGNS}])|(?<=[ा-ूेैोौ][ीुू])|(?<=[ाीुूेैोौं]ा)|(?<=ਾਾ)|(?<=्[ा-ौ]))"
)
_OPENING_SIGN = re.compile(f"[{_LEFT_SIGNS}](?<![{LETTER}\u200c\u200d].)")
_LOST_LETTER = re.compile(
    r"[\ufffd\ue000-\uf8ff]++(?!(?<=(?<!\S)[\uf020-\uf0ff])(?!\S))|\(cid:\d+\)"
)  # but not Word's bullets
# A shape whose letters a PDF does not state comes out as its number in the font: प्र9ताव for प्रस्ताव (proposal).
_IN_WORD = "\u0900-\u0963\u0972-\u09e5\u09f0-\u0a65\u0a70-\u0ae5\u0b80-\u0be5\u0c00-\u0c65\u0c80-\u0ce5"
_ACCENTED = "\xc0-\xd6\xd8-\xf6\xf8-\u02af\u0363-\u08ff"
_STRAY_CHARACTER = re.compile(
    rf"[0-9A-Za-z$<=>@^{{}}~\\\xa1-\xac\xae-\xb1\xb5\xb6](?<=[{_IN_WORD}].)(?=[{_IN_WORD}])"
    rf"|[{_ACCENTED}](?:(?<=[{_IN_WORD}].)|(?=[{_IN_WORD}]))"
)
_WRONG_ENCODING = re.compile("à[¤-µ].à[¤-µ]|â€[™œ˜“”]")  # UTF-8 read as Windows-1252
_QUESTION_MARKS = re.compile(r"\?\?(?<!\?\?\?)\?*+(?: \?++){3}")  # Indic words saved as ANSI
# The short i of Devanagari, Gurmukhi and Bengali, one of their commonest signs, and their consonants.
_SHORT_I = {"ि": re.compile("[क-ह]"), "ਿ": re.compile("[ਕ-ਹ]"), "ি": re.compile("[ক-হ]")}
_RARE = 0.005
_ENOUGH_CONSONANTS, _ENOUGH_WORDS = 300, 100  # different words: a repeated sentence proves nothing

# Shares of the words. Below them, faults are a typist's slips, and earn only a notice.
_LONE_SHARE, _SCATTERED_SHARE, _CLUSTERED_SHARE = 0.1, 0.02, 0.003
_CLUSTER, _CLUSTER_SPAN = 4, 200  # this many faults within this many characters are a damaged passage


class Damage(NamedTuple):
    notice: Message
    needs_correction: bool = True


def find_damage(text: str, *, strict: bool = False) -> Damage | None:
    """The worst that is wrong with a text. `strict` allows no slips, for text drawn out of a PDF."""
    found = [Damage(notice) for notice in _faults_throughout(text)]
    if faults := _starts(_MISPLACED_SIGN, text):
        notice = Message(
            "Vowel signs are out of place, as in “%(word)s”; text from a PDF often breaks this way. "
            "Correct it, or use the Word file.",
            word=_word_at(text, faults[0]),
        )
        found.append(Damage(notice, strict or _are_many(faults, text)))
    if faults := _starts(_LOST_LETTER, text):
        notice = Message("Letters are missing, as in “%(word)s”. Correct the text.", word=_word_at(text, faults[0]))
        found.append(Damage(notice, strict or _are_many(faults, text)))
    if faults := _starts(_STRAY_CHARACTER, text):
        notice = Message(
            "Digits or foreign letters stand inside words, as in “%(word)s”; text from a PDF often breaks this way. "
            "Correct it, or use the Word file.",
            word=_word_at(text, faults[0]),
        )
        found.append(Damage(notice, strict or (len(faults) > 1 and _are_many(faults, text))))
    if not any(damage.needs_correction for damage in found) and (word := find_garbled(text, bool(found))):
        notice = Message(
            "Words have the wrong letters in them, as in “%(word)s”; text from a PDF often breaks this way. "
            "Correct it, or use the Word file.",
            word=word,
        )
        found.append(Damage(notice))
    return max(found, key=lambda damage: damage.needs_correction, default=None)


def has_opening_sign(text: str) -> bool:
    """Whether a word opens with a left-hand vowel sign: the commonest damage, and the quickest to see."""
    return bool(_OPENING_SIGN.search(text))


def _faults_throughout(text: str) -> Iterator[Message]:
    if ("à" in text or "â€" in text) and (fault := _WRONG_ENCODING.search(text)):
        yield Message(
            "The text was opened in the wrong encoding, as in “%(word)s”. Open the source as UTF-8 and copy it again.",
            word=_word_at(text, fault.start()),
        )
    if "??" in text and _QUESTION_MARKS.search(text):
        yield Message("Letters have turned into question marks. Save the source again as UTF-8, not ANSI.")
    if sign := _missing_sign(text):
        yield Message(
            "The vowel sign ◌%(sign)s is all but missing; text from a PDF often breaks this way. "
            "Correct it, or use the Word file.",
            sign=sign,
        )


def _missing_sign(text: str) -> str | None:
    """Word's PDFs give a consonant in the sign's place, ਵਵੱਚ for ਵਿੱਚ (in), so that every word still looks possible."""
    if len(text) < _ENOUGH_CONSONANTS:
        return None
    for sign, consonant in _SHORT_I.items():
        if consonant.search(text, 0, 200) and (signs := text.count(sign)) < _RARE * len(text):
            consonants = len(consonant.findall(text))
            if (
                consonants >= _ENOUGH_CONSONANTS
                and signs < _RARE * consonants
                and len(set(text.split())) >= _ENOUGH_WORDS
            ):
                return sign
    return None


def _starts(pattern: re.Pattern[str], text: str) -> list[int]:
    return [fault.start() for fault in pattern.finditer(text)]


def _are_many(faults: list[int], text: str) -> bool:
    share = len(faults) / len(text.split())
    if any(last - first < _CLUSTER_SPAN for first, last in zip(faults, faults[_CLUSTER - 1 :], strict=False)):
        return share >= _CLUSTERED_SHARE
    return share >= (_SCATTERED_SHARE if len(faults) > 2 else _LONE_SHARE)


def _word_at(text: str, position: int) -> str:
    before = re.split(r"\s", text[max(0, position - 15) : position])[-1]
    return before + text[position : position + 15].split()[0]
