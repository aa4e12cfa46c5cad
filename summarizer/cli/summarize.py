"""Summarise documents, links, tables or folders."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import asdict
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from summarizer.cli.console import Progress, say, typed
from summarizer.cli.options import Parser, check_methods, columns_of
from summarizer.cli.output import format_of, open_output
from summarizer.cli.parallel import map_in_order
from summarizer.cli.results import FORMATS, Result, write_results
from summarizer.cli.sources import Entry, collection_entries, document_entry, is_collection, name_of
from summarizer.engine import InputError, summarize
from summarizer.engine.document import KINDS, STORY
from summarizer.engine.methods import DEFAULT_METHOD, METHODS
from summarizer.engine.summary import one_length
from summarizer.formats.collections import BadRow, Row
from summarizer.formats.exports.summaries import summary_as_dict
from summarizer.formats.fonts import LEGACY_FONTS, refuse_unknown_font

_CAPS = ("sentences", "words", "characters")


def run(arguments: list[str]) -> int:
    options = _parser().parse(arguments)
    options.format = format_of(options, FORMATS)
    is_single = len(options.files) == 1 and not (options.collection or is_collection(options.files[0]))
    _check(options, is_single or options.merge)
    if options.merge:
        return _merge(options)
    # Summaries that scroll past on the terminal are progress enough, and a bar would get in among them.
    is_scrolling = not options.output and sys.stdout.isatty() and options.format != "csv"
    refused = 0

    def reported(results: Iterable[Result]) -> Iterator[Result]:
        nonlocal refused
        for result in results:
            for message in [result.error] if result.error else result.notices:
                progress.say(f"{result.place}: {message}")
            refused += bool(result.error)
            progress.advance()
            yield result

    with (
        open_output(options.output, options.files) as file,
        Progress(options.progress and not is_single and not is_scrolling) as progress,
    ):
        # The list of files may be long, and would travel to a worker with every share.
        work = partial(_summarize_entry, Namespace(**vars(options) | {"files": None}))
        with closing(map_in_order(work, _entries(options, progress), options.jobs)) as results:
            # Nothing is written for one document that is refused, nor for one collection that is refused whole.
            first = next(results)
            if first.error and len(options.files) == 1 and "row" not in first.values:
                raise InputError("%(place)s: %(cause)s", place=first.place, cause=first.error)
            notices = write_results(file, options.format, reported(chain([first], results)), is_single)
    for notice in notices:
        say(notice)
    if options.progress and progress.done > len(options.files):
        say(f"Summarised {progress.done - refused:,} of {progress.done:,} articles.")
    return 1 if refused else 0


def _merge(options: Namespace) -> int:
    from summarizer.cli.merging import merge_entries  # slow to load

    with open_output(options.output, options.files) as file, Progress(False) as progress:
        result = merge_entries(
            options, _entries(Namespace(**vars(options) | {"title": None}), progress), _length(options)
        )
        notices = write_results(file, options.format, [result], is_single=True)
    for notice in [*result.notices, *notices]:
        say(notice)
    return 0


def _parser() -> Parser:
    parser = Parser("summarize", __doc__)
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help="TXT, Markdown, DOCX, HTML or PDF; a link; - for standard input; CSV, XLSX, JSONL, ZIP or a folder",
    )
    length = parser.add_argument_group("length (give one)")
    length.add_argument(
        "--ratio", metavar="R", type=ratio, help="the share of sentences to keep: 0.3 (default) or 30%%"
    )
    for unit in _CAPS:
        length.add_argument(f"--{unit}", metavar="N", type=int, help=f"at most this many {unit}")
    parser.add_argument("--method", default=DEFAULT_METHOD, help=f"{', '.join(METHODS)}; by default %(default)s")
    parser.add_argument("--profile", metavar="FILE", type=Path, help="a file from `indsum train`")
    parser.add_argument("--title", type=typed, help="a headline that is not in the text")
    parser.add_argument("--kind", choices=KINDS, help="a story is retold; by default a row's own kind, or news")
    parser.add_argument("--focus", metavar="WORDS", type=typed, default="", help="put sentences with these words first")
    parser.add_argument("--strict", action="store_true", help="refuse text with 10%% English or other characters")
    parser.add_argument("--font", type=_font, help=f"convert from a pre-Unicode font: {', '.join(LEGACY_FONTS)}")
    parser.add_argument("--collection", action="store_true", help="read each FILE as a table, whatever its name")
    parser.add_argument("--merge", action="store_true", help="make one brief of all the reports, led by the first")
    parser.add_reading()
    parser.add_output(FORMATS)
    parser.add_jobs()
    return parser


def ratio(argument: str) -> float:
    return float(argument[:-1]) / 100 if argument.endswith("%") else float(argument)


def _font(argument: str) -> str:
    return next((font for font in LEGACY_FONTS if _squeezed(font) == _squeezed(argument)), typed(argument))


def _squeezed(name: str) -> str:
    return name.lower().replace(" ", "")


def _check(options: Namespace, is_single: bool) -> None:
    """Refuse a wrong option once, and not for each article."""
    one_length(**_length(options))
    check_methods([options.method], options.profile)
    refuse_unknown_font(options.font)
    if options.title and not is_single:
        raise InputError("--title is for one article. Give a table a “title” column.")
    if options.merge and options.kind == STORY:
        raise InputError("--merge is for reports of one event, and not for stories. Leave out --kind.")
    if options.files.count("-") > 1:
        raise InputError("Standard input can be read only once. Give one “-”.")


def _length(options: Namespace) -> dict[str, Any]:
    return {unit: getattr(options, unit) for unit in ("ratio", *_CAPS)}


def _entries(options: Namespace, progress: Progress) -> Iterator[Entry]:
    columns = {"reference": None, **columns_of(options)}  # so that no question is asked about summaries
    progress.expect(len(options.files))
    for source in options.files:
        if not (options.collection or is_collection(source)):
            yield document_entry(source, options.title, options.font)
            continue
        try:
            yield from collection_entries(source, columns, lambda rows: progress.expect(rows - 1), options.font)
        except InputError as error:
            yield Entry(source, BadRow(1, error.message), is_row=False)


def _summarize_entry(options: Namespace, entry: Entry) -> Result:
    row = entry.read()
    values: dict[str, Any] = {"file": name_of(entry.source)}
    if entry.is_row:
        values |= {"row": row.number, "id": typed(row.id)}
    if isinstance(row, BadRow):
        return Result(entry.place(row), values | {"error": str(row.cause)})
    try:
        values |= _summary_of(row, options)
    except InputError as error:
        values["error"] = str(error)
    return Result(entry.place(row), values)


def _summary_of(row: Row, options: Namespace) -> dict[str, Any]:
    summary = summarize(
        row.text,
        options.language or row.language,
        row.title,
        options.method,
        strict=options.strict,
        profile=options.profile,
        focus=options.focus,
        roles=row.roles,
        kind=options.kind or row.kind,
        **_length(options),
    )
    values = summary_as_dict(summary, explained=options.format == "json")
    origin = {"origin": asdict(row.origin)} if row.origin else {}
    return {"title": row.title, **origin, **values, "notices": [*row.notices, *summary.notices]}
