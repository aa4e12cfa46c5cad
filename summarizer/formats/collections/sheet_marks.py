"""What a worksheet's XML says beside its values. openpyxl gives none of it for a sheet that is read a row at a time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from string import digits
from typing import IO

from lxml import etree
from openpyxl.utils import column_index_from_string
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import SHEET_MAIN_NS

from summarizer.engine.messages import Message
from summarizer.formats.collections.cells import UNCOMPUTED
from summarizer.formats.collections.tables import Record

_COLUMN, _ROW, _MERGED, _CELL, _VALUE, _FORMULA, _INLINE, _STRING, _TEXT, _PHONETIC = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("col", "row", "mergeCell", "c", "v", "f", "is", "si", "t", "rPh")
)
_HIDDEN = Message("The row is hidden in the workbook. Show it, or clear the filter, to have it read.")


class SheetMarks:
    """Run `scan` to its end, and then `apply` what it found."""

    def __init__(self) -> None:
        self._hidden: set[int] = set()
        self._hidden_columns: list[range] = []
        self._uncomputed: dict[int, dict[int, str]] = defaultdict(dict)  # by row and place
        self._merged: dict[int, dict[int, int]] = defaultdict(dict)  # by first row and place: the last row

    def scan(self, xml: IO[bytes], strings: Sequence[str]) -> Iterator[Record]:
        """The rows that have values, unformatted, in a fraction of the time that openpyxl takes."""
        number = 0
        for element in _elements(xml, _COLUMN, _ROW, _MERGED):
            if element.tag == _COLUMN:
                if _is_hidden(element, "width"):
                    self._hidden_columns.append(range(int(element.get("min", 1)) - 1, int(element.get("max", 0))))
                continue
            if element.tag == _MERGED:
                merged = CellRange(element.get("ref", ""))
                self._merged[merged.min_row][merged.min_col - 1] = merged.max_row
                continue
            number = int(float(element.get("r", number + 1)))
            values = dict(_values(element, strings))
            if _is_hidden(element, "ht"):
                self._hidden.add(number)
            if uncomputed := {place: text for place, text in values.items() if text == UNCOMPUTED}:
                self._uncomputed[number] = uncomputed
            if values:
                yield Record(number, _placed((), values))

    def hidden_columns(self, width: int) -> set[int]:
        return {place for places in self._hidden_columns for place in range(places.start, min(places.stop, width))}

    def apply(self, records: Iterable[Record], header_end: int) -> Iterator[Record]:
        """A cell that is merged downwards stands in each of its rows. What a filter hides, nobody saw."""
        carried: dict[int, tuple[int, str]] = {}  # by place: the last row, and the text
        for number, cells, _ in records:
            cells = _placed(cells, self._uncomputed.get(number, {}))
            if not any(map(str.strip, cells)):
                continue
            cells = _placed(cells, {place: text for place, (last, text) in carried.items() if number <= last})
            for place, last in self._merged.get(number, {}).items():
                if number > header_end and place < len(cells):
                    carried[place] = last, cells[place]
            yield Record(number, cells, _HIDDEN if number in self._hidden else None)


def shared_strings(xml: IO[bytes]) -> list[str]:
    return list(map(_string, _elements(xml, _STRING)))


def _is_hidden(element: etree._Element, size: str) -> bool:
    return element.get("hidden") in ("1", "true") or element.get(size) in ("0", "0.0")


def _values(row: etree._Element, strings: Sequence[str]) -> Iterator[tuple[int, str]]:
    place = -1
    for cell in row.iterchildren(_CELL):
        place = column_index_from_string(name.rstrip(digits)) - 1 if (name := cell.get("r")) else place + 1
        parts, kind = {part.tag: part for part in cell}, cell.get("t")
        text = _string(parts[_INLINE]) if _INLINE in parts else parts[_VALUE].text if _VALUE in parts else None
        if text:
            text = strings[int(text)] if kind == "s" else text
        elif _FORMULA in parts and kind != "str":  # which is a formula that gave an empty text
            text = UNCOMPUTED
        if text and text.strip():
            yield place, text


def _placed(cells: Sequence[str], values: dict[int, str]) -> Sequence[str]:
    if not values:
        return cells
    placed = dict(enumerate(cells)) | values
    return [placed.get(place, "") for place in range(max(placed) + 1)]


def _string(item: etree._Element) -> str:
    etree.strip_elements(item, _PHONETIC)
    return "".join(part.text or "" for part in item.iter(_TEXT))


def _elements(xml: IO[bytes], *tags: str) -> Iterator[etree._Element]:
    with xml:
        for _, element in etree.iterparse(xml, tag=tags, resolve_entities=False):
            yield element
            element.clear()
            if (parent := element.getparent()) is not None:
                parent.remove(element)
