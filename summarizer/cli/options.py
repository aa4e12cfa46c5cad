"""The options that the file commands share."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from glob import glob
from pathlib import Path
from typing import NoReturn

from summarizer.cli.console import say, typed
from summarizer.engine import InputError
from summarizer.engine.languages import all_languages, get_language
from summarizer.engine.methods import Ranker
from summarizer.formats.collections.columns import IGNORE, SHEET, Columns
from summarizer.formats.field_names import FIELDS


class Parser(ArgumentParser):
    def __init__(self, command: str, description: str | None) -> None:
        super().__init__(prog=f"indsum {command}", description=description)

    def error(self, message: str) -> NoReturn:
        say(f"{message}. See `{self.prog} --help`.")
        self.exit(2)

    def parse(self, arguments: list[str]) -> Namespace:
        # Intermixed parsing lets files follow options, but loses the "--" that marks a file such as -a.txt.
        options = self.parse_args(arguments) if "--" in arguments else self.parse_intermixed_args(arguments)
        for name in ("files", "corpora") if sys.platform == "win32" else ():
            if hasattr(options, name):
                setattr(options, name, expand_wildcards(getattr(options, name)))
        if options.language:
            get_language(options.language)  # a wrong one is refused once, and not for each article
        return options

    def add_corpora(self) -> None:
        self.add_argument(
            "corpora", metavar="CORPUS", nargs="+", help="CSV, XLSX, JSONL, ZIP or a folder, with summaries"
        )

    def add_reading(self) -> None:
        codes = ", ".join(all_languages())
        self.add_argument("--language", metavar="CODE", help=f"{codes}; by default a row's own, else detected")
        self.add_argument(
            "--column",
            metavar="FIELD=COLUMN",
            type=_column,
            action="append",
            default=[],
            help=f"where a table has a field ({', '.join(FIELDS)}, or {IGNORE}): a header, a number from 1, or none",
        )
        self.add_argument("--sheet", metavar="NAME", type=typed, help="the sheet of a workbook to read")
        self.add_argument("--no-progress", dest="progress", action="store_false")

    def add_output(self, formats: Sequence[str]) -> None:
        self.add_argument("--format", choices=formats, help="by default as the output's name says, else text")
        self.add_argument("-o", "--output", metavar="FILE", type=_path, help="write here, not to standard output")

    def add_jobs(self) -> None:
        self.add_argument("--jobs", metavar="N", type=_count, help="processes to use; by default one a core")


def columns_of(options: Namespace) -> Columns:
    columns = {
        f"{name}{n}" if name in ("reference", IGNORE) else name: to for n, (name, to) in enumerate(options.column)
    }
    return columns | ({SHEET: options.sheet} if options.sheet else {})


def check_methods(methods: Sequence[str], profile: Path | None) -> None:
    for name in methods:
        Ranker(name)
    if "learned" in methods:
        from summarizer.engine.methods.learned.model import load_model

        load_model(profile)
    elif profile:
        raise InputError("A profile changes only the method “learned”. Leave out --method or --profile.")


def _column(argument: str) -> tuple[str, int | str | None]:
    field, _, column = map(str.strip, typed(argument).partition("="))
    field = field.lower().replace("summary", "reference")
    if field not in (*FIELDS, IGNORE) or not column:
        raise ArgumentTypeError(f"give FIELD=COLUMN, such as text=2, with one of {', '.join(FIELDS)}")
    return field, int(column) - 1 if column.isdecimal() else None if column.lower() == "none" else column


def _count(argument: str) -> int:
    if not argument.isdecimal() or not int(argument):
        raise ArgumentTypeError("give a whole number, 1 or more")
    return int(argument)


def _path(argument: str) -> Path | None:
    return None if argument == "-" else Path(argument)


def expand_wildcards(names: Sequence[str]) -> list[str]:
    """Windows' shells leave `*.txt` to the program. No file there has * or ? in its name, though it may have [."""
    found = []
    for name in names:
        is_pattern = "://" not in name and ("*" in name or "?" in name)
        found += (is_pattern and sorted(glob(name.replace("[", "[[]")))) or [name]  # noqa: PTH207 (it may be absolute)
    return found
