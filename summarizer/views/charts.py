"""Geometry for the SVG charts in templates/parts."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 580, 12, 228  # the plot within a 600 by 256 view box
_GRID_LINES = 5


class Bar(NamedTuple):
    label: object
    value: float
    start: int  # in hundredths of the chart's width
    width: int


class Tick(NamedTuple):
    at: int
    label: str


class LineChart(NamedTuple):
    lines: list[tuple[str, str]]  # a label and its points
    x_ticks: list[Tick]
    y_ticks: list[Tick]


def bars(values: Iterable[tuple[object, float]]) -> list[Bar]:
    """Negative values run left from zero."""
    pairs = list(values)
    low, high = min([0, *(value for _, value in pairs)]), max([0, *(value for _, value in pairs)])
    scale = 100 / ((high - low) or 1)
    return [
        Bar(label, value, round((min(value, 0) - low) * scale), max(1, round(abs(value) * scale)))
        for label, value in pairs
    ]


def line_chart(series: Mapping[str, Sequence[float]], x_labels: Sequence[str]) -> LineChart:
    top = math.ceil(10 * max(value for values in series.values() for value in values)) / 10 or 1
    xs = [round(_LEFT + (_RIGHT - _LEFT) * n / (len(x_labels) - 1)) for n in range(len(x_labels))]

    def y(value: float) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * value / top)

    lines = [
        (label, " ".join(f"{x},{y(value)}" for x, value in zip(xs, values, strict=True)))
        for label, values in series.items()
    ]
    levels = [top * n / _GRID_LINES for n in range(_GRID_LINES + 1)]
    return LineChart(lines, list(map(Tick, xs, x_labels)), [Tick(y(level), f"{level:.2f}") for level in levels])
