"""Join a PDF's lines into paragraphs. A PDF does not mark them, so type size, spacing and short lines decide."""

import re
from collections import defaultdict
from itertools import pairwise

from summarizer.formats.pdf.lines import Line

_PARAGRAPH, _LINE_END, _WRAP = "\n\n", "\n", " "
_BULLETS = ("•", "●", "▪", "◦", "\uf0b7", "\uf0a7")
_NUMBERED = re.compile(r"\(?\d{1,2}[.)] ")
_NEW_SENTENCE = re.compile(r"(?: \S+){4}(?:।|(?<=[^\s.\d]{3})\.) [^\s(–—-][^।.]*\Z")
_NEIGHBOURS = 5
_FLUSH, _FULL_LINE = 0.15, 6  # a share of the type size, and words
_SMALL_GAP, _LARGE_GAP = 0.3, 0.85  # beyond the usual spacing, as shares of the type size


def join_lines(lines: list[Line]) -> str:
    leading = _leading_by_size(lines)
    words = {word for line in lines for word in re.findall("[A-Za-z]+", line.text)}
    pieces, joint = [], _PARAGRAPH
    for index, (line, following) in enumerate(pairwise(lines)):
        joint = _joint(lines, index, leading, opens_paragraph=joint != _WRAP)
        pieces.append(_unwrap(line.text, following.text, words) if joint == _WRAP else line.text + joint)
    return "".join(pieces + [line.text for line in lines[-1:]])


def _leading_by_size(lines: list[Line]) -> dict[int, float]:
    """The usual step from one line of a paragraph to the next, for each type size."""
    steps = defaultdict(list)
    for line, following in pairwise(lines):
        if _is_below(following, line) and _same_type(line, following):
            steps[round(line.size)].append(line.y - following.y)
    return {size: min(sorted(found)[len(found) // 4], 2.8 * size) for size, found in steps.items()}


def _joint(lines: list[Line], index: int, leading: dict[int, float], opens_paragraph: bool) -> str:
    line, following = lines[index], lines[index + 1]
    if not _same_type(line, following) or following.text.startswith(_BULLETS):
        return _PARAGRAPH
    is_below = _is_below(following, line)
    # A letter from a taller font opens a line's spacing a little, so a small gap needs a stop or a short line too.
    gap = (line.y - following.y - leading[round(line.size)]) / (line.size or 1) if is_below else 0
    is_indented = is_below and following.left - line.left > line.size
    if gap > _LARGE_GAP or (line.ends_with_stop and (gap > _SMALL_GAP or is_indented)):
        return _PARAGRAPH
    if opens_paragraph and line.bold and not following.bold and gap > _SMALL_GAP:
        return _PARAGRAPH
    if _NUMBERED.match(line.text) and _NUMBERED.match(following.text):
        return _LINE_END
    is_justified = abs(line.right - following.right) < _FLUSH * line.size and len(line.text.split()) >= _FULL_LINE
    if (is_justified or _NEW_SENTENCE.search(line.text)) and not (line.ends_with_stop or gap > _SMALL_GAP):
        return _WRAP  # however short, as in a table's cell or beside a picture
    is_sure = line.ends_with_stop or opens_paragraph
    neighbours = lines[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS] if is_sure else [following]
    if _room_left(line, neighbours) < _first_word_width(following):
        return _WRAP
    # A short line in mid-sentence may only be going round a picture. The splitter judges such a line end.
    return _PARAGRAPH if line.ends_with_stop or line.bold or gap > _SMALL_GAP else _LINE_END


def _room_left(line: Line, neighbours: list[Line]) -> float:
    return max(
        other.right - line.right if _overlap(line, other) else (other.right - other.left) - (line.right - line.left)
        for other in neighbours
        if _same_type(line, other)
    )


def _first_word_width(line: Line) -> float:
    """A generous guess, since letters differ in width."""
    share = len(line.text.split()[0]) / len(line.text)
    return 1.5 * share * (line.right - line.left) + 1.5 * line.size


def _same_type(line: Line, other: Line) -> bool:
    return abs(line.size - other.size) <= 0.07 * line.size


def _overlap(line: Line, other: Line) -> bool:
    return other.left < line.right and line.left < other.right


def _is_below(following: Line, line: Line) -> bool:
    return following.y < line.y and _overlap(line, following)


def _unwrap(text: str, following: str, words: set[str]) -> str:
    """A wrapped line, ready to join the next. A closing hyphen stays, unless the word is found elsewhere without it."""
    last = text.split()[-1]
    if last.endswith("ऱ्"):  # Word breaks a line after this half letter, as in होणाऱ्या (that will be)
        return text
    if len(last) < 2 or last[-1] not in "-‐–—/\xad":
        return text + " "
    whole = last[:-1] + following.split()[0].rstrip(".,;:")
    return text[:-1] if last[-1] in "‐\xad" or (last[-1] == "-" and whole in words) else text
