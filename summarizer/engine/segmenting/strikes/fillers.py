"""Openings that only tie a sentence to the one before: ਦੱਸ ਦੇਈਏ ਕਿ (let us tell you that), दरम्यान (meanwhile)."""

import re
from collections.abc import Sequence
from itertools import islice

from summarizer.engine.languages import Language
from summarizer.engine.words import Words
from summarizer.engine.words.phrases import phrases
from summarizer.engine.words.tokens import WORD

_GAP = re.compile(r"\s*+,\s*+|\s++")
_LONGEST_FILLER, _SHORTEST_REST = 8, 3  # words
_LONGEST_QUOTATION = 10  # sentences


def filler_end(text: str, start: int, language: Language) -> int | None:
    """Where the sentence proper begins, if a filler stands at `start`."""
    plain, set_off = phrases(language, "fillers"), phrases(language, "fillers_before_comma")
    first = WORD.match(text, start)
    key = language.key_of(first[0]) if first else ""
    if key not in plain.first_words and key not in set_off.first_words:
        return None
    found = list(islice(WORD.finditer(text, start), _LONGEST_FILLER + _SHORTEST_REST))
    keys = [language.key_of(word[0]) for word in found]
    length = max(plain.length_at(keys), set_off.length_at(keys))
    if not length or len(keys) < length + _SHORTEST_REST or not (gap := _GAP.match(text, found[length - 1].end())):
        return None
    if "," not in gap[0] and (length > plain.length_at(keys) or keys[length] in language.keys("clinging_words")):
        return None
    # Nothing is recased, so an English sentence loses its filler only before a name.
    return None if text[gap.end()].islower() else gap.end()


def is_in_quotation(words: Words, paragraphs: Sequence[int], n: int) -> bool:
    """Whether an earlier sentence of the paragraph left a quotation open. A speaker's words stay as they were said."""
    earlier = range(max(0, n - _LONGEST_QUOTATION), n)
    before = " ".join(words.sentence_texts[m] for m in earlier if paragraphs[m] == paragraphs[n])
    return before.count("“") > before.count("”") or before.count("‘") > before.count("’") or before.count('"') % 2 == 1
