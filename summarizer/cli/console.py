"""Messages and progress, which go to standard error."""

import sys
import time
from typing import Self

_SECONDS_A_LINE = 10


def typed(argument: str) -> str:
    """An argument or a file's name as text, even where the locale could not decode it."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def say(message: str) -> None:
    print(_line(message), file=sys.stderr)


def _line(message: str) -> str:
    """A message may quote a file's name or text, which must not break the line or steer the terminal."""
    return "indsum: " + "".join(" " if c < " " or "\x7f" <= c <= "\x9f" else c for c in typed(message))


class Progress:
    """A bar on a terminal, and in a log a line now and then."""

    def __init__(self, shown: bool, unit: str = "articles") -> None:
        self.done = self.total = 0
        self._unit, self._is_logged = unit, shown and not sys.stderr.isatty()
        self._last_line = time.monotonic()
        self._bar = None
        if shown and not self._is_logged:
            from tqdm import tqdm

            tqdm.monitor_interval = 0  # no thread of its own, since worker processes are forked
            self._bar = tqdm(unit=f" {unit}", leave=False, dynamic_ncols=True, miniters=1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def expect(self, more: int) -> None:
        self.total += more

    def advance(self) -> None:
        self.show(self.done + 1, max(self.total, self.done + 1))

    def show(self, done: int, total: int) -> None:
        self.done, self.total = done, total
        if self._bar is not None:
            self._bar.total = total
            self._bar.update(done - self._bar.n)
        elif self._is_logged and time.monotonic() - self._last_line > _SECONDS_A_LINE:
            self._last_line = time.monotonic()
            say(f"{done:,} of {total:,} {self._unit} ({done / total:.0%})")

    def say(self, message: str) -> None:
        if self._bar is None:
            say(message)
        else:
            self._bar.write(_line(message), file=sys.stderr)
