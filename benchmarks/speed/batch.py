"""The rates of `benchmarks.batches` as ratios. It generates its own articles, and needs two idle cores."""

from benchmarks import batches
from benchmarks.installation import Installation
from benchmarks.speed import report
from benchmarks.texts import Texts


def measure(_: Texts) -> None:
    with Installation() as site:
        engine, one, two = (round(rate.by_clock) for rate in batches.rates(site, articles=3000))
    report("one worker: rate over the engine's", one / engine, f"by the clock: {one} and {engine} a second", least=0.5)
    report("two workers: rate over one's", two / one, f"by the clock: {two} and {one} a second", least=1.7)
