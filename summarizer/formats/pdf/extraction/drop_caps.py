"""A large first letter stands beside several lines, and may be drawn before or after any of them."""

from dataclasses import replace
from itertools import groupby
from statistics import median

from .rows import Piece

_LARGE = 1.8  # times the size of the text
_LONGEST, _MOST = 3, 20  # pieces of a syllable, and such letters on a page


def with_drop_caps(pieces: list[Piece]) -> list[Piece]:
    """The pieces, with each such letter as the start of the top line beside it."""
    usual = median(piece.size for piece in pieces) if pieces else 0
    if all(piece.size < _LARGE * usual for piece in pieces):
        return pieces
    stretches = (list(same) for _, same in groupby(pieces, key=lambda piece: (piece.size, round(piece.y))))
    caps = [cap for cap in stretches if len(cap) <= _LONGEST and cap[0].size >= _LARGE * usual]
    for cap in caps[:_MOST]:
        text = "".join(piece.text for piece in cap)
        beside = [piece for piece in pieces if _is_beside(piece, cap[-1])]
        if beside and any(map(str.isalpha, text)):
            first = max(beside, key=lambda piece: (round(piece.y), -piece.left))
            whole = replace(first, text=text + first.text, left=cap[0].left, typeface=cap[0].typeface)
            pieces = [whole if piece is first else piece for piece in pieces if all(piece is not x for x in cap)]
    return pieces


def _is_beside(piece: Piece, cap: Piece) -> bool:
    is_above = piece.size / 2 < piece.y - cap.y < cap.size
    return is_above and _LARGE * piece.size <= cap.size and -piece.size / 2 < piece.left - cap.right < piece.size
