"""Layout programs draw a page's frames in the order that they were made, so a headline may come after its story."""

from typing import NamedTuple

from summarizer.formats.pdf.lines import Line

_MOST_FRAMES = 150  # more make a table or a map, which is drawn in order
_FRAME_GAP = 2.5  # type sizes


class _Frame(NamedTuple):
    lines: list[Line]
    left: float
    right: float
    foot: float
    top: float


def frames_in_order(lines: list[Line]) -> list[Line]:
    """A frame is read before those under it and to its right. Where that leaves a choice, the first drawn is first."""
    frames = list(map(_framed, _stretches(lines)))
    if len(frames) > _MOST_FRAMES:
        return lines
    waits_for = {
        index: {other for other, earlier in enumerate(frames) if _precedes(earlier, frame)}
        for index, frame in enumerate(frames)
    }
    ordered = []
    while waits_for:
        index = next((index for index in waits_for if waits_for[index].isdisjoint(waits_for)), next(iter(waits_for)))
        ordered += frames[index].lines
        del waits_for[index]
    return ordered


def _stretches(lines: list[Line]) -> list[list[Line]]:
    stretches: list[list[Line]] = []
    for line in lines:
        last = stretches[-1][-1] if stretches else None
        is_under = last and line.left < last.right and last.left < line.right and line.y < last.y
        if last and is_under and last.y - line.y < _FRAME_GAP * line.size and round(last.size) == round(line.size):
            stretches[-1].append(line)
        else:
            stretches.append([line])
    return stretches


def _framed(lines: list[Line]) -> _Frame:
    left, right = min(line.left for line in lines), max(line.right for line in lines)
    return _Frame(lines, left, right, lines[-1].y, lines[0].y + lines[0].size / 2)


def _precedes(frame: _Frame, other: _Frame) -> bool:
    if frame is other:
        return False
    if frame.left < other.right and other.left < frame.right:
        return frame.foot > other.top
    # Only columns that start level are surely one story's. Others may be two stories, which are best left as drawn.
    return frame.right <= other.left and abs(frame.top - other.top) < frame.lines[0].size and len(frame.lines) > 1
