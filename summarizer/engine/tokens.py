"""Where the words and numbers of a text are."""

import re

# `\w` alone would break a word at every vowel sign. The gap in the range is the two dandas.
LETTER = r"\u0900-\u0963\u0966-\u0DFF\u0300-\u036F\w"
_INSIDE = rf"{LETTER}\u200c\u200d\u00ad\u2060"
WORD = re.compile(
    rf"""(?!_)[{LETTER}][{_INSIDE}]*+
    (?:(?: [-‐‑](?=[{LETTER}])            # a compound: ਵੱਖ-ਵੱਖ (various)
         | (?<=\d)[.:](?=\d)              # 46.5, 10:30
         | (?<=\d),(?=\d\d)               # 1,25,000
         | (?<=दु|नि):(?=[खश]) | (?<=स्वत):(?=[{LETTER}])  # a colon typed for a visarga: दु:ख (sorrow)
         | (?<=[A-Za-z])['’](?=[a-z])     # don't
       )[{_INSIDE}]++)*+""",
    re.VERBOSE,
)

find_words = WORD.findall


def count_words(text: str) -> int:
    """Count as a word processor does, since that is what an editor's slot is measured with."""
    return len(text.split())
