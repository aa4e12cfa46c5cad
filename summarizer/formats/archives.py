"""ZIP files, which is what DOCX and XLSX files are too."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from summarizer.engine.messages import InputError
from summarizer.formats.limits import MEGABYTE
from summarizer.formats.refusals import damaged_file, locked_file

_ENCRYPTED = 0x1


def open_archive(file: BinaryIO, max_unpacked: int) -> ZipFile:
    """Only the list of members is read. Call `refuse_if_corrupt` before reading one."""
    with _refusing_damage():
        archive = ZipFile(file)
    members = archive.infolist()
    if sum(member.file_size for member in members) > max_unpacked:
        raise InputError(
            "The file unpacks to more than %(limit)s MB. Split it into smaller files.", limit=max_unpacked // MEGABYTE
        )
    if any(member.flag_bits & _ENCRYPTED for member in members):
        raise locked_file()
    # zipfile unpacks the other methods without a bound, whatever size is asked for.
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise InputError("The file is packed in an unusual way. Save it again with ordinary ZIP compression.")
    return archive


def refuse_if_corrupt(archive: ZipFile) -> None:
    """A stated size can lie: read in pieces, such a member stops at that size and fails its checksum.

    Not `testzip`, which opens members by name and so passes over one whose name is used twice.
    """
    with _refusing_damage():
        for member in archive.infolist():
            with archive.open(member) as stream:
                while stream.read(MEGABYTE):
                    pass


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, OverflowError, ValueError) as error:
        raise damaged_file() from error
