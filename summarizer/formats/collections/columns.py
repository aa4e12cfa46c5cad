"""Where a table's header is, and what each column means."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from summarizer.engine.messages import InputError, Message
from summarizer.formats.field_names import DETAIL, FIELDS, LONGEST_NAME, REMARKS, field_named, name_parts

Cells = Sequence[str]
Columns = Mapping[str, int | str | None]  # for a field: a place counted from 0, a header, or no column
IGNORE, SHEET = "ignore", "sheet"  # keys of `Columns` that are no field
_SAMPLE_ROWS = 3
_SAMPLE_CHARACTERS = 120
_WORDS_OF_A_HEADLINE = 5  # at least; a place or a desk has fewer


class AmbiguousColumns(InputError):
    """Ask which column is which, and read the file again with `columns`."""

    headers: tuple[str, ...] = ()  # empty where a column has none
    samples: tuple[tuple[str, ...], ...] = ()  # the first rows, with a shortened cell for each header
    fields: tuple[str, ...] = ()  # what to ask about

    def __reduce__(self) -> tuple[Any, ...]:
        return *super().__reduce__(), self.__dict__


@dataclass
class Outline:
    """How a table was understood, filled in as it is read, so that a person can check it and choose otherwise."""

    sheets: list[str] = field(default_factory=list)
    sheet: int = 0
    headers: list[str] = field(default_factory=list)  # empty where a column has none
    samples: list[tuple[str, ...]] = field(default_factory=list)  # the first rows, shortened
    fields: dict[str, int] = field(default_factory=dict)
    references: list[int] = field(default_factory=list)
    unread: list[int] = field(default_factory=list)  # columns of prose that nobody was asked about
    hidden: set[int] = field(default_factory=set)  # a workbook's columns that are read only if they are asked for
    passed_over: list[Message] = field(default_factory=list)  # a notice for each of those that holds something


def find_header(rows: Sequence[Cells]) -> int | None:
    """Which of a table's first rows is its header. Titles and notes may stand above it."""
    candidates = []
    for n, cells in enumerate(rows):
        if cells and all(map(is_label, cells)):
            candidates.append(n)
        elif _filled(cells) > 1 and any(known_names(rows[m]) > 1 for m in candidates):
            break
    if named := [n for n in candidates if known_names(rows[n])]:
        # A row of data may hold "news" or "story", but no other known name.
        best = max(named, key=lambda n: (known_names(rows[n]), _filled(rows[n]), -n))
        above = rows[:best]
        if known_names(rows[best]) > 1 or not any(_filled(cells) >= max(2, _filled(rows[best])) for cells in above):
            return best
    width = max(map(_filled, rows), default=0)
    first = next((n for n, cells in enumerate(rows) if _filled(cells) >= min(2, width)), None)
    return first if first in candidates else None


def known_names(cells: Cells) -> int:
    return len({name for cell in cells if (name := field_named(cell))})


def find_layout(
    headers: Cells, samples: Sequence[Cells], longest: Cells, columns: Columns | None, outline: Outline
) -> None:
    """`columns` overrules the headers. Its keys are fields, and one that may be given again takes a number: reference2.

    A reference that is given joins those that the headers name. To leave one of those out, give it as `ignore`.
    `longest` has each column's longest cell, since a column may be empty in the `samples`.
    """
    found: dict[str, list[int]] = {name: [] for name in FIELDS}
    given = _check(columns or {}, headers)
    taken = {place for places in given.values() for place in places}
    hidden = outline.hidden - taken
    outline.passed_over = [_hidden(place, headers[place]) for place in sorted(hidden) if longest[place].strip()]
    taken |= hidden
    unknown = []
    for place, header in enumerate(headers):
        cells = [row[place] for row in (*samples, longest)]
        name = field_holding(header, cells)
        if place not in taken and name in found:
            found[name].append(place)
        elif place not in taken and any(may_be_summary(header, cell) for cell in cells):
            unknown.append(place)
    outline.references = sorted({*found.pop("reference"), *given.get("reference", ())})
    for name in found:
        places = given.get(name, found[name])
        filled = [place for place in places if longest[place].strip()]
        found[name] = filled or places[:1]
    outline.headers, outline.unread = list(headers), [] if "reference" in given else unknown
    outline.samples = [tuple(cell[:_SAMPLE_CHARACTERS] for cell in cells) for cells in samples[:_SAMPLE_ROWS]]
    outline.fields = {name: places[0] for name, places in found.items() if len(places) == 1}

    doubtful = [name for name, places in found.items() if len(places) > 1]
    if not found["text"]:
        problem = Message("It is not clear which column holds the articles. Choose it, or give it the header “text”.")
        doubtful = ["text", *["title"] * (not found["title"]), *["reference"] * (not outline.references)]
    elif doubtful:
        names = ", ".join(f"“{headers[place]}”" for place in found[doubtful[0]])
        problem = Message("The columns %(names)s may mean the same. Choose one, or rename the others.", names=names)
    elif outline.unread and not (given and outline.references):
        problem = Message(
            "It is not clear whether column %(number)s (“%(name)s”) holds summaries. Choose, or give it the header "
            "“summary” or “notes”.",
            number=unknown[0] + 1,
            name=headers[unknown[0]],
        )
        doubtful = ["reference"]
    else:
        return

    if outline.passed_over and not found["text"]:
        problem = Message("%(cause)s %(problem)s", cause=outline.passed_over[0], problem=problem)
    error = AmbiguousColumns(problem.template, **problem.values)
    error.headers, error.fields = tuple(headers), tuple(doubtful)
    error.samples = tuple(outline.samples)
    raise error


def _hidden(place: int, name: str) -> Message:
    return Message(
        "Column %(number)s (“%(name)s”) is hidden in the workbook, and was not read.", number=place + 1, name=name
    )


def field_of(key: str) -> str:
    """The field that a key of `Columns` stands for."""
    name = next((name for name in ("reference", IGNORE) if key.startswith(name)), key)
    if name not in (*FIELDS, IGNORE, SHEET):
        raise InputError("There is no field “%(name)s”. Choose from %(names)s.", name=key, names=", ".join(FIELDS))
    return name


def _check(columns: Columns, headers: Cells) -> dict[str, list[int]]:
    given: dict[str, list[int]] = {}
    for key, column in columns.items():
        if (name := field_of(key)) == SHEET:
            continue
        place = _place_of(column, headers) if isinstance(column, str) else column
        if place is not None and not 0 <= place < len(headers):
            raise InputError("The table has no column %(number)s. Choose another.", number=place + 1)
        given.setdefault(name, []).extend([] if place is None else [place])
    if set(given.get("text", ())) & set(given.get("reference", ())):
        raise InputError("One column cannot hold both the articles and their summaries. Choose another.")
    return given


def _place_of(name: str, headers: Cells) -> int:
    places = [place for place, header in enumerate(headers) if header.casefold().split() == name.casefold().split()]
    if len(places) != 1:
        raise InputError(
            "No one column has the header “%(name)s”. Give its number, or choose from %(names)s.",
            name=name,
            names=", ".join(f"“{header}”" for header in headers if header),
        )
    return places[0]


def field_holding(name: str, cells: Iterable[str]) -> str | None:
    """Under "gold" stands either the kind of the summaries, or a summary."""
    field = field_named(name)
    return "reference" if field == "gold" and not all(map(is_label, cells)) else field


def may_be_summary(name: str, cell: str) -> bool:
    """For a cell of a column or key that is not read. "Writer 1" may head summaries as well as names."""
    words = sum(word[0].isalpha() for word in cell.split())
    is_prose = words > 1 and not is_label(cell)
    if field := field_named(name):
        return is_prose and field == DETAIL and REMARKS.isdisjoint(name_parts(name))
    return is_prose or words >= _WORDS_OF_A_HEADLINE


def is_label(cell: str) -> bool:
    """Short, and no sentence. "Sr. No." is a label."""
    cell = cell.strip()
    return len(cell) <= LONGEST_NAME and not (cell.endswith(("।", "॥", ".", "!")) and len(cell.split()) > 2)


def _filled(cells: Cells) -> int:
    return sum(bool(cell.strip()) for cell in cells)
