"""Drag the slider over 1,000 sentences in Chromium, from one end to the other and back."""

import statistics

from benchmarks.installation import Installation
from benchmarks.speed import report
from benchmarks.speed.browser import new_page
from benchmarks.texts import Texts
from summarizer.engine import analyze

_FRAME = 1 / 60
_AFTER_A_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def measure(texts: Texts) -> None:
    document = analyze(texts.long(30_000))
    sentences = [sentence.text for sentence in document.sentences[:1000]]
    with Installation() as site:
        site.serve()
        _drag(site, "paragraphs of five", "\n\n".join(" ".join(sentences[n : n + 5]) for n in range(0, 1000, 5)))
        # A browser lays a whole paragraph out again, and some corpora hold an article in one.
        _drag(site, "the text's own paragraphs", document.text[: document.sentences[999].end])
        _drag(site, "one paragraph", " ".join(sentences))


def _drag(site: Installation, name: str, text: str) -> None:
    with new_page() as page:
        article = site.editor().submit("/", text=text)
        page.goto(f"http://127.0.0.1:{site.port}{article}?key={site.key}", wait_until="networkidle")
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
        report(f"{name}: requests in a drag", len(requests), most=0, unit="")
    report(f"{name}: median step", statistics.median(steps) / _FRAME, "of a frame", most=1)
    late = f"of a frame; {sum(step > _FRAME for step in steps)} of {len(steps)} steps took over 16.7 ms"
    report(f"{name}: slowest step", max(steps) / _FRAME, late, most=1)
