"""Compare every method with people's summaries."""

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

from summarizer.cli.console import Progress, say, typed
from summarizer.cli.corpora import FITTED_NOTE, Tally, corpus_entries, with_references
from summarizer.cli.options import Parser, check_methods, columns_of
from summarizer.cli.output import format_of, open_output
from summarizer.cli.parallel import map_in_order
from summarizer.cli.sources import Entry
from summarizer.engine import InputError
from summarizer.engine.evaluation import ArticleResult, Report, build_report, score_article
from summarizer.engine.methods import METHODS
from summarizer.formats.exports import TABLE_FORMATS, write_table

_FORMATS = ("text", "json", *TABLE_FORMATS)


class _Outcome(NamedTuple):
    place: str
    result: ArticleResult | InputError
    fingerprint: str = ""
    notices: tuple[str, ...] = ()


def run(arguments: list[str]) -> int:
    options = _parser().parse(arguments)
    format = format_of(options, _FORMATS)
    options.method = options.method or list(METHODS)
    check_methods(options.method, options.profile)

    def scored(outcomes: Iterable[_Outcome]) -> Iterator[ArticleResult]:
        for place, result, fingerprint, notices in outcomes:
            progress.advance()
            if isinstance(result, InputError):
                tally.leave_out(place, result)
            else:
                tally.use(place, fingerprint, notices)
                yield result
        tally.conclude()

    with open_output(options.output, options.corpora) as file:
        with Progress(options.progress) as progress:
            tally = Tally(progress)
            entries = corpus_entries(options.corpora, columns_of(options), progress.expect)
            with closing(map_in_order(partial(_score_entry, options), entries, options.jobs)) as outcomes:
                report = build_report(scored(outcomes))
        if options.progress:
            say(f"Scored {report.articles:,} of {progress.done:,} articles.")
        _write(file, format, report, tally.left_out, _note(options))
    return 0


def _parser() -> Parser:
    parser = Parser("evaluate", __doc__)
    parser.add_corpora()
    parser.add_argument("--method", action="append", help="only this one and lead; may be given again")
    parser.add_argument("--stemmed", action="store_true", help="let ROUGE match the forms of a word")
    parser.add_argument("--profile", metavar="FILE", type=Path, help="score `learned` with a file from `indsum train`")
    parser.add_reading()
    parser.add_output(_FORMATS)
    parser.add_jobs()
    return parser


def _score_entry(options: Namespace, entry: Entry) -> _Outcome:
    read = entry.read()
    try:
        row = with_references(read)
        result = score_article(
            row.text,
            row.references,
            roles=row.roles,
            id=typed(f"{Path(entry.source).name}:{row.id}" if len(options.corpora) > 1 else row.id),
            title=row.title,
            language=options.language or row.language,
            kind=row.kind,
            gold=row.gold,
            sentences=row.sentences,
            methods=options.method,
            stemmed=options.stemmed,
            profile=options.profile,
        )
    except InputError as error:
        return _Outcome(entry.place(read), error)
    return _Outcome(entry.place(row), result, row.fingerprint, row.notices)


def _note(options: Namespace) -> str:
    """What the figures cannot be read without."""
    profile = f"`learned` has the profile {typed(options.profile.name)}. " if options.profile else ""
    return ("ROUGE is on stems. " if options.stemmed else "") + profile + FITTED_NOTE


def _write(file: BinaryIO, format: str, report: Report, left_out: list[dict[str, str]], note: str) -> None:
    if format == "text":
        missing = f"Rows left out: {len(left_out):,}.\n" if left_out else ""
        file.write(f"{report.as_text()}\n{missing}{note}\n".encode())
    elif format == "json":
        values = {**report.as_dict(), "left_out": left_out, "note": note}
        file.write(json.dumps(values, ensure_ascii=False, indent=2).encode() + b"\n")
    else:
        for notice in (*write_table(file, format, report.header, report.rows), note):
            say(notice)
