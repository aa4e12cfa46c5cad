"""Where the words and numbers of a text are."""

import re

# `\w` alone would break a word at every vowel sign. The gap in the range is the two dandas.
INDIC = r"\u0900-\u0963\u0966-\u0DFF"
LETTER = rf"{INDIC}\u0300-\u036F\w"
# A Latin l or I typed for a danda. After a space, an I may be a numeral, so the splitter judges that one.
LETTER_DANDA = rf"(?:[lI](?<=[{INDIC}].)|l(?<=[{INDIC}][ ]l))(?![A-Za-z0-9])"
_INSIDE = rf"(?:[{INDIC}]++|(?!{LETTER_DANDA})[{LETTER}\u200c\u200d\u00ad\u2060])"
WORD = re.compile(
    rf"""[{INDIC}]++(?=[ ]|,[ ]|[.।]\Z) |  # most words, with none of the questions below
    (?=[{LETTER}])(?!_){_INSIDE}++
    (?:(?: [-‐‑](?=[{LETTER}])            # a compound: ਵੱਖ-ਵੱਖ (various)
         | (?<=\d)[.:।](?=\d)             # 46.5, 10:30, and 46।5 from a keyboard whose dot is a danda
         | (?<=\d),(?=\d\d)               # 1,25,000
         | (?<=दु|नि):(?=[खश]) | (?<=स्वत):(?=[{LETTER}])  # a colon typed for a visarga: दु:ख (sorrow)
         | (?<=[A-Za-z])['’](?=[a-z])     # don't
       ){_INSIDE}++)*+""",
    re.VERBOSE,
)

# Stepping over the space is quicker than failing to start a word there.
find_words = re.compile(rf"[ ]?+({WORD.pattern})", re.VERBOSE).findall
has_word = re.compile(rf"[{LETTER}](?<!_|{LETTER_DANDA})").search


def count_words(text: str) -> int:
    """Count as a word processor does, since that is what an editor's slot is measured with."""
    return len(text.split())
