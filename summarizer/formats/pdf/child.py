"""A few bytes of PDF can ask for any amount of memory or time, so a process of its own opens it."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from summarizer import turns
from summarizer.engine.messages import InputError
from summarizer.engine.screening.checks import MAX_CHARACTERS
from summarizer.formats import limits
from summarizer.formats.refusals import damaged_file


def extract(data: bytes) -> dict[str, Any]:
    caps = (limits.MAX_PAGES, MAX_CHARACTERS, limits.MAX_DOCUMENT_UNPACKED_BYTES)
    result: dict[str, Any] = json.loads(_run("process", caps, data))
    match result.get("refused"):
        case None:
            return result
        case "locked":
            raise InputError("The PDF is locked with a password. Save a copy without the password.")
        case "pages":
            raise InputError("The PDF has more than %(limit)s pages. Split it.", limit=f"{limits.MAX_PAGES:,}")
        case "characters":
            raise InputError("The PDF has more than %(limit)s characters. Split it.", limit=f"{MAX_CHARACTERS:,}")
        case "heavy":
            raise _too_heavy()
        case _:
            raise damaged_file()


def draw(data: bytes, page: int) -> bytes:
    """A picture of a page, which is counted from 0."""
    return _run("drawing", (page, limits.MAX_OCR_SIDE), data)


def _run(module: str, arguments: tuple[int, ...], data: bytes) -> bytes:
    script = (
        f"import sys; sys.path.insert(0, sys.argv[1]); import extraction, extraction.{module} as job; "
        f"extraction.cap_memory({limits.MAX_PDF_MEMORY}); job.main(*{arguments})"
    )
    command = [sys.executable, "-P", "-c", script, str(Path(__file__).parent)]
    try:
        return turns.run(command, data, limits.MAX_PDF_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise _too_heavy() from error
    except subprocess.CalledProcessError as error:
        raise damaged_file() from error


def _too_heavy() -> InputError:
    return InputError("The PDF takes too much time or memory to read. Split it, or paste the text.")
