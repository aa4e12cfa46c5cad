"""Summarise a collection through three kill -9s: of the worker, of everything, and of the worker again.

python -m benchmarks.kills [--postgresql] [--redis]
"""

import os
import signal
import sys
import time
from subprocess import Popen

from benchmarks import generated
from benchmarks.installation import Installation, children, id_in, kill
from benchmarks.servers import chosen_servers, parser_with_servers, wait_for
from summarizer.engine import summarize

_PATIENCE = 1200  # seconds


def survive_kills(site: Installation, articles: int) -> dict[str, object]:
    rows = [generated.article(number) for number in range(articles)]
    processes, editor = site.serve_and_work(), site.editor()
    site.finish(editor.upload(generated.json_lines(rows)), _PATIENCE)

    began, killed_at = time.monotonic(), []
    batch = editor.submit("/collections/1/summarize/")
    for fifths, victim in ((1, "worker"), (2, "everything"), (3, "worker")):
        wait_for(lambda least=articles * fifths // 5: site.progress(batch)[1] >= least, _PATIENCE, pause=0.02)
        # Only while the worker holds rows, which come after any that a dead one has left.
        held = f"attempts > 0 AND NOT is_finished AND number > {articles * fifths // 5}"
        wait_for(lambda held=held: site.count("batchrow", held), _PATIENCE, pause=0.01)
        if victim == "worker":
            _kill_worker(site, processes)
        else:
            for process in processes:
                kill(process)
            processes = site.serve_and_work()
        killed_at.append(site.progress(batch)[1])
    status = site.finish(batch, _PATIENCE)
    seconds = round(time.monotonic() - began)

    results = site.editor().results(batch)
    summaries = {result["id"]: result["summary"] for result in results}
    return {
        "status": status,
        "seconds": seconds,
        "killed at": killed_at,
        "rows taken up again": site.count("batchrow", f"batch_id = {id_in(batch)} AND attempts > 1"),
        "counted": site.progress(batch)[1],
        "results": len(results),
        "stored summaries": site.count("storedbrief"),
        "equal to the engine's": sum(
            summaries.get(row["id"]) == summarize(row["text"], title=row["title"]).text for row in rows
        ),
    }


def is_exact(figures: dict[str, object], articles: int) -> bool:
    counts = [figures[name] for name in ("counted", "results", "stored summaries", "equal to the engine's")]
    return figures["status"] == "done" and counts == [articles] * 4 and bool(figures["rows taken up again"])


def _kill_worker(site: Installation, processes: list[Popen[bytes]]) -> None:
    if len(processes) == 1:  # the server's own, which it replaces
        os.kill(wait_for(lambda: children(processes[0]))[0], signal.SIGKILL)
    else:
        kill(processes.pop())
        processes.append(site.work())


if __name__ == "__main__":
    parser = parser_with_servers(__doc__)
    parser.add_argument("--articles", type=int, default=10_000)
    arguments = parser.parse_args()
    with chosen_servers(arguments) as variables, Installation(**variables) as site:
        figures = survive_kills(site, arguments.articles)
    print(*(f"{name}: {value}" for name, value in figures.items()), sep="\n")
    sys.exit(not is_exact(figures, arguments.articles))
