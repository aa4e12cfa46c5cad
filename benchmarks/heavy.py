"""Time a small page while others ask for heavy work, and see what memory the server keeps. For Linux.

python -m benchmarks.heavy [--corpus PATH] [--patience SECONDS] [compare] [pdfs] [memory]
"""

import argparse
import re
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread

from benchmarks import generated
from benchmarks.installation import ROOT, Editor, Installation
from benchmarks.texts import Texts
from summarizer.engine.screening.checks import MAX_CHARACTERS
from tests.formats.makers import drawn, pdf_of

Work = Callable[[], object]
_TARGET = 1  # second


def compare(site: Installation, texts: Texts) -> Work:
    """Compare on the longest article, with a reference a tenth as long. Its slider is moved ten times."""
    editor = site.editor()
    address = _add_longest(editor, texts)

    def work() -> None:
        editor.get(f"{address}compare/")
        for percent in range(11, 20):  # as a browser does, it hangs up on each request when it makes the next
            connection = HTTPConnection("127.0.0.1", site.port)
            cookies = "; ".join(f"{name}={cookie.coded_value}" for name, cookie in editor.cookies.items())
            connection.request("GET", f"{address}compare/?percent={percent}", headers={"Cookie": cookies})
            time.sleep(0.2)
            connection.close()
        _require(editor.request("GET", f"{address}compare/?percent=20", HX_Request="true").status == 200)

    return work


def pdfs(site: Installation, texts: Texts) -> Work:
    """Eight editors each add a PDF of 200 pages."""
    words = (ROOT / "fixtures" / "samples" / "en-news.txt").read_text("utf-8").encode("ascii", "ignore").decode()
    words = re.findall(r"[\w.]+", words) * 2

    def line(number: int) -> str:
        start = number * 12 % (len(words) // 2)
        return drawn(" ".join([*words[start : start + 12], str(number)]), y=750 - number % 50 * 14)

    data = pdf_of(*(" ".join(map(line, range(50 * page, 50 * page + 50))) for page in range(200)))

    def add(editor: Editor) -> None:
        _require(editor.post("/", {"file": ("report.pdf", data)}).status in (200, 302))

    editors = [site.editor() for _ in range(8)]
    return lambda: list(ThreadPoolExecutor(len(editors)).map(add, editors))


def memory(site: Installation, texts: Texts) -> Work:
    """Three of the longest articles are added, read and compared."""
    editor = site.editor()

    def work() -> None:
        for _ in range(3):
            address = _add_longest(editor, texts)
            _require(editor.get(address).status == editor.get(f"{address}compare/").status == 200)

    return work


def _add_longest(editor: Editor, texts: Texts) -> str:
    text = texts.long(MAX_CHARACTERS // 5)[:MAX_CHARACTERS].rpartition("\n\n")[0]
    address = editor.submit("/", text=text, previewed="on")
    editor.submit(f"{address}references/new/", text="\n\n".join(text.split("\n\n")[::10]))
    return address


def _require(is_answered: bool) -> None:
    if not is_answered:
        raise RuntimeError("The heavy work was refused.")


def measure(scenario: Callable[[Installation, Texts], Work], texts: Texts, patience: float) -> bool:
    with Installation() as site:
        server, colleague = site.serve(), site.editor()

        def megabytes(name: str) -> int:
            return int(re.findall(rf"{name}:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]) // 1024

        small = colleague.submit("/", text=generated.article(0)["text"])
        colleague.get(small)
        at_first, work, ended, waits = megabytes("VmRSS"), scenario(site, texts), [], []
        heavy, began = Thread(target=lambda: ended.append(work()), daemon=True), time.monotonic()
        heavy.start()
        while heavy.is_alive() and time.monotonic() - began < patience:
            asked = time.monotonic()
            _require(colleague.get(small).status == 200)
            waits.append(time.monotonic() - asked)
            heavy.join(0.2)
        print(f"{scenario.__name__}: {'done' if ended else 'NOT done'} in {time.monotonic() - began:.0f} s")
        print(f"  small page, {len(waits)} times: median {statistics.median(waits):.2f} s, longest {max(waits):.2f} s")
        time.sleep(2)
        print(f"  memory: {at_first} MB at first, {megabytes('VmHWM')} at most, {megabytes('VmRSS')} after", flush=True)
        return bool(ended) and max(waits) < _TARGET


if __name__ == "__main__":
    scenarios = {scenario.__name__: scenario for scenario in (compare, pdfs, memory)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=", ".join(scenarios))
    parser.add_argument("--corpus", type=Path, help="JSONL with `text` and perhaps `lang`, or a folder of it")
    parser.add_argument("--patience", type=float, default=120, help="seconds after which a scenario is given up")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(scenarios):
        parser.error(f"there is no scenario {unknown.pop()}")
    texts = Texts(arguments.corpus)
    met = [measure(scenarios[name], texts, arguments.patience) for name in arguments.names or scenarios]
    sys.exit(not all(met))
