"""Drag the slider over 1,000 sentences in Chromium, from one end to the other and back."""

import statistics

from benchmarks.installation import Editor, Installation
from benchmarks.speed import report
from benchmarks.speed.browser import new_page
from benchmarks.texts import Texts
from summarizer.engine import analyze

_FRAME = 1 / 60
_AFTER_A_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def measure(texts: Texts) -> None:
    text = texts.long(30_000)
    text = text[: analyze(text).sentences[999].end]
    with Installation() as site, new_page() as page:
        site.serve()
        page.goto(f"http://127.0.0.1:{site.port}{Editor(site.port).submit('/', text=text)}", wait_until="networkidle")
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy_seconds() -> float:
            """The page's main thread, which runs the script, the styles, the layout and the paint."""
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

        def move_to(percent: int) -> float:
            began = busy_seconds()
            page.mouse.move(track["x"] + track["width"] * percent / 100, track["y"] + track["height"] / 2)
            page.evaluate(_AFTER_A_FRAME)
            return busy_seconds() - began

        track, requests = page.locator("#percent").bounding_box(), []
        page.on("request", lambda request: requests.append(request.url))
        move_to(30)
        page.mouse.down()
        steps = list(map(move_to, range(31, 101)))
        most_marked = page.locator("#article mark").count()
        steps += map(move_to, range(99, 0, -1))
        if most_marked < 10 * page.locator("#article mark").count():
            raise RuntimeError("The drag did not move the slider.")
        report("requests while dragging", len(requests), most=0, unit="")
    report("median step, as a share of a frame", statistics.median(steps) / _FRAME, most=1)
    late = f"{sum(step > _FRAME for step in steps)} of {len(steps)} steps took over 16.7 ms"
    report("slowest step, as a share of a frame", max(steps) / _FRAME, late, most=1)
