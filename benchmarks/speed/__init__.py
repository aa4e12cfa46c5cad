"""The parts of `make bench`, a module each, and how they measure and report."""

import resource
import time
import tracemalloc
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

Input = TypeVar("Input")


def seconds(action: Callable[..., object], *arguments: Any) -> float:
    """CPU time, with that of any process which the action runs to its end."""

    def spent() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    began = spent()
    action(*arguments)
    return spent() - began


def peak_bytes(action: Callable[[], object]) -> int:
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def race(rivals: Mapping[str, Callable[[Input], object]], inputs: Iterable[Input]) -> dict[str, float]:
    """Each one's mean seconds. They take turns, so that a busy moment slows them alike."""
    laps = [[seconds(rival, item) for rival in rivals.values()] for item in inputs]
    return {name: sum(times) / len(times) for name, times in zip(rivals, zip(*laps, strict=True), strict=True)}


def report(
    name: str, figure: float, note: str = "", *, least: float | None = None, most: float | None = None, unit: str = "x"
) -> None:
    target = f">= {least}" if least is not None else f"<= {most}" if most is not None else ""
    is_short = (least is not None and figure < least) or (most is not None and figure > most)
    print(f"  {name:48}{figure:7.2f}{unit:4}{target:9}{'SHORT' if is_short else '':7}{note}", flush=True)


def milliseconds(times: Mapping[str, float]) -> str:
    return ", ".join(f"{name} {1000 * spent:,.2f} ms" for name, spent in times.items())
