"""Sets the process up for many threads: a small request gets on beside a heavy one, and they share free memory."""

import ctypes
import sys
from functools import cached_property
from typing import Any

_SWITCH_INTERVAL = 0.001  # seconds; a page waits this long after each read of the database, and the default is 0.005
_M_ARENA_MAX = -8  # in glibc's malloc.h


def share_between_threads() -> None:
    sys.setswitchinterval(_SWITCH_INTERVAL)
    if sys.version_info < (3, 12):
        cached_property.__get__ = _get_without_lock  # type: ignore[method-assign]
    # glibc would give each thread a heap of its own, and keep each at the size of its largest request.
    if sys.platform == "linux" and (set_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        set_option(_M_ARENA_MAX, 1)


def _get_without_lock(self: Any, instance: Any, owner: Any = None) -> Any:
    """As Python 3.12 has it. In 3.11 all instances share one lock, so a huge article's ranking holds up every other."""
    if instance is None:
        return self
    value = instance.__dict__[self.attrname] = self.func(instance)
    return value
