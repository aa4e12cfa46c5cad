"""Heavy work takes turns, so that a small page is never far from the processor.

Code that is about to do such work says so here. Outside a web request, as in a worker or a command, nothing waits.
"""

import ctypes
import gc
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from threading import Condition, Event, Thread

LONG_TEXT = 60_000  # characters
MANY_TEXTS = 300_000  # characters in all the texts of one request
MOST_WAITING = 20  # each holds one of the server's threads
LONGEST_WAIT = 240  # seconds; a proxy gives up at about 300
_WORTH_TIDYING = 1  # second of work; tidying takes up to a fifth of that
_PAUSE = 0.2  # seconds between looks at whether the caller is still there


class NoTurnError(Exception):
    """The line is too long, or nobody awaits the answer. Nothing of the request has been stored."""


@dataclass(eq=False)
class Job:
    """A request, as the lines see it."""

    browser: str = ""
    is_awaited: Callable[[], bool] = lambda: True
    holds_locks: Callable[[], bool] = lambda: False
    only_reads: bool = False
    has_stored: bool = False
    began: float = field(default_factory=time.monotonic)
    lengths: set[int] = field(default_factory=set)  # a set, since a request meets the same text many times
    parts: tuple[int, int] | None = None  # how many files or pages are done, and of how many


@dataclass(frozen=True)
class Progress:
    ahead: int  # jobs that must end before this one starts; 0 once it has
    seconds: int
    parts: tuple[int, int] | None


@dataclass(eq=False)
class _Place:
    job: Job


class _Line(list[_Place]):
    """The first `width` in it are at work."""

    def __init__(self, width: int) -> None:
        self.width = width

    def ahead_of(self, place: _Place) -> int:
        return max(0, self.index(place) + 1 - self.width)


_texts = _Line(1)  # they share one interpreter, so two at once would end no sooner
_documents = _Line(2)  # each is read by a process of its own
_moved = Condition()  # guards both
_current = ContextVar[Job | None]("job", default=None)


@contextmanager
def serving(job: Job) -> Iterator[None]:
    token, began = _current.set(job), time.thread_time()
    try:
        yield
    finally:
        _current.reset(token)
        if is_heavy(job) and time.thread_time() - began > _WORTH_TIDYING:
            _give_back_memory()
        with _moved:
            _texts[:] = [place for place in _texts if place.job is not job]
            _moved.notify_all()


def is_heavy(job: Job) -> bool:
    return max(job.lengths, default=0) > LONG_TEXT or sum(job.lengths) > MANY_TEXTS


def for_text(characters: int) -> None:
    """Call before work on a text. If that makes the request heavy, it waits for a turn and keeps it to its end."""
    if not (job := _current.get()):
        return
    with _moved:
        job.lengths.add(characters)
        if not is_heavy(job) or job.holds_locks():  # whoever has the turn may need those locks
            return
        _wait(_texts, next((place for place in _texts if place.job is job), None) or _join(_texts, job))
    if job.only_reads:
        stop_if_abandoned()


@contextmanager
def for_document() -> Iterator[None]:
    """Around the reading of a PDF or a picture."""
    if not (job := _current.get()):
        yield
        return
    with _moved:
        place = _join(_documents, job)
    try:
        with _moved:
            _wait(_documents, place)
        yield
    finally:
        with _moved:
            _documents.remove(place)
            _moved.notify_all()


def run(command: Sequence[str], given: bytes, seconds: float, env: Mapping[str, str] | None = None) -> bytes:
    """As `subprocess.check_output`, but the program is ended once nobody awaits it."""
    job, ended, pipe = _current.get(), Event(), subprocess.PIPE

    def watch() -> None:
        while not ended.wait(_PAUSE):
            if _is_abandoned(job):
                process.kill()

    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=env) as process:
        try:
            if job:
                Thread(target=watch, daemon=True).start()
            output, _ = process.communicate(given, seconds)
        finally:
            ended.set()
            process.kill()
    stop_if_abandoned()
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return output


def stop_if_abandoned() -> None:
    if _is_abandoned(_current.get()):
        raise NoTurnError


def note_stored() -> None:
    """From now on the request runs to its end: sent again, it might store the same thing twice."""
    if job := _current.get():
        job.has_stored = True


def note_parts(done: int, total: int) -> None:
    if job := _current.get():
        job.parts = done, total


def progress_of(browser: str) -> Progress | None:
    """Of its job that is furthest on."""
    with _moved:
        places = [(line.ahead_of(place), place.job) for line in (_texts, _documents) for place in line]
    own = [Progress(n, int(time.monotonic() - job.began), job.parts) for n, job in places if job.browser == browser]
    return min(own, key=lambda progress: progress.ahead, default=None)


def _give_back_memory() -> None:
    """An article that has left the cache lingers in cycles, and glibc keeps what each thread has freed."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _is_abandoned(job: Job | None) -> bool:
    return job is not None and not job.has_stored and not job.is_awaited()


def _join(line: _Line, job: Job) -> _Place:
    waiting = {place.job for each in (_texts, _documents) for place in each[each.width :]}
    if len(line) >= line.width and len(waiting - {job}) >= MOST_WAITING and not job.has_stored:
        raise NoTurnError
    line.append(place := _Place(job))
    return place


def _wait(line: _Line, place: _Place) -> None:
    deadline = time.monotonic() + LONGEST_WAIT
    while line.ahead_of(place):
        _moved.wait(_PAUSE)
        stop_if_abandoned()
        if time.monotonic() > deadline and not place.job.has_stored:
            raise NoTurnError
