"""`indsum summarize --merge`: one brief from all the reports that are given."""

from argparse import Namespace
from collections.abc import Iterable
from itertools import islice
from typing import Any

from summarizer.cli.results import Result
from summarizer.cli.sources import Entry
from summarizer.engine import InputError, merge
from summarizer.engine.merging.joining import MOST_REPORTS, Report, of_report
from summarizer.engine.segmenting.segments import Corrections
from summarizer.formats.collections import BadRow, Row
from summarizer.formats.exports.summaries import summary_as_dict


def merge_entries(options: Namespace, entries: Iterable[Entry], length: dict[str, Any]) -> Result:
    """A report that cannot be read stops it all: a brief without that one would look complete."""
    rows: list[Row] = []
    places = []
    for entry in islice(entries, MOST_REPORTS + 1):
        row = entry.read()
        if isinstance(row, BadRow):
            raise InputError("%(place)s: %(cause)s", place=entry.place(row), cause=row.cause)
        rows.append(row)
        places.append(entry.place(row))
    stated = {row.language for row in rows}  # by a table's column
    summary = merge(
        [Report(row.text, row.title, Corrections(roles=row.roles)) for row in rows],
        options.language or (stated.pop() if len(stated) == 1 else None),
        options.title,
        options.method,
        strict=options.strict,
        profile=options.profile,
        focus=options.focus,
        **length,
    )
    notices = [*(of_report(n, notice) for n, row in enumerate(rows) for notice in row.notices), *summary.notices]
    values = summary_as_dict(summary, explained=options.format == "json") | {"notices": notices}
    name = " + ".join(places)
    return Result(name, {"file": name, "reports": places, "title": summary.document.title, **values})
