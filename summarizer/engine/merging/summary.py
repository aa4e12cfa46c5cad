"""The whole way from several reports to one brief."""

from collections.abc import Iterable
from pathlib import Path

from summarizer.engine.merging.checks import with_disagreements
from summarizer.engine.merging.joining import Report, analyze_reports
from summarizer.engine.messages import InputError
from summarizer.engine.methods import DEFAULT_METHOD, Ranker
from summarizer.engine.ranking import Ranking
from summarizer.engine.summary import Summary, extract, one_length


def merge(
    texts: Iterable[str | Report],
    language: str | None = None,
    title: str | None = None,
    method: str | None = None,
    ratio: float | None = None,
    *,
    sentences: int | None = None,
    words: int | None = None,
    characters: int | None = None,
    strict: bool = False,
    profile: str | Path | bytes | None = None,
    focus: str = "",
) -> Summary:
    """As `summarize`, for reports of one event. The first gives the headline and the lead, and `title` is its."""
    if isinstance(texts, str):
        raise InputError("Give the reports as a list of texts.")
    length = one_length(ratio=ratio, sentences=sentences, words=words, characters=characters)
    ranker = Ranker(method or DEFAULT_METHOD, profile)
    reports = [Report(text) if isinstance(text, str) else text for text in texts]
    if title and reports:
        reports[0] = reports[0]._replace(title=title)
    ranking = Ranking(analyze_reports(reports, language, strict=strict), ranker, focus)
    return with_disagreements(extract(ranking, length), ranking)
