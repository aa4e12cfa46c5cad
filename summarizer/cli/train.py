"""Fit a profile to people's summaries."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from summarizer.cli.console import Progress, say, typed
from summarizer.cli.corpora import FITTED_NOTE, Tally, corpus_entries, with_references
from summarizer.cli.options import Parser, columns_of
from summarizer.cli.output import open_output
from summarizer.engine import InputError
from summarizer.engine.training import Example, FittedProfile, fit_profile

_LONGEST_BAR = 20  # characters


def run(arguments: list[str]) -> int:
    parser = _parser()
    options = parser.parse(arguments)
    if not options.output and options.name is None:
        parser.error("give --output FILE, --name NAME, or both")
    if options.desk and options.name is None:
        parser.error("--desk needs --name")

    store = None
    with ExitStack() as stack:
        # Both are checked before the fitting, which may be long.
        file = stack.enter_context(open_output(options.output, options.corpora)) if options.output else None
        if options.name is not None:
            from summarizer.cli.named_profiles import prepare_to_store

            store = prepare_to_store(options.name, options.desk)
        examples = list(_examples(options))
        with Progress(options.progress, "steps") as progress:
            fitted = fit_profile(examples, progress.show)
        if file:
            file.write(fitted.model_bytes)
    if unused := len(examples) - fitted.examples:
        say(f"Articles not used, as the text is refused or its reference prefers no sentence: {unused:,}.")
    if options.output:
        say(f"Wrote the profile. Use it with --profile {options.output}")
    if store:
        say(store(fitted))
    print(*_report(fitted), sep="\n")
    return 0


def _parser() -> Parser:
    parser = Parser("train", __doc__)
    parser.add_corpora()
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, help="write the profile here, for --profile")
    parser.add_argument("--name", type=typed, help="store it in the app under this name")
    parser.add_argument("--desk", type=typed, help="the desk to store it for, where there are several")
    parser.add_reading()
    return parser


def _examples(options: Namespace) -> Iterator[Example]:
    with Progress(options.progress) as progress:
        tally = Tally(progress)
        for entry in corpus_entries(options.corpora, columns_of(options), progress.expect):
            read = entry.read()
            progress.advance()
            try:
                row = with_references(read)
            except InputError as error:
                tally.leave_out(entry.place(read), error)
                continue
            tally.use(entry.place(row), row.fingerprint, row.notices)
            title = None if row.gold == "headline" else row.title
            yield Example(
                row.text, options.language or row.language, title, row.references, row.sentences, row.roles, row.kind
            )
        tally.conclude()


def _report(fitted: FittedProfile) -> Iterator[str]:
    gap = fitted.interval
    yield f"ROUGE-1 on {fitted.examples:,} articles, each scored by a profile that was fitted without it"
    yield f"  Profile     {100 * fitted.profile_score:5.1f}"
    yield f"  Default     {100 * fitted.default_score:5.1f}"
    yield f"  Difference  {100 * gap.difference:+5.1f}  (95% interval {100 * gap.low:+.1f} to {100 * gap.high:+.1f})"
    if not gap.is_clear:
        yield "These articles do not show that either is better."
    else:
        yield f"The {'profile' if gap.difference > 0 else 'default'} is better on these articles."
    yield "\nWhat it learned: + is liked more than the default likes it, and - less"
    width, largest = max(map(len, fitted.shifts)), max(1, *map(abs, fitted.shifts.values()))
    for label, shift in fitted.shifts.items():
        bar = ("+" if shift > 0 else "-") * round(_LONGEST_BAR * abs(shift) / largest)
        yield f"  {label:{width}}  {shift:+.2f}  {bar}".rstrip()
    yield f"\n{FITTED_NOTE}"
