"""What a block's own words say about it, and whether another text has them too."""

import re
import unicodedata

from summarizer.engine.segmenting.sentences import CLOSERS, STOPS
from summarizer.engine.words.tokens import INDIC

_WORD = re.compile(rf"(?:[^\W_]|[{INDIC}])+")
_JOINERS = re.compile("[\u200c\u200d]")
_LETTER_STOP = re.compile(rf"[{INDIC}] ?[lI]\Z")
_INNER_STOP = re.compile(r"(?:।|[^\s.]{3}\.) (?:\S++ ){3}")
_LABELLED = re.compile(r"(?:\S+ ){0,3}?\S+ ?[:|–—-]+ ")
_CLAUSE_AFTER = re.compile(rf"(?:\s[{INDIC}]++){{3}}\Z")
_CLOCK = re.compile(r"\b\d{1,2}:\d\d\b|\d\s?[ap]\.?m\b", re.IGNORECASE)
# 10.30, and "2 hours ago" in English, Marathi, Punjabi and Hindi.
_BARE_TIME = re.compile(r"[012]?\d\.[0-5]\d(?: IST)?|\d\d? \S+? ?(?:ago|पूर्वी|ਪਹਿਲਾਂ|पहले)")
_DOTTED_CLOCK = re.compile(r"\|.{0,15}\b\d\d?\.[0-5]\d\b")
_YEAR = re.compile(r"\b(?:19|20|१९|२०)\d\d\b")
_DAY = re.compile(r"\b\d{1,2}[\s,]+[^\s\d]+[\s,]+\d{4}\b|[^\s\d]+\s+\d{1,2}\s?,\s*\d{4}\b|\d[./-]\d\d?[./-]\d")
_STAMP_END = re.compile(r"(?:\d|\b[ap]\.?m|\bIST)\W*\Z", re.IGNORECASE)
_LONGEST_STAMP, _LONGEST_BARE_TIME = 130, 45  # characters
_STEM = 5  # letters; shorter words are mostly those that any two texts share
_STRETCH = 12  # letters; a shorter run is shared by chance
_STEP = 4  # only every fourth stretch is kept, to save memory
_MOSTLY = 0.6


class Wording:
    """A text to find others in, whatever became of their spaces and punctuation."""

    def __init__(self, text: str) -> None:
        letters = _letters_of(text)
        self._stretches = {letters[n : n + _STRETCH] for n in range(0, len(letters) - _STRETCH + 1, _STEP)}

    def holds(self, text: str, share: float = _MOSTLY) -> bool:
        letters = _letters_of(text) if self._stretches else ""
        steps = max(0, len(letters) - _STRETCH + 1) // _STEP
        found = {n // _STEP for n in range(steps * _STEP) if letters[n : n + _STRETCH] in self._stretches}
        return bool(found) and len(found) >= share * steps


def words_of(text: str) -> list[str]:
    return _WORD.findall(_JOINERS.sub("", unicodedata.normalize("NFC", text)).lower())


def _letters_of(text: str) -> str:
    return "".join(words_of(text))


def subject_of(text: str) -> set[str]:
    """How its longer words begin. The language is not known yet, so there is no stemmer."""
    return {word[:_STEM] for word in words_of(text) if len(word) >= _STEM}


def share_in(subject: set[str], other: set[str]) -> float:
    return len(subject & other) / len(subject) if subject else 0


def has_stop(text: str) -> bool:
    end = text[-20:].rstrip(CLOSERS + " \n")
    return end.endswith(tuple(STOPS)) or bool(_LETTER_STOP.search(end))


def has_full_stop(text: str) -> bool:
    """Titles end in ? and ! as often as sentences do."""
    return has_stop(text) and not trails_off(text) and not text.rstrip(CLOSERS + " ").endswith(("?", "!"))


def has_several_sentences(text: str) -> bool:
    return bool(_INNER_STOP.search(text))


def is_labelled(text: str) -> bool:
    return bool(_LABELLED.match(text))


def is_latin(text: str) -> bool:
    return 2 * len(text.encode("ascii", "ignore")) > len(text) + text.count(" ")


def trails_off(text: str) -> bool:
    return text.rstrip(CLOSERS + " ").endswith(("…", ".."))


def tells_time_of_day(stamp: str) -> bool:
    return bool(_CLOCK.search(stamp) or _BARE_TIME.fullmatch(stamp))


def _ends_in_time(text: str) -> bool:
    """A sentence may end in one too, but has no bar in it."""
    return text.lower().endswith(("a.m.", "p.m.")) or ("|" in text and text.lower().endswith(("am.", "pm.", "ist.")))


def is_time_stamp(text: str) -> bool:
    """Such as "Updated: 3 March 2026 | 09:15 IST"."""
    if _BARE_TIME.fullmatch(text):
        return True
    if len(text) > _LONGEST_STAMP or (has_stop(text) and not _ends_in_time(text)):
        return False
    if _CLAUSE_AFTER.search(text):  # a sentence about a time, which has lost its stop
        return False
    has_clock, has_day = _CLOCK.search(text), _YEAR.search(text) and _DAY.search(text)
    has_clock = has_clock or (has_day and _DOTTED_CLOCK.search(text))
    is_bare = len(text) < _LONGEST_BARE_TIME and _STAMP_END.search(text)
    return bool((has_clock and has_day) or ((has_clock or has_day) and is_bare))
