"""Where each row of a CSV or TSV file ends, even when a quotation mark is astray.

A broken row is given up whole: none of its paragraphs passes for a row, and it takes a good row with it only
where nothing tells the two apart.
"""

import csv
import re
from collections.abc import Iterator
from itertools import count, islice, takewhile
from typing import TextIO

from summarizer.engine.messages import InputError, Message
from summarizer.formats.collections.columns import is_label, known_names
from summarizer.formats.collections.tables import Record
from summarizer.formats.exports.tables import unmarked

_MOST_COLUMNS = 16_384  # a spreadsheet's
_LONGEST_BROKEN_ROW = 1000  # lines
_ROWS_THAT_TELL = 3  # so many whole ones in a run are no paragraphs
_MOST_PARAGRAPHS = 100
_MOST_REREADS = 50
_FREE_REREADING = 10_000_000  # characters
_QUOTES = re.compile('"+')
_TIGHT_COMMA = re.compile(r"(?<=[^\s\d,.।॥?!\"]),(?=[^\s\d,])")
_BEFORE_SPEECH = re.compile(r'[^"]*[^".।॥?!], ?"')
_INNER_TAB = re.compile(r"\S\t")


class Records:
    """Lines are counted from the first of the row in hand."""

    def __init__(self, text: TextIO, delimiter: str, width: int = 1) -> None:
        self._text, self._delimiter, self._width = text, delimiter, width
        self._ahead: list[str] = []
        self._read = self._looked_at = 0
        self._unmarked = 0  # the lines before this one need no second search for a quotation mark
        cell, others = f'[^"{delimiter}]*', f"{{0,{min(width, _MOST_COLUMNS) - 1}}}"
        self._opening = re.compile(f'(?:{cell}{delimiter}){others}"')
        # A closing mark, or a full stop where that was forgotten, and then only cells.
        self._ending = re.compile(rf'(?:"|[.।॥?!](?={delimiter}))(?:{delimiter}{cell}){others}[ \r\n]*$')
        # In prose a space follows a comma, or it stands within a figure.
        self._cell_end = re.compile("\t" if delimiter == "\t" else rf'{delimiter}(?! [^"]|" )(?!(?<=\d,)\d\d)')

    def __iter__(self) -> Iterator[Record]:
        self._text.seek(0)
        lines_before = 0
        for number in count(1):
            if not self._line(0):
                return
            cells, end = self._row()
            if cells is None:
                yield Record(number, [], _astray(lines_before + 1, lines_before + end))
            elif len(cells) > _MOST_COLUMNS:
                raise _unreadable()
            else:
                yield Record(number, list(map(unmarked, cells)))
            del self._ahead[:end]
            lines_before, self._unmarked = lines_before + end, self._unmarked - end

    def _row(self) -> tuple[list[str] | None, int]:
        """Its cells, or None if it is broken, and how many lines it has."""
        cells, end = self._parse(0)
        if self._delimiter == "\t" and self._is_unquoted(cells, end):
            return self._line(0).rstrip("\r\n").split("\t"), 1
        if cells is None or self._was_cut(cells, end):
            return None, self._end_of_broken_row()
        return cells, end

    def _is_unquoted(self, cells: list[str] | None, end: int) -> bool:
        """Many programs write TSV with no quoting at all, so that a quotation mark is only text."""
        if cells is None:
            following = next((line for line in map(self._line, self._window(1)) if line.strip()), "\t")
            return self._width == 1 or (self._is_full(0) and "\t" in following)
        spread = [cell for cell in cells if "\n" in cell or "\r" in cell]
        is_too_wide = bool(spread) and len(cells) > self._width > 1
        # Swallowed rows have tabs after words, down to the last line. A cell's own tabs indent, or are strays.
        has_rows = self._is_full(0) and self._is_full(end - 1) and any(map(_INNER_TAB.search, spread))
        return is_too_wide or (self._width > 1 and has_rows)

    def _was_cut(self, cells: list[str], end: int) -> bool:
        """Whether a cell closed too early or was never opened, so that its true closing mark is left over."""
        marks = self._marks(0, end)
        is_quoted = bool(marks and self._opening.match(self._line(0)))
        if is_quoted and marks % 2 and any(cell.endswith('"') for cell in cells):
            return True
        is_short = len(cells) < self._width
        if not cells or not (is_quoted or is_short or not self._is_full(self._next_filled(end))):
            return False
        is_doubted = is_quoted and (is_short or any(map(_is_in_speech, cells)))
        return self._closing_line(end, is_doubted) is not None and not _is_header(cells)

    def _closing_line(self, start: int, is_doubted: bool) -> int | None:
        """Where, before the next row, a mark closes a cell that nothing from `start` on has opened.

        Unless there is doubt already, marks that come in pairs are only speech in a cell that needs no quoting.
        """
        marks = speeches = 0
        for n in self._marked(start):
            line = self._line(n)
            if speeches < _ROWS_THAT_TELL and (is_doubted or self._introduces_speech(n)) and self._may_be_speech(n):
                speeches += 1
                continue
            if self._is_quoted_row(n) or self._are_many_rows(start, n):
                break
            if not marks and self._opens_broken_row(start, n, is_doubted):
                break
            for run in _QUOTES.finditer(line):
                marks += len(run[0])
                if line[run.end() :][:1] in f"{self._delimiter}\r\n" and (is_doubted or marks % 2):
                    return None if self._is_own_row(start, n) else n
            if marks % 2 == 0 and not is_doubted and self._are_rows(start, n + 1):
                break
        return None

    def _opens_broken_row(self, start: int, n: int, is_doubted: bool) -> bool:
        is_clear = (not is_doubted or (n > start and self._width > 1)) and self._are_rows(start, n)
        return bool(self._opening.match(self._line(n))) and (is_clear or self._has_our_key(n))

    def _is_own_row(self, start: int, last: int) -> bool:
        """Only an id, before or after it, tells a cell that was never opened from the rest of the row in hand."""
        ours, theirs = (self._keys(self._line(n).rpartition('"')[2]) for n in (start - 1, last))
        return bool(ours & theirs) or self._has_our_key(self._next_filled(start))

    def _end_of_broken_row(self) -> int:
        last = closed = 0
        for n in filter(self._is_filled, self._window(1)):
            is_opening = bool(self._opening.match(self._line(n)))
            if self._has_our_key(n) and (is_opening or self._is_full(n)):
                break
            if n > closed and self._may_begin_row(n, last):
                is_sure = is_opening and not self._may_be_speech(n)
                if is_sure or not (closed := self._closing_line(n, is_doubted=True) or 0):
                    break
            last = n
        return last + 1

    def _may_begin_row(self, n: int, last: int) -> bool:
        """Commas cannot tell a row from a paragraph, so a line is the broken row's unless something else does."""
        cells = self._cell_end.split(self._line(n).partition('"')[0])
        if any(" " in cells[place].strip() for place in self._opening_keys(0) if place < len(cells)):
            return False  # prose, where the broken row has its id
        has_ended = bool(self._ending.search(self._line(last)))
        if not self._opening.match(self._line(n)):
            return (has_ended and self._looks_like_row(n)) or self._begins_run(n, last)
        return has_ended and (self._is_quoted_row(n) or (self._opens_alike(n) and self._marks(0, n) % 2 == 0))

    def _is_quoted_row(self, n: int) -> bool:
        """Beside a broken row, one of another width is taken for speech."""
        cells = self._quoted(n)[0]
        return len(cells) == self._width or bool(cells and self._parse(0)[0])

    def _may_be_speech(self, n: int) -> bool:
        """A paragraph such as `He said,"No."` has the form of a row, but not that of the row in hand."""
        cells, end = self._quoted(n)
        if not cells or end > n + 1 or self._has_our_key(n):
            return False
        return self._introduces_speech(n) or len(cells) != self._width or bool(self._opening_keys(0))

    def _introduces_speech(self, n: int) -> bool:
        return bool(_BEFORE_SPEECH.match(self._line(n))) and not self._opens_alike(n)

    def _quoted(self, n: int) -> tuple[list[str], int]:
        """No cells, unless the line begins a row whose quotation marks are sound."""
        cells, end = self._parse(n) if self._opening.match(self._line(n)) else (None, n)
        return cells if cells and self._marks(n, end) % 2 == 0 else [], end

    def _are_rows(self, start: int, end: int) -> bool:
        return all(map(self._looks_like_row, filter(self._is_filled, range(start, end))))

    def _are_many_rows(self, start: int, end: int) -> bool:
        first = list(islice(filter(self._is_filled, range(start, end)), _ROWS_THAT_TELL))
        are_whole = len(first) == _ROWS_THAT_TELL and all(map(self._looks_like_row, first))
        return self._width > 1 and (are_whole or (end - start > _MOST_PARAGRAPHS and self._is_full(start)))

    def _looks_like_row(self, n: int) -> bool:
        """It has a quoted cell, an id, or all its cells even if a comma between two words is taken for prose."""
        line = self._line(n)
        tight = len(_TIGHT_COMMA.findall(line)) if self._delimiter == "," and not self._keys(line) else 0
        return self._cell_ends(n) - tight >= self._width - 1 or bool(self._opening.match(line))

    def _begins_run(self, n: int, last: int) -> bool:
        """Whether several rows with no ids follow `last`, a line with the cells that the broken row still wants."""
        opening = self._opening.match(self._line(0))
        wanting = self._width - 1 - (opening[0].count(self._delimiter) if opening else self._cell_ends(0))
        lines = filter(None, map(self._line, range(n, n + _ROWS_THAT_TELL)))
        is_run = all(line.count(self._delimiter) == self._width - 1 and '"' not in line for line in lines)
        return is_run and self._is_full(n) and self._cell_ends(last) >= wanting and not self._opening_keys(0)

    def _opens_alike(self, n: int) -> bool:
        """Whether a line has its first quotation mark in the same column as the row in hand."""
        ours, theirs = self._opening.match(self._line(0)), self._opening.match(self._line(n))
        return bool(ours and theirs and ours[0].count(self._delimiter) == theirs[0].count(self._delimiter))

    def _has_our_key(self, n: int) -> bool:
        """Whether a line opens with an id in the same column as the row in hand."""
        return bool(self._opening_keys(0) & self._opening_keys(n))

    def _opening_keys(self, n: int) -> set[int]:
        return self._keys(self._line(n).partition('"')[0])

    def _keys(self, line: str) -> set[int]:
        return {place for place, cell in enumerate(self._cell_end.split(line)) if _is_key(cell.strip())}

    def _marked(self, start: int) -> Iterator[int]:
        """The lines that hold a quotation mark."""
        is_first = True
        for n in takewhile(self._line, range(max(start, self._unmarked), start + _LONGEST_BROKEN_ROW)):
            if is_first:
                self._unmarked = n
            if '"' in self._line(n):
                is_first = False
                yield n

    def _marks(self, start: int, end: int) -> int:
        return sum(line.count('"') for line in self._ahead[start:end])

    def _next_filled(self, start: int) -> int:
        return next(filter(self._is_filled, self._window(start)), start)

    def _is_filled(self, n: int) -> bool:
        return bool(self._line(n).strip())

    def _cell_ends(self, n: int) -> int:
        return len(self._cell_end.findall(self._line(n)))

    def _is_full(self, n: int) -> bool:
        return self._cell_ends(n) >= self._width - 1

    def _parse(self, start: int) -> tuple[list[str] | None, int]:
        lines = takewhile(bool, map(self._line, count(start)))
        reader = csv.reader(lines, delimiter=self._delimiter, strict=True, skipinitialspace=self._delimiter != "\t")
        try:
            return next(reader), start + reader.line_num
        except csv.Error:
            return None, start + 1

    def _window(self, start: int) -> Iterator[int]:
        return takewhile(self._line, range(start, start + _LONGEST_BROKEN_ROW))

    def _line(self, n: int) -> str:
        """Empty past the end of the file."""
        while n >= len(self._ahead):
            if not (line := self._text.readline()):
                return ""
            self._read += len(line)
            self._ahead.append(line)
        self._looked_at += len(self._ahead[n])
        if self._looked_at > _MOST_REREADS * self._read + _FREE_REREADING:
            raise _unreadable()
        return self._ahead[n]


def _is_header(cells: list[str]) -> bool:
    return all(map(is_label, cells)) and known_names(cells) > 1


def _is_key(cell: str) -> bool:
    """Such as an id, a date or an address."""
    return cell.isdecimal() or (cell.isascii() and " " not in cell and cell[-1:] != "." and any(map(str.isdigit, cell)))


def _is_in_speech(cell: str) -> bool:
    """Speech is often opened with a curly mark and closed with a straight one."""
    return cell.rfind("“") > max(cell.rfind("”"), cell.rfind('"'))


def _astray(first: int, last: int) -> Message:
    cause = Message('A quotation mark in the row is not closed or not doubled. Write "" inside a cell.')
    if first == last:
        return cause
    return Message("%(cause)s It is on lines %(first)s to %(last)s of the file.", cause=cause, first=first, last=last)


def _unreadable() -> InputError:
    return InputError("The file is not a readable table. Save it again as CSV or XLSX.")
