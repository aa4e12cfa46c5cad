"""Import a collection at the limits, 100,000 rows and nearly 200 MB, while an editor keeps using the pages.

python -m benchmarks.limits [--postgresql] [--redis]
"""

import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable

from benchmarks import generated
from benchmarks.installation import Installation
from benchmarks.servers import chosen_servers, parser_with_servers, wait_for
from summarizer.formats.limits import MAX_ROWS, MEGABYTE

_PATIENCE = 3600  # seconds


def import_at_the_limits(site: Installation, rows: int) -> bool:
    articles = (generated.article(number, sentences=11) for number in range(rows))
    data = generated.json_lines({"title": row["title"], "text": row["text"]} for row in articles)
    print(f"{rows:,} rows, {len(data) / MEGABYTE:.0f} MB", flush=True)
    site.serve_and_work()
    editor, seconds = site.editor(), defaultdict(list)

    def timed(action: str, ask: Callable[[], str]) -> str:
        began = time.monotonic()
        answer = ask()
        seconds[action].append(time.monotonic() - began)
        return answer

    def page(path: str, **fields: str) -> str:
        if (status := editor.get(path, **fields).status) != 200:
            raise RuntimeError(f"{path} answered {status}")
        return path

    def use_the_pages() -> bool:
        pasted = timed("paste", lambda: editor.submit("/", text=generated.article(len(seconds["paste"]))["text"]))
        timed("article", lambda: page(pasted))
        timed("library", lambda: page("/library/"))
        timed("search", lambda: page("/library/", q="ਕਿਸਾਨ"))  # farmer
        return site.progress(batch)[0] != "running"

    upload = timed("upload", lambda: editor.submit("/collections/", file=("wire.jsonl", data)))
    timed("preview", lambda: page(upload))
    began, batch = time.monotonic(), editor.submit(upload, name="Wire")
    wait_for(use_the_pages, _PATIENCE, pause=2)
    imported = site.count("article", "collection_id IS NOT NULL")
    print(f"{site.progress(batch)[0]}: {imported:,} articles in {time.monotonic() - began:.0f} s", flush=True)
    summaries = timed("start summaries", lambda: editor.submit("/collections/1/summarize/"))
    editor.submit(f"{summaries}cancel/")
    for action, times in seconds.items():
        print(f"{action}: {len(times)} times, median {statistics.median(times):.2f} s, longest {max(times):.2f} s")
    return imported == rows


if __name__ == "__main__":
    parser = parser_with_servers(__doc__)
    parser.add_argument("--rows", type=int, default=MAX_ROWS)
    arguments = parser.parse_args()
    with chosen_servers(arguments) as variables, Installation(**variables) as site:
        sys.exit(not import_at_the_limits(site, arguments.rows))
