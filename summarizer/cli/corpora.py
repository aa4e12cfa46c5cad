"""Articles with people's summaries, as `evaluate` and `train` read them."""

from collections import Counter
from collections.abc import Iterable, Iterator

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
        lost = f" Left out with it: {', '.join(row.left_out)}." if row.left_out else ""
        raise InputError("%(cause)s%(lost)s", cause=row.cause, lost=lost)
    if row.left_out and not row.references:
        raise InputError("%(causes)s", causes=" ".join(row.notices))
    if not row.references:
        raise NoReferenceError("The article has no reference. Add a person’s summary.")
    return row


class Tally:
    """The rows that could not be used, and those that repeat an article."""

    def __init__(self, progress: Progress) -> None:
        self.left_out: list[dict[str, str]] = []
        self._articles = Counter[str]()  # by fingerprint
        self._progress = progress
        self._unreferenced: list[str] = []

    def use(self, place: str, fingerprint: str, notices: Iterable[str]) -> None:
        self._articles[fingerprint] += 1
        for notice in notices:
            self._progress.say(f"{place}: {notice}")

    def leave_out(self, place: str, error: InputError) -> None:
        self.left_out.append({"place": place, "cause": str(error)})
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
        if not self._articles:
            raise InputError("No row could be used. Correct those named above.")
        if repeats := self._articles.total() - len(self._articles):
            self._progress.say(
                f"Rows that repeat an earlier row’s article: {repeats:,}. Each counts as an article of its own, which "
                "makes the result look surer than it is. Give an article one row, with a column for each summary."
            )
