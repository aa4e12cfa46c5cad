"""Front and back matter: contents, prefaces, credits, imprints, references and indexes. Lines go by their place."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from summarizer.engine.document import Role
from summarizer.engine.segmenting.books.lines import Line

# Shares of the text's words.
_EDGE = 0.2  # how far from either end a credit may stand
_LARGEST_BLOCK = 0.35  # of prose under one label; more than that is the work itself, whose heading is missing
_LONGEST_AFTERWORD = 250  # words after a closing credit: a note on the author, and where the work was printed
_SECTION_OPENING = 12  # words; an entry of an index or a list of books may end with a stop too


def is_labelled(line: Line) -> bool:
    return line.is_label("contents_headings") or line.is_label("matter_headings")


def find_matter(lines: Sequence[Line], is_tale: bool) -> set[int]:
    before = [0, *accumulate(line.size for line in lines)]
    matter = set(_labelled_blocks(lines, before[-1]))
    work = [n for n, line in enumerate(lines) if n not in matter and line.is_prose]
    if not work:
        return set()
    edge = _EDGE * sum(lines[n].size for n in work)
    if not is_tale:  # whose people may well be grateful
        near = (n for n in work if min(before[n] - before[work[0]], before[work[-1]] - before[n]) < edge)
        matter.update(n for n in near if lines[n].is_imprint)
    work = [n for n in work if n not in matter and "©" not in lines[n].text]
    if not work:
        return set()
    matter.update(_title_page(lines, work[0], has_front=any(n < work[0] for n in matter)))
    matter.update(n for n in range(work[-1] + 1, len(lines)) if _is_apparatus(lines[n]))
    for n in range(work[0], len(lines)):
        if lines[n].is_credit and before[work[-1] + 1] - before[n] <= min(edge, _LONGEST_AFTERWORD):
            if not any(line.is_numbered and line.may_head for line in lines[n : work[-1]]):
                matter.update(range(n, len(lines)))
            break
    return matter


def _is_apparatus(line: Line) -> bool:
    return line.is_credit or line.is_citation or "©" in line.text


def _title_page(lines: Sequence[Line], first_prose: int, has_front: bool) -> Iterator[int]:
    """What stands between the title and the work's first heading, if any of it is a credit or a label."""
    title = int(lines[0].role == Role.HEADLINE and not _is_apparatus(lines[0]))
    credits = [n for n in range(title, first_prose) if _is_apparatus(lines[n])]
    if credits or has_front:
        yield from credits
        yield from range(title, _first_heading(lines, title, first_prose))


def _first_heading(lines: Sequence[Line], start: int, prose: int) -> int:
    """Of the headings right above some prose: a section's, and perhaps its chapter's. A list may end above them."""
    if prose == start or not lines[prose - 1].may_head:
        return prose
    is_nested = prose - 2 >= start and lines[prose - 2].may_head and lines[prose - 2].is_numbered
    if is_nested:
        outer, inner = lines[prose - 2], lines[prose - 1]
        is_listed = any(line.keys[: outer.size] == outer.keys for line in lines[start : prose - 2])
        is_nested = is_listed or (outer.is_chapter and not inner.is_chapter and inner.is_numbered)
    return prose - 1 - is_nested


def _labelled_blocks(lines: Sequence[Line], size: int) -> Iterator[int]:
    n = 0
    while n < len(lines):
        if not is_labelled(lines[n]) and not _is_preface(lines, n):
            n += 1
            continue
        end = _end_of_block(lines, n, size)
        yield from range(n, end)
        n = end


def _is_preface(lines: Sequence[Line], n: int) -> bool:
    """One word may head a report's introduction or its preface. A preface gives thanks."""
    if lines[n].is_numbered or not lines[n].is_label("report_headings") or n > len(lines) / 2:
        return False
    end = next((m for m in range(n + 1, len(lines)) if lines[m].may_head), n)
    return lines[end].is_numbered and any(line.is_imprint for line in lines[n:end])


def _end_of_block(lines: Sequence[Line], label: int, size: int) -> int:
    is_list = lines[label].is_label("contents_headings")
    prose, list_end = 0, None
    for n in range(label + 1, len(lines)):
        line = lines[n]
        # A table of contents names the preface too.
        if is_labelled(line) and (not is_list or (n + 1 < len(lines) and lines[n + 1].is_prose)):
            return n
        if not line.is_prose or (line.size < _SECTION_OPENING and (line.is_numbered or not lines[n - 1].may_head)):
            continue
        heading = _first_heading(lines, label + 1, n)
        if is_list or heading < n:
            return heading
        prose, list_end = prose + line.size, list_end or n
        if prose > _LARGEST_BLOCK * size:
            return list_end
    return len(lines)
