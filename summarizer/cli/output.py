"""Where results go."""

import os
import shutil
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from summarizer.engine import InputError


def format_of(options: Namespace, formats: Sequence[str]) -> str:
    suffix = options.output.suffix.lower()[1:] if options.output else ""
    chosen: str = options.format or (suffix if suffix in formats else "text")
    if not options.format and suffix not in (*formats, "", "txt", "md"):
        raise InputError(
            "IndSum does not write .%(suffix)s files. Give --format %(names)s.", suffix=suffix, names="|".join(formats)
        )
    if chosen == "xlsx" and not options.output and sys.stdout.isatty():
        raise InputError("A workbook cannot be shown in a terminal. Give --output FILE.")
    return chosen


@contextmanager
def open_output(path: Path | None, inputs: Sequence[str]) -> Iterator[BinaryIO]:
    """Standard output, or a file that takes the place of an older one only when it is whole."""
    if path is None:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    if path.exists() and not path.is_file():  # a device or a pipe
        with _create(path, path) as file:
            yield file
        return
    target = Path(os.path.realpath(path))
    if any(os.path.realpath(name) == str(target) for name in inputs):
        raise InputError("“%(path)s” is also an input. Give the output another name.", path=path)
    draft = target.with_name(f".indsum-{os.getpid()}.part")
    try:
        with _create(draft, path) as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
        draft.replace(target)
    finally:
        if draft.exists():
            draft.unlink()


def _create(path: Path, shown: Path) -> BinaryIO:
    try:
        return path.open("wb")
    except OSError as error:
        raise InputError("“%(path)s” cannot be written: %(cause)s.", path=shown, cause=error.strerror) from error
