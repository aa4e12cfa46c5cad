"""The most memory that `indsum serve` holds, once articles in all nine languages have been through its pages."""

import re
from pathlib import Path

from benchmarks.installation import ROOT, Installation
from benchmarks.speed import report
from benchmarks.texts import Texts


def measure(texts: Texts) -> None:
    samples = [path.read_text("utf-8") for path in (ROOT / "fixtures" / "samples").glob("*-news.txt")]
    with Installation() as site:
        server, editor = site.serve(), site.editor()
        for text in samples + texts.in_every_language():
            if address := editor.post("/", {"text": text}).headers.get("Location"):  # damaged text gets a preview
                editor.get(address)
                if text in samples:
                    editor.get(f"{address}details/")
                    editor.submit(f"{address}references/new/", text=text[:300])
                    editor.get(f"{address}compare/")
        languages = site.query("SELECT count(DISTINCT language) FROM summarizer_article")[0][0]
        note = f"{site.count('article')} texts in {languages} languages"
        kilobytes = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]
    report("server process, at its peak", int(kilobytes) / 1024, note, most=250, unit=" MB")
