"""What a text is made of: letters by script, punctuation, digits and the rest."""

import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from summarizer.engine.languages import LATIN
from summarizer.engine.languages.detection import script_of

_CLASSES = {"P": "punctuation", "N": "digits", "Z": "space", "Cf": "space"}


@dataclass(frozen=True, slots=True)
class CharacterCounts:
    """The counts of Gupta and Lehal, section 2.3. `total` includes spaces."""

    letters: int
    punctuation: int
    digits: int
    english: int
    other: int
    total: int


class Census:
    def __init__(self, text: str) -> None:
        self.total = len(text)
        self.scripts: defaultdict[str, int] = defaultdict(int)
        self.classes: defaultdict[str, int] = defaultdict(int)
        counts = np.bincount(np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4"))
        codes = (counts > 0).nonzero()[0]
        for (is_letter, name), count in zip(map(_classify, codes.tolist()), counts[codes].tolist(), strict=True):
            (self.scripts if is_letter else self.classes)[name] += count
        self.letters = sum(self.scripts.values())

    def counts(self, script: str) -> CharacterCounts:
        letters = self.scripts[script]
        english = 0 if script == LATIN else self.scripts[LATIN]
        other = self.letters - letters - english + self.classes["other"]
        return CharacterCounts(letters, self.classes["punctuation"], self.classes["digits"], english, other, self.total)


@lru_cache(4096)
def _classify(code: int) -> tuple[bool, str]:
    character = chr(code)
    category = unicodedata.category(character)
    if category[0] in "LM":
        script = script_of(character)
        return (False, "space") if script in ("Combining", "Variation") else (True, script)
    if character.isspace():
        return False, "space"
    if character == "|":  # typed for a danda
        return False, "punctuation"
    return False, _CLASSES.get(category) or _CLASSES.get(category[0], "other")
