"""Direct speech, and the sentences that it runs over."""

import re
from collections.abc import Iterator, Sequence

# Copy is careless about which way a mark curls, and doubles single marks for a double one.
_MARK = re.compile("[\"“”]+|[‘’']{1,2}")
_ELISION = re.compile("(?:ਤੇ|ਚ|ਚੋਂ?)[ ,।]")  # 'ਤੇ (on), 'ਚ (in), 'ਚੋਂ (from)
_BEFORE_OPENING = ' ,:(-.।?!"“'
_LONGEST = 15  # sentences; past that, a mark was lost


def quotations(texts: Sequence[str]) -> Iterator[range]:
    """The places of the sentences that each quotation touches. One that never closes is left out."""
    opened: dict[bool, int] = {}  # by whether the mark is double
    for n, text in enumerate(texts):
        for mark in _MARK.finditer(text):
            start, end = mark.span()
            is_double = end - start > 1 or mark[0] in '"“”'
            before, touches_word = text[start - 1] if start else " ", text[end : end + 1].isalnum()
            if not is_double and (_ELISION.match(text, end) or (touches_word and before not in _BEFORE_OPENING)):
                continue
            stands_free = before == " " and end < len(text) and (mark[0][0] in "“‘" or is_double not in opened)
            if touches_word or start == 0 or stands_free:
                opened[is_double] = n
            elif is_double in opened and n - (first := opened.pop(is_double)) <= _LONGEST:
                yield range(first, n + 1)
