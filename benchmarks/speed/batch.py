"""The rates of `benchmarks.batches` as ratios. It generates its own articles, and needs two idle cores."""

import re
from contextlib import redirect_stdout
from io import StringIO

from benchmarks import batches
from benchmarks.installation import Installation
from benchmarks.speed import report
from benchmarks.texts import Texts


def measure(_: Texts) -> None:
    with Installation() as site, redirect_stdout(StringIO()) as printed:
        batches.measure(site, articles=3000)
    engine, one, two = map(int, re.findall(r"(\d+) articles a second", printed.getvalue()))
    report("one worker: rate over the engine's", one / engine, f"by the clock: {one} and {engine} a second", least=0.5)
    report("two workers: rate over one's", two / one, f"by the clock: {two} and {one} a second", least=1.7)
