"""From a PDF's bytes to the lines of its pages, in a process of its own.

That process imports this folder as the package `extraction`, so that it starts without the engine. Imports here are
therefore relative, and never reach outside the folder.
"""

from contextlib import suppress


def cap_memory(limit: int) -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such cap, and a lower one may be set already
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
