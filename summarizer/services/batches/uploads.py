"""A collection's file, kept in the database between its preview and its import."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import PurePath
from tempfile import TemporaryFile
from time import monotonic
from typing import IO, BinaryIO, NamedTuple, cast

from django.utils import timezone

from summarizer import turns
from summarizer.engine import InputError
from summarizer.formats.cleaning import one_line
from summarizer.formats.collections import BadRow, Outline, Row, read_collection
from summarizer.formats.collections.columns import Columns
from summarizer.formats.limits import MEGABYTE, refuse_if_collection_too_large
from summarizer.models import Batch, Collection, Desk, Upload, UploadPart
from summarizer.models.articles import NAME_LENGTH
from summarizer.services.batches import outcomes

_PREVIEWED_ROWS = 1000
_PREVIEW_SECONDS, _SEARCH_SECONDS = 5, 30
_BYTES_A_CHARACTER = 4  # roughly, in a table of Indic text
_PART_BYTES = 4 * MEGABYTE
_KEPT_FOR = timedelta(days=1)


class Preview(NamedTuple):
    outcomes: list[outcomes.Outcome]
    counts: Counter[str]
    total: int  # of the file's rows, which may be more than were checked

    @property
    def is_hopeless(self) -> bool:
        return self.counts[outcomes.BAD] == self.total

    @property
    def good(self) -> int:
        return len(self.outcomes) - self.left_out

    @property
    def left_out(self) -> int:
        return sum(outcome.cause is not None for outcome in self.outcomes)


def stage(desk: Desk, name: str, file: IO[bytes], size: int) -> Upload:
    refuse_if_collection_too_large(size)
    upload = Upload.objects.create(desk=desk, name=one_line(name)[-255:])
    # A transaction a part, so that a large file does not hold up other editors' saves.
    try:
        while data := file.read(_PART_BYTES):
            UploadPart.objects.create(desk=desk, upload=upload, data=data)
    except Exception:
        upload.delete()  # or the part that filled the disk would keep it full for a day
        raise
    return upload


def offered_name(upload: Upload) -> str:
    return PurePath(upload.name).stem[:NAME_LENGTH].strip()


@contextmanager
def rows_of(
    upload: Upload, columns: Columns | None, outline: Outline | None = None
) -> Iterator[tuple[Iterator[Row | BadRow], int]]:
    """The rows, and their number. The system removes the file when it is closed, even if this process is killed."""
    with TemporaryFile() as file:
        for pk in list(upload.parts.order_by("pk").values_list("pk", flat=True)):
            file.write(upload.parts.get(pk=pk).data)
        turns.for_text(file.tell() // _BYTES_A_CHARACTER)
        totals: list[int] = []
        with closing(read_collection(cast(BinaryIO, file), upload.name, columns, totals.append, None, outline)) as rows:
            yield rows, sum(totals)


def preview(upload: Upload, columns: Columns | None, name: str, outline: Outline | None = None) -> Preview:
    """What importing into the named collection would do, for as many rows as an editor can wait for."""
    checked: list[outcomes.Ready | BadRow] = []
    with rows_of(upload, columns, outline) as (rows, total):
        deadline = monotonic() + _PREVIEW_SECONDS
        for row in rows:
            checked.append(outcomes.prepare(row, upload.desk_id))
            if len(checked) == _PREVIEWED_ROWS or monotonic() > deadline:
                break
        else:
            total = len(checked)
    collection_id = Collection.objects.filter(desk_id=upload.desk_id, name=name).values_list("pk", flat=True).first()
    decided = outcomes.decide(checked, collection_id)
    return Preview(decided, outcomes.count(decided), total)


def refuse_if_nothing_to_import(upload: Upload, columns: Columns | None) -> None:
    """An editor is waiting, so a file that opens with very many bad rows is refused too."""
    with rows_of(upload, columns) as (rows, _total):
        first, deadline = None, monotonic() + _SEARCH_SECONDS
        for row in rows:
            if not isinstance(checked := outcomes.prepare(row, upload.desk_id), BadRow):
                return
            first = first or checked
            if monotonic() > deadline:
                raise InputError(
                    "The file’s rows up to %(row)s cannot be imported. Correct or remove them.", row=row.number
                )
    assert first  # the reader refuses a file with no rows
    raise InputError(
        "No row can be imported. The first is row %(row)s: %(cause)s",
        row=f"{first.number} ({first.id})" if first.id not in ("", str(first.number)) else first.number,
        cause=first.cause,
    )


def import_of(desks: list[Desk], upload_id: int) -> Batch | None:
    """The import that is taking a file in, or has done so."""
    imports = Batch.objects.of(*desks).filter(kind=Batch.Kind.IMPORT, options__upload=upload_id)
    return imports.filter(status__in=[Batch.Status.RUNNING, Batch.Status.DONE]).first()


def discard_old_uploads() -> None:
    importing = Batch.objects.filter(kind=Batch.Kind.IMPORT, status=Batch.Status.RUNNING)
    in_use = [options["upload"] for options in importing.values_list("options", flat=True)]
    Upload.objects.filter(created__lt=timezone.now() - _KEPT_FOR).exclude(pk__in=in_use).delete()
