"""A generated summary as a file or as text for the clipboard."""

from rapidfuzz import fuzz, process

from summarizer.engine import Role
from summarizer.formats.exports import make_brief, render_brief
from summarizer.models import GeneratedSummary
from summarizer.services.articles import recent

_STILL_THE_HEADLINE = 70  # how alike, of 100, a line is to a headline that the editor has touched up


def export_summary(summary: GeneratedSummary, format: str) -> bytes:
    revision = summary.revision
    sentences = recent.analysed(revision).document.sentences
    headlines = [sentence.unwrapped for sentence in sentences if sentence.role == Role.HEADLINE]
    lines = summary.text.splitlines()
    matches = (
        process.extractOne(headline, lines, scorer=fuzz.ratio, score_cutoff=_STILL_THE_HEADLINE)
        for headline in headlines
    )
    headline_lines = [match[0] for match in matches if match]
    brief = make_brief(summary.text, revision.language, headline_lines, revision.title or None, summary.created)
    return render_brief(brief, format)
