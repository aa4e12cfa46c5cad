"""Where each row of a CSV or TSV file ends, even when a quotation mark is astray.

A broken row is given up whole: none of its paragraphs passes for a row, and it takes no good row with it.
"""

import csv
import re
from collections.abc import Iterator
from itertools import count, takewhile
from typing import TextIO

from summarizer.engine.messages import InputError, Message
from summarizer.formats.collections.columns import is_label, known_names
from summarizer.formats.collections.tables import Record
from summarizer.formats.exports.tables import unmarked

_MOST_COLUMNS = 16_384  # a spreadsheet's
_LONGEST_BROKEN_ROW = 1000  # lines
_ROWS_THAT_TELL = 3  # so many whole ones in a run are no paragraphs
_MOST_REREADS = 50
_FREE_REREADING = 10_000_000  # characters
_LONE_QUOTE = re.compile(r'(?<!")(?:"")*"(?!")')
_INNER_TAB = re.compile(r"\S\t")


class Records:
    """Lines are counted from the first of the row in hand."""

    def __init__(self, text: TextIO, delimiter: str, width: int = 1) -> None:
        self._text, self._delimiter, self._width = text, delimiter, width
        self._ahead: list[str] = []
        self._read = self._looked_at = 0
        self._unmarked = 0  # the lines before this one need no second search for a lone quotation mark
        self._opening = re.compile(f'(?:[^"{delimiter}]*{delimiter}){{0,{min(width, _MOST_COLUMNS) - 1}}}"')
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
        if self._delimiter == "\t" and self._is_unquoted(cells):
            return self._line(0).rstrip("\r\n").split("\t"), 1
        if cells is None or (self._may_go_on(cells, end) and self._closes_later(cells, end) and not _is_header(cells)):
            return None, self._end_of_broken_row()
        return cells, end

    def _is_unquoted(self, cells: list[str] | None) -> bool:
        """Many programs write TSV with no quoting at all, so that a quotation mark is only text."""
        if cells is None:
            following = next((line for line in map(self._line, self._window(1)) if line.strip()), "\t")
            return self._width == 1 or (self._is_full(0) and "\t" in following)
        spread = [cell for cell in cells if "\n" in cell or "\r" in cell]
        is_too_wide = bool(spread) and len(cells) > self._width > 1
        # A cell's own tabs indent its paragraphs. One that follows a word parts the cells of a swallowed row.
        return is_too_wide or (self._width > 1 and self._is_full(0) and any(map(_INNER_TAB.search, spread)))

    def _may_go_on(self, cells: list[str], end: int) -> bool:
        """A quoted cell may have closed too early. One that was never opened leaves this line or the next short."""
        if any('"' in line for line in self._ahead[:end]):
            return True
        return bool(cells) and (len(cells) < self._width or not self._is_full(self._next_filled(end)))

    def _next_filled(self, start: int) -> int:
        return next((n for n in self._window(start) if self._line(n).strip()), start)

    def _closes_later(self, cells: list[str], start: int) -> bool:
        """Whether the next lone quotation mark closes a cell that nothing has opened."""
        for n in takewhile(self._line, range(max(start, self._unmarked), start + _LONGEST_BROKEN_ROW)):
            self._unmarked = n
            if mark := _LONE_QUOTE.search(line := self._line(n)):
                before, after = line[: mark.start()][-1:], line[mark.end() :][:1]
                opens_cell = before in ("", self._delimiter) and self._parse(n)[0] is not None
                if opens_cell or after not in f"{self._delimiter}\r\n":
                    return False
                return not (len(cells) >= self._width > 1 and self._is_own_row(start, n, mark.end()))
        return False

    def _is_own_row(self, start: int, last: int, mark: int) -> bool:
        """Whether the lines up to a stray mark have a row's cells before and after their paragraphs."""
        first = self._next_filled(start)
        after = len(self._cell_end.findall(self._line(last), mark)) if last > first else 0
        return self._cell_ends(first) + after >= self._width - 1

    def _end_of_broken_row(self) -> int:
        """Past its last stray mark before the next quoted row, once it has its cells, and past loose paragraphs."""
        end, cell_ends = 1, self._cell_ends(0)
        for n in self._window(1):
            is_complete = cell_ends >= self._width - 1
            if is_complete and (self._begins_quoted_row(n) or (self._width > 1 and n - end >= _ROWS_THAT_TELL)):
                break
            is_loose = not self._is_full(n)
            if not is_complete or is_loose or _LONE_QUOTE.search(self._line(n)):
                end = n + 1
            cell_ends += self._cell_ends(n)
        return end

    def _begins_quoted_row(self, n: int) -> bool:
        if not self._opening.match(self._line(n)):
            return False
        if (cells := self._parse(n)[0]) is not None:
            return len(cells) == self._width
        # Another broken row, unless it is a paragraph that opens with speech.
        last = self._line(n - 1).rstrip()
        return self._width > 1 and self._opens_alike(n) and (last.endswith('"') or f'"{self._delimiter}' in last)

    def _opens_alike(self, n: int) -> bool:
        """Whether a line has its first quotation mark in the same column as the row in hand."""
        ours, theirs = self._opening.match(self._line(0)), self._opening.match(self._line(n))
        return bool(ours and theirs and ours[0].count(self._delimiter) == theirs[0].count(self._delimiter))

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


def _astray(first: int, last: int) -> Message:
    cause = Message('A quotation mark in the row is not closed or not doubled. Write "" inside a cell.')
    if first == last:
        return cause
    return Message("%(cause)s It is on lines %(first)s to %(last)s of the file.", cause=cause, first=first, last=last)


def _unreadable() -> InputError:
    return InputError("The file is not a readable table. Save it again as CSV or XLSX.")
