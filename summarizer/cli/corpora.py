"""Articles with people's summaries, as `evaluate` and `train` read them."""

from collections.abc import Iterator

from summarizer.cli.console import Progress
from summarizer.cli.sources import Entry, collection_entries, name_of
from summarizer.engine import InputError
from summarizer.formats.collections import BadRow, Row
from summarizer.formats.collections.columns import Columns
from summarizer.formats.collections.rows import Counted

FITTED_NOTE = (
    "`learned` and `weighted` were fitted on public corpora, which the manual names: a score on those is no result."
)


class NoReferenceError(InputError):
    pass


def corpus_entries(sources: list[str], columns: Columns, counted: Counted) -> Iterator[Entry]:
    """Every corpus is opened first, so that a bad one is refused before any long work."""
    corpora = []
    for source in dict.fromkeys(sources):
        try:
            corpora.append(collection_entries(source, columns, counted))
        except InputError as error:
            raise InputError("%(name)s: %(cause)s", name=name_of(source), cause=error) from error
    return (entry for corpus in corpora for entry in corpus)


def with_references(row: Row | BadRow) -> Row:
    if isinstance(row, BadRow):
        raise InputError(row.cause.template, **row.cause.values)
    if not row.references:
        raise NoReferenceError("The article has no reference. Add a person’s summary.")
    return row


class LeftOut:
    """The rows that could not be used."""

    def __init__(self, progress: Progress) -> None:
        self.rows: list[dict[str, str]] = []
        self._progress = progress
        self._unreferenced: list[str] = []

    def add(self, place: str, error: InputError) -> None:
        self.rows.append({"place": place, "cause": str(error)})
        if isinstance(error, NoReferenceError):
            self._unreferenced.append(f"{place}: {error}")
        else:
            self._progress.say(f"{place}: {error}")

    def conclude(self) -> None:
        """Rows without a reference wait until now: where no row has one, that is one fault and not thousands."""
        if len(self._unreferenced) == self._progress.done:
            raise InputError("No article has a reference. Add a “summary” column, or give --column reference=COLUMN.")
        for message in self._unreferenced:
            self._progress.say(message)
        if len(self.rows) == self._progress.done:
            raise InputError("No row could be used. Correct those named above.")
