"""How fast one worker and two summarise a collection, beside the engine alone. For Linux.

python -m benchmarks.batches [--postgresql] [--redis]

Rates by the clock need two idle cores. Those by CPU time hold on a busy machine, but leave out any waiting.
"""

import os
import time
from collections.abc import Iterator
from pathlib import Path
from subprocess import Popen
from typing import NamedTuple

from benchmarks import generated
from benchmarks.installation import Installation
from benchmarks.servers import chosen_servers, parser_with_servers, wait_for
from summarizer.engine import summarize

_WARM_UP = 400  # articles, after which the word lists are loaded
_PATIENCE = 1200  # seconds


class Rate(NamedTuple):
    """Articles a second."""

    name: str
    by_clock: float
    by_cpu: float


def rates(site: Installation, articles: int) -> Iterator[Rate]:
    def rate(name: str, count: int, seconds: float, cpu_seconds: float) -> Rate:
        return Rate(name, count / seconds, count / cpu_seconds)

    rows = [generated.article(number) for number in range(articles)]
    for number, row in enumerate(rows):
        if number == _WARM_UP:
            began, cpu = time.monotonic(), time.process_time()
        _ = summarize(row["text"], title=row["title"]).text
    yield rate("engine", articles - _WARM_UP, time.monotonic() - began, time.process_time() - cpu)

    # Under gunicorn, since `serve` would add a worker of its own.
    site.run("adduser", "editor", input="a long enough phrase").check_returncode()
    site.gunicorn(site.port)
    editor, workers = site.editor(), [site.work()]
    editor.submit("/sign-in/", username="editor", password="a long enough phrase")
    site.finish(editor.upload(generated.json_lines(rows)), _PATIENCE)
    for name in ("one worker", "two workers"):
        batch = editor.submit("/collections/1/summarize/")
        warm = _wait_until_warm(site, batch)
        began, cpu = time.monotonic(), _cpu_seconds(workers)
        wait_for(lambda batch=batch: site.progress(batch)[0] != "running", _PATIENCE)
        yield rate(name, articles - warm, time.monotonic() - began, _cpu_seconds(workers) - cpu)
        if len(workers) == 1:
            workers.append(site.work())
            time.sleep(10)  # for it to start


def _wait_until_warm(site: Installation, batch: str) -> int:
    return wait_for(lambda: (done := site.progress(batch)[1]) >= _WARM_UP and done, _PATIENCE)


def _cpu_seconds(processes: list[Popen[bytes]]) -> float:
    stats = (Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split() for process in processes)
    return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")  # user and system


if __name__ == "__main__":
    parser = parser_with_servers(__doc__)
    parser.add_argument("--articles", type=int, default=3000)
    arguments = parser.parse_args()
    with chosen_servers(arguments) as variables, Installation(**variables) as site:
        for name, by_clock, by_cpu in rates(site, arguments.articles):
            print(f"{name}: {by_clock:.0f} articles a second, {by_cpu:.0f} a CPU second", flush=True)
