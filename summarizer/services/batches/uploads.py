"""A collection's file, kept in the database between its preview and its import."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple

from django.utils import timezone

from summarizer.engine import InputError, analyze
from summarizer.formats.cleaning import one_line
from summarizer.formats.collections import BadRow, Row, read_collection
from summarizer.formats.collections.columns import Columns
from summarizer.formats.limits import MEGABYTE, refuse_if_collection_too_large
from summarizer.models import Batch, Desk, Upload, UploadPart

PREVIEWED_ROWS = 100
_PART_BYTES = 4 * MEGABYTE
_KEPT_FOR = timedelta(days=1)


class Preview(NamedTuple):
    rows: list[Row]
    bad_rows: list[BadRow]
    is_whole: bool


def stage(desk: Desk, name: str, file: IO[bytes], size: int) -> Upload:
    refuse_if_collection_too_large(size)
    upload = Upload.objects.create(desk=desk, name=one_line(name)[-255:])
    # A transaction a part, so that a large file does not hold up other editors' saves.
    while data := file.read(_PART_BYTES):
        UploadPart.objects.create(desk=desk, upload=upload, data=data)
    return upload


@contextmanager
def rows_of(upload: Upload, columns: Columns | None) -> Iterator[Iterator[Row | BadRow]]:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "collection"
        with path.open("wb") as file:
            for pk in list(upload.parts.order_by("pk").values_list("pk", flat=True)):
                file.write(upload.parts.get(pk=pk).data)
        yield read_collection(path, upload.name, columns)


def preview(upload: Upload, columns: Columns | None) -> Preview:
    with rows_of(upload, columns) as rows:
        first = list(islice(rows, PREVIEWED_ROWS + 1))
    checked = list(map(_checked, first[:PREVIEWED_ROWS]))
    good, bad = [row for row in checked if isinstance(row, Row)], [row for row in checked if isinstance(row, BadRow)]
    return Preview(good, bad, len(first) <= PREVIEWED_ROWS)


def discard_old_uploads() -> None:
    importing = Batch.objects.filter(kind=Batch.Kind.IMPORT, status=Batch.Status.RUNNING)
    in_use = [options["upload"] for options in importing.values_list("options", flat=True)]
    Upload.objects.filter(created__lt=timezone.now() - _KEPT_FOR).exclude(pk__in=in_use).delete()


def _checked(row: Row | BadRow) -> Row | BadRow:
    try:
        if isinstance(row, Row):
            return replace(row, language=analyze(row.text, row.language, row.title).language)
    except InputError as error:
        return BadRow(row.number, error.message, row.id)
    return row
