"""The union of longest common subsequences that ROUGE-Lsum counts.

A pair of lines may have several such subsequences, and the choice changes the score. RapidFuzz chooses otherwise than
rouge-score, so the table is walked here: a column of it is one integer with a bit a reference word (Hyyrö, 2004), and
many reference lines lie side by side in that integer, with a zero bit between them to stop the carries.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate, chain

_BLOCK_WORDS = 4096
_MIRRORED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def union_lcs(candidate_lines: Sequence[Sequence[str]], reference_lines: Sequence[Sequence[str]]) -> Iterator[str]:
    """The reference's words that are in their line's longest common subsequence with some candidate line."""
    block: list[str] = []
    for line in reference_lines:
        block += ("", *line)
        if len(block) >= _BLOCK_WORDS:
            yield from _matched_words(candidate_lines, block)
            block = []
    yield from _matched_words(candidate_lines, block)


def _matched_words(candidate_lines: Sequence[Sequence[str]], block: list[str]) -> list[str]:
    size = len(block) // 8 + 1
    places: dict[str, int] = {}
    for place, word in enumerate(block):
        places[word] = places.get(word, 0) | 1 << place
    gaps = places.pop("", 0)
    body = (1 << len(block)) - 1 ^ gaps

    def mirror(bits: int) -> int:
        # Carries run only upwards, and the walk back runs downwards.
        return int.from_bytes(bits.to_bytes(size, "little").translate(_MIRRORED_BYTES), "big")

    def next_column(column: int, matches: int) -> int:
        # A bit is 0 where the subsequence grows by taking in that reference word.
        grown = column & matches
        return (column + grown | column - grown) & body

    def columns_backwards(matches: list[int], before: int) -> Iterator[tuple[int, int]]:
        if len(matches) <= _BLOCK_WORDS:
            return zip(reversed(matches), list(accumulate(matches, next_column, initial=before))[:0:-1], strict=True)
        # A text without stops is one line, whose columns would not all fit in memory.
        parts = [matches[start : start + _BLOCK_WORDS] for start in range(0, len(matches), _BLOCK_WORDS)]
        befores = list(accumulate(parts[:-1], lambda column, part: reduce(next_column, part, column), initial=before))
        return chain.from_iterable(map(columns_backwards, reversed(parts), reversed(befores)))

    line_ends = mirror((gaps | 1 << len(block)) >> 1)
    union = 0
    for line in candidate_lines:
        cursors = line_ends
        for match, column in columns_backwards([places.get(word, 0) for word in line], body):
            # Each cursor passes the words that neither match nor add to the subsequence, and steps over a match.
            passable = mirror(column & ~match)
            cursors = passable + cursors & ~passable
            if match:
                found = cursors & mirror(match)
                union |= found
                cursors += found
    return [word for word, bit in zip(block, f"{union:0{8 * size}b}", strict=False) if bit == "1"]
