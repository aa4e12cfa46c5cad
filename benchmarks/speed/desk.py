"""Time and memory at ten times the size, for pins, stories, merging, bulletins, web pages and repaired PDFs.

Each is run before it is timed, so the word cache is full at both sizes.
"""

import re
import textwrap
from functools import partial
from html import escape

from benchmarks.speed import site
from benchmarks.speed.growth import Cases, compare
from benchmarks.texts import Texts
from summarizer.engine import analyze, summarize
from summarizer.engine.merging.summary import merge
from summarizer.engine.ranking import Ranking
from summarizer.engine.selection import Length, Pins
from summarizer.engine.summary import extract
from summarizer.formats import read_document
from summarizer.models import Article
from tests.formats.word_pdf import noto, word_pdf

_WORDS = 200  # of a report
_REPORTS, _STORIES = 3, 5  # a tenth of what a merge and a bulletin may hold
# The font has no Latin letters, and a short i that is fused with another sign would send its page to OCR.
_REPAIRABLE = re.compile("(?!.*(?:िं|र्.*ि|अॅ))[\u0905-\u0939][\u0900-\u097f]*")


def measure(texts: Texts) -> None:
    reports = [" ".join(texts.long(_WORDS).split()[:_WORDS]) + "." for _ in range(10 * _STORIES)]
    for cases, few in ((_choices, _STORIES), (_merges, _REPORTS), (_bulletins, _STORIES), (_files, _STORIES)):
        compare(cases(reports[:few]), cases(reports[: 10 * few]))


def _choices(reports: list[str]) -> Cases:
    text = "\n\n".join(reports)
    ranking = Ranking(analyze(text))
    size = len(ranking.document.sentences)
    pins = Pins(kept=set(range(3, size, 20)), dropped=set(range(0, size, 20)))
    yield "30% with pins", partial(extract, ranking, Length(), pins)
    yield "120 words with pins", partial(extract, ranking, Length("words", 120), Pins(kept={3}, dropped={0}))
    yield "a pin's answer", site.pinning(text)
    yield "a tale", partial(summarize, text, kind="story")
    yield "a page of stories", partial(summarize, "\n\n".join(f"{_headline(report)}\n\n{report}" for report in reports))


def _merges(reports: list[str]) -> Cases:
    yield "merging", partial(merge, reports, words=120)
    yield "merging by the API", partial(site.post_json, "/api/merge", texts=reports, words=120)
    articles = _stored(reports)
    yield "merging to its page", lambda: site.get(site.post("/articles/merge/", articles=articles)["Location"])


def _bulletins(reports: list[str]) -> Cases:
    address = site.post("/bulletins/new/", articles=_stored(reports))["Location"]
    yield "bulletin page", partial(site.get, address)
    yield "bulletin by the API", partial(site.get, f"/api{address.removesuffix('/')}")


def _files(reports: list[str]) -> Cases:
    links = "".join(f'<li><a href="/{n}">{escape(_headline(report))}</a></li>' for n, report in enumerate(reports))
    body = "".join(
        f'<div><p>{escape(report)}</p></div><div class="ad"><script>ad()</script></div>' for report in reports
    )
    page = (
        f'<meta charset="utf-8"><nav><ul>{links}</ul></nav><main><h1>{escape(_headline(reports[0]))}</h1>{body}</main>'
        f"<aside><ul>{10 * links}</ul></aside><footer><ul>{links}</ul></footer>"
    )
    yield "read a news site's page", partial(read_document, "a.html", page.encode())

    # It is read in a process of its own, whose memory is not counted.
    words = [word for word in " ".join(reports).split() if _REPAIRABLE.fullmatch(word)]
    pdf = word_pdf(noto("Devanagari"), textwrap.wrap(" ".join(words), 70))
    if read_document("a.pdf", pdf).damaged:
        raise RuntimeError("The PDF was not repaired.")
    yield "repair a PDF from Word", partial(read_document, "a.pdf", pdf)


def _headline(report: str) -> str:
    return " ".join(report.split()[:8]).rstrip(".")


def _stored(reports: list[str]) -> list[int]:
    for report in reports:
        site.paste(report)
    return list(Article.objects.order_by("-pk").values_list("pk", flat=True)[: len(reports)])
