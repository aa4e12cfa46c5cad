"""Signed-in editors paste, slide and save without a pause. Then every answered write is looked for in the database.

python -m benchmarks.load [--postgresql]
"""

import itertools
import json
import random
import re
import statistics
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import urllib3

from benchmarks import generated
from benchmarks.installation import Editor, Installation, id_in
from benchmarks.servers import chosen_servers, parser_with_servers
from summarizer.engine import Brief

_PASSWORD = "a long enough phrase"
_STATE = re.compile(r'<script id="draft"[^>]*>(.*?)</script>')


class Written(NamedTuple):
    article: int
    text: str
    amount: float
    draft: str
    saved: str


class Client:
    def __init__(self, port: int) -> None:
        self.editor = Editor(port)
        self.editor.submit("/sign-in/", username="editor", password=_PASSWORD)
        self.seconds: defaultdict[str, list[float]] = defaultdict(list)
        self.failures: Counter[str] = Counter()
        self.written: list[Written] = []
        self.shared_lines: list[str] = []
        self.conflicts = 0

    def work(self, numbers: itertools.count, shared: str, until: float) -> None:
        while time.monotonic() < until:
            try:
                self._edit_own(number := next(numbers))
                self._edit_shared(shared, f"line-{number}")
            except (RuntimeError, urllib3.exceptions.HTTPError) as error:
                self.failures[str(error)] += 1

    def _edit_own(self, number: int) -> None:
        text = generated.article(number)["text"]
        address = self._ask("paste", 302, "/", {"text": text}).headers["Location"]
        self._ask("open", 200, address)
        page = {"once": number, "version": 0}
        for percent in random.Random(number).sample(range(5, 96), 3):
            self._ask("slide", 200, f"{address}change/", page | {"percent": percent}, HX_Request="true")
        final = " ".join([*text[:200].split(), str(number)])
        answer = self._ask("autosave", 200, f"{address}change/", page | {"text": final}, HX_Request="true")
        self._ask("save", 204, f"{address}save/", page | _state(answer), HX_Request="true")
        self.written.append(Written(id_in(address), text, percent / 100, final, final))

    def _edit_shared(self, address: str, line: str) -> None:
        """All add a line to one text. Whoever is overtaken is told so, and reads the newer text."""
        for _ in range(3):
            seen = _state(self._ask("open", 200, address))
            change = {"version": seen["version"], "text": f"{seen['text']} {line}"}
            if self._ask("shared", (200, 409), f"{address}change/", change, HX_Request="true").status == 200:
                self.shared_lines.append(line)
                return
            self.conflicts += 1

    def _ask(self, action: str, expected: Any, path: str, fields: Any = None, **headers: str) -> Any:
        began = time.monotonic()
        response = self.editor.post(path, fields, **headers) if fields else self.editor.get(path)
        self.seconds[action].append(time.monotonic() - began)
        if response.status not in (expected if isinstance(expected, tuple) else [expected]):
            raise RuntimeError(f"{action} answered {response.status}")
        return response


def _state(page: Any) -> dict[str, Any]:
    state = json.loads(_STATE.findall(page.data.decode())[0])
    return {name: state[name] for name in ("version", "digest")} | {"text": state["text"] or ""}


def _text_of(brief: str) -> str:
    return Brief.from_json(json.loads(brief)).text


def apply_load(site: Installation, clients: int, seconds: float) -> dict[str, Any]:
    site.run("adduser", "editor", input=_PASSWORD).check_returncode()
    site.serve()
    crowd = [Client(site.port) for _ in range(clients)]
    shared = crowd[0].editor.submit("/", text=generated.article(0)["text"])
    numbers, until = itertools.count(1), time.monotonic() + seconds
    with ThreadPoolExecutor(clients) as pool:
        list(pool.map(lambda client: client.work(numbers, shared, until), crowd))

    rows = site.query(
        "SELECT r.article_id, r.text, d.amount, d.edited, s.brief FROM summarizer_revision r"
        " JOIN summarizer_draft d USING (article_id) JOIN summarizer_storedbrief s USING (article_id)"
        " WHERE s.occasion = 'saved'"
    )
    stored = [(*row[:3], *map(_text_of, row[3:])) for row in rows]
    kept_lines = _text_of(site.query(f"SELECT edited FROM summarizer_draft WHERE article_id = {id_in(shared)}")[0][0])
    written = Counter(item for client in crowd for item in [*client.written, *client.shared_lines])
    found = Counter([*stored, *kept_lines.split()])
    figures = {
        "requests": sum(len(times) for client in crowd for times in client.seconds.values()),
        "failed requests": dict(sum((client.failures for client in crowd), Counter())),
        "articles pasted, tuned and saved": sum(len(client.written) for client in crowd),
        "lines added to the shared text": len(kept_lines.split()),
        "conflicts reported": sum(client.conflicts for client in crowd),
        "lost writes": (written - found).total(),
        "unexpected writes": (found - written).total(),
    }
    for action in crowd[0].seconds:
        cuts = statistics.quantiles([one for client in crowd for one in client.seconds[action]], n=20)
        figures[action] = f"median {1000 * cuts[9]:.0f} ms, 95th percentile {1000 * cuts[18]:.0f} ms"
    return figures


def is_sound(figures: dict[str, Any]) -> bool:
    return not any(figures[name] for name in ("failed requests", "lost writes", "unexpected writes"))


if __name__ == "__main__":
    parser = parser_with_servers(__doc__)
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=120)
    arguments = parser.parse_args()
    with chosen_servers(arguments) as variables, Installation(**variables) as site:
        figures = apply_load(site, arguments.clients, arguments.seconds)
        sys.stderr.write(site.log.read_text())
    print(*(f"{name}: {value}" for name, value in figures.items()), sep="\n")
    sys.exit(not is_sound(figures))
