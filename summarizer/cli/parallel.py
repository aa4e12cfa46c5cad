"""One function over many articles, on all cores."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from summarizer.engine import InputError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_SHARE = 8  # items sent to a process at once
_SHARES_AHEAD = 4  # for each process
_interrupted = threading.Event()  # in a worker


def map_in_order(
    work: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int | None
) -> Generator[_Result, None, None]:
    """Items are drawn only a little ahead of the results, so memory does not grow with their number."""
    jobs, items = jobs or _cores(), iter(items)
    first = list(islice(items, _SHARE + 1))
    if jobs == 1 or len(first) <= _SHARE:
        yield from map(work, chain(first, items))
    else:
        yield work(first[0])  # forked processes then start with the word lists and the model loaded
        yield from _map_in_processes(work, chain(first[1:], items), jobs)


def _map_in_processes(work: Callable[[_Item], _Result], items: Iterator[_Item], jobs: int) -> Iterator[_Result]:
    from concurrent.futures import Future
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    pending: deque[Future[list[_Result]]] = deque()
    # Fetching a link can leave a thread behind, and a forked process would wait for ever on a lock that it holds.
    context = get_context("spawn" if threading.active_count() > 1 else None)
    pool = ProcessPoolExecutor(jobs, context, initializer=_follow_parent)
    try:
        while share := list(islice(items, _SHARE)):
            pending.append(pool.submit(_work_on_share, work, share))
            if len(pending) >= _SHARES_AHEAD * jobs:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    except BrokenProcessPool as error:
        raise InputError("A worker process was stopped, perhaps for lack of memory. Try fewer --jobs.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _work_on_share(work: Callable[[_Item], _Result], share: list[_Item]) -> list[_Result]:
    results = []
    for item in share:
        if _interrupted.is_set():
            raise KeyboardInterrupt
        results.append(work(item))
    return results


def _follow_parent() -> None:
    """A worker stops at its next item after Ctrl+C, and does not outlive a parent that was killed."""
    from multiprocessing import parent_process

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        # If it died halfway through sending a result, the parent would wait for the rest for ever.
        signal.signal(signal.SIGINT, lambda *_: _interrupted.set())
    threading.Thread(target=watch, daemon=True).start()


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # the most that a pool takes on Windows
