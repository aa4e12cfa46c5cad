"""A worker beside the web server, so that a laptop needs nothing else."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings

_PAUSE = 0.5  # seconds between looks at the worker
# So that Ctrl+C reaches only the server. Windows has groups in place of sessions.
_APART: dict[str, Any] = {
    "start_new_session": True,
    "creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
}


@contextmanager
def own_worker() -> Iterator[None]:
    """A process and not a thread: a batch would otherwise take the interpreter from the pages."""
    stopping = threading.Event()

    def keep_running() -> None:
        # -P: a file in the current folder must not stand in for a module.
        command = [sys.executable, "-P", "-m", "indsum_site", "worker", "--with-parent"]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        while not settings.REDIS_URL and not stopping.is_set():
            with subprocess.Popen(command, stdin=subprocess.PIPE, env=environment, **_APART) as worker:
                while not stopping.wait(_PAUSE) and worker.poll() is None:
                    pass
                worker.kill()  # a step that is cut short is done again

    keeper = threading.Thread(target=keep_running, daemon=True)
    keeper.start()
    try:
        yield
    finally:
        stopping.set()
        keeper.join()


def exit_with_parent() -> None:
    """Standard input closes when the parent ends, however it ends."""
    # On Windows, a read that waits on standard input itself holds up the loading of libraries such as SciPy's.
    pipe = os.dup(sys.stdin.fileno())
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())

    def watch() -> None:
        os.read(pipe, 1)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
