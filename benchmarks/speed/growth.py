"""Time and memory at ten times the size, for every method, measure, check, reader, export, command and page.

Each is run before it is timed, so the word cache is full at both sizes.
"""

import textwrap
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr
from datetime import UTC, datetime
from functools import partial
from io import BytesIO, StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from benchmarks.generated import json_lines
from benchmarks.speed import milliseconds, peak_bytes, report, seconds, site
from benchmarks.speed.browser import new_page
from benchmarks.texts import Texts
from summarizer.cli import evaluate as evaluate_command
from summarizer.cli import summarize as summarize_command
from summarizer.engine import analyze, evaluation, review, summarize
from summarizer.engine.evaluation.vectors import compare_counts
from summarizer.engine.methods import METHODS
from summarizer.engine.ranking import Ranking
from summarizer.engine.rewriting import brief_of_text
from summarizer.engine.words import Words
from summarizer.formats import read_document, read_text
from summarizer.formats.collections import read_collection
from summarizer.formats.exports import BRIEF_FORMATS, TABLE_FORMATS, Export, render_brief, write_table
from summarizer.models import Article
from summarizer.services.judging.references import add_reference

Cases = Iterator[tuple[str, Callable[[], object]]]
_WORDS, _MOST = 3_000, 13
_ROUGE_L = "ROUGE with L and Lsum"  # exact ROUGE-L is quadratic


def measure(texts: Texts) -> None:
    small, large = texts.long(_WORDS), texts.long(10 * _WORDS)
    scale = 10 * len(small) / len(large)  # the sizes are not exact
    for cases in (_methods, _measures, _files, _commands, _pages):
        compare(cases(small), cases(large), scale)


def compare(small: Cases, large: Cases, scale: float = 1) -> None:
    for (name, on_small), (_, on_large) in zip(small, large, strict=True):
        laps = [(seconds(on_small), seconds(on_large)) for _ in range(3)]
        times = dict(zip(("small", "large"), map(min, zip(*laps, strict=True)), strict=True))
        most = None if name == _ROUGE_L else _MOST
        report(f"{name}: time", scale * times["large"] / times["small"], milliseconds(times), most=most)
        report(f"{name}: memory", scale * peak_bytes(on_large) / peak_bytes(on_small), most=most)


def _methods(text: str) -> Cases:
    for method in METHODS:
        yield f"method {method}", lambda method=method: summarize(text, method=method).ranking


def _measures(text: str) -> Cases:
    summary, lead = summarize(text), summarize(text, method="lead")
    document, ranking = summary.document, Ranking(summary.document)
    people = [evaluation.Reference.of_sentences(extract.sentences) for extract in (summary, lead)]
    ours, theirs = (Words([person.text], document.words.language) for person in people)
    keywords = " ".join(lead.text.split()[:200:10]).replace(" ", ",")
    questions = [evaluation.Question("?", sentence.text) for sentence in summary.sentences[:10]]
    chosen = {sentence.index for sentence in summary.sentences}

    yield _ROUGE_L, lambda: evaluation.rouge(people[0].text, people[1].text)
    yield "cosine, Jaccard, Euclidean", lambda: compare_counts(ours.stem_ids, theirs.stem_ids)
    yield "gold summary", lambda: evaluation.gold_summary(document, people, 0.3)
    yield "keyword task", lambda: evaluation.keyword_task(document, keywords).score(summary.sentences)
    yield "question task", lambda: evaluation.question_task(document, questions).score(summary.sentences)
    yield "alignment", lambda: evaluation.align(document, summary.text)
    yield "check of lost context", lambda: review.find_lost_context(document, chosen)
    yield "check of omissions", lambda: review.find_omissions(ranking, summary.text)
    retyped = summary.text.replace("1", "2").replace("१", "२")
    yield "check of slips", lambda: review.find_slips(document, brief_of_text(document, retyped))


def _files(text: str) -> Cases:
    export = Export(summarize(text, "mr", ratio=1).brief, datetime.now(UTC))
    for format in BRIEF_FORMATS:
        yield f"export {format}", partial(render_brief, export, format)

    yield "read a paste", partial(read_text, text)
    documents = {
        f"a{BRIEF_FORMATS[name].suffix}": render_brief(export, name) for name in ("txt", "markdown", "html", "docx")
    }
    with new_page() as page:
        page.set_content(render_brief(export, "html").decode())
        documents["a.pdf"] = page.pdf()  # read in a process of its own, whose memory is not counted
    for name, data in documents.items():
        yield f"read {name[2:]}", partial(read_document, name, data)

    rows = textwrap.wrap(text, 2000)

    def table(format: str) -> bytes:
        write_table(file := BytesIO(), format, ["id", "text"], list(enumerate(rows)))
        return file.getvalue()

    with ZipFile(packed := BytesIO(), "w") as archive:
        for number, row in enumerate(rows):
            archive.writestr(f"{number}.txt", row)
    for format in TABLE_FORMATS:
        yield f"export {format}", partial(table, format)
    for format, data in ({format: table(format) for format in TABLE_FORMATS} | {"zip": packed.getvalue()}).items():
        yield f"read {format}", lambda format=format, data=data: list(read_collection(BytesIO(data), f"a.{format}"))


def _commands(text: str) -> Cases:
    """In this process, without their start. A table has a row for each 2,000 characters."""
    rows = ({"text": row, "summary": row[:200], "lang": "mr"} for row in textwrap.wrap(text, 2000))
    with TemporaryDirectory() as folder:
        article, table, output = (Path(folder, name) for name in ("a.txt", "a.jsonl", "out.json"))
        article.write_text(text, "utf-8")
        table.write_bytes(json_lines(rows))

        def run(command: Callable[[list[str]], int], file: Path) -> None:
            with redirect_stderr(StringIO()) as messages:
                status = command([str(file), "--output", str(output), "--jobs=1", "--no-progress"])
            assert status == 0, messages.getvalue()

        yield "indsum summarize, a document", partial(run, summarize_command.run, article)
        yield "indsum summarize, a table", partial(run, summarize_command.run, table)
        yield "indsum evaluate", partial(run, evaluate_command.run, table)


def _pages(text: str) -> Cases:
    yield "paste", partial(site.paste, text)
    yield "API", partial(site.summarize_by_api, text)
    address, last = site.paste(text), analyze(text).sentences[-2]
    yield "article page", partial(site.get, address)
    yield "why page", partial(site.get, f"{address}why/", span=f"{last.start}-{last.end}")
    yield "details page", partial(site.get, f"{address}details/")

    for name, length in (("comparison page", {"sentences": 5}), ("comparison page, reference of 30%", {"ratio": 0.3})):
        address, article = site.paste(text), Article.objects.latest("pk")
        reference = evaluation.Reference.of_sentences(summarize(article.revision.text, **length).sentences)
        add_reference(article, reference, "", "")
        yield name, partial(site.get, f"{address}compare/")
