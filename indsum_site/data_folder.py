"""The folder that holds the SQLite database and the generated secrets."""

import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

from indsum_site import variables


def data_folder() -> Path:
    folder = Path(variables.text("DATA_DIR") or platformdirs.user_data_dir("indsum")).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        variables.refuse("DATA_DIR", f"must be a folder that you can write to, and {folder} is not: {error.strerror}")
    return folder


def stored_secret(path: Path, size: int) -> str:
    if not path.exists():
        # Written aside and then linked, so that processes starting together agree on one whole key.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(size))
            draft.flush()
            with suppress(FileExistsError):
                path.hardlink_to(draft.name)
    if not (secret := path.read_text().strip()):
        raise SystemExit(f"{path} is empty. Delete it, and a new one will be made.")
    return secret


def private_file(path: Path) -> Path:
    """Create the file for its owner alone: the folder may be one that others can list."""
    if not path.exists():
        path.touch(mode=0o600)
    return path
