"""The folder that holds the SQLite database and the generated secrets."""

import errno
import os
import secrets
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from indsum_site import variables


def data_folder() -> Path:
    folder = Path(variables.text("DATA_DIR") or platformdirs.user_data_dir("indsum")).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        _stop_if_full(error, folder)
        variables.refuse("DATA_DIR", f"must be a folder that you can write to, and {folder} is not: {error.strerror}")
    return folder


def stored_secret(path: Path, size: int) -> str:
    if not path.exists():
        # Written aside and then put in place, so that processes starting together agree on one whole key.
        with _writing(path), tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = private_file(Path(folder, path.name))
            draft.write_text(secrets.token_urlsafe(size), encoding="utf-8")
            with suppress(FileExistsError):
                # Renaming never replaces a file on Windows, where many drives have no links.
                (os.rename if sys.platform == "win32" else os.link)(draft, path)
    if not (secret := path.read_text(encoding="utf-8-sig").strip()):
        raise SystemExit(f"{path} is empty. Delete it, and a new one will be made.")
    return secret


def private_file(path: Path) -> Path:
    """Create the file for its owner alone: the folder may be one that others can list."""
    if not path.exists():
        with _writing(path):
            path.touch(mode=0o600)
    return path


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        _stop_if_full(error, path.parent)
        raise SystemExit(f"{path} cannot be written: {error.strerror}.") from error


def _stop_if_full(error: OSError, folder: Path) -> None:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        raise SystemExit(f"The disk that holds {folder} is full. Free some space, or set INDSUM_DATA_DIR.")
