"""A summary as plain values, ready for JSON. The command line and the API both answer with these."""

from collections.abc import Iterator
from typing import Any

from summarizer.engine import Sentence, Summary


def summary_as_dict(summary: Summary, explained: bool = True) -> dict[str, Any]:
    """Spans count the code points of `article`. `explained` adds the ranking, which costs more than the summary."""
    return {
        "text": summary.text,
        "language": summary.language,
        "method": summary.method,
        "ratio": summary.ratio,
        "over_cap": summary.over_cap,
        "notices": list(summary.notices),
        "sentences": list(map(sentence_as_dict, summary.sentences)),
        "ranking": list(_ranking(summary)) if explained else None,
        "article": summary.document.text,
    }


def _ranking(summary: Summary) -> Iterator[dict[str, Any]]:
    chosen = {sentence.index for sentence in summary.sentences}
    for ranked in summary.ranking:
        yield sentence_as_dict(ranked.sentence) | {
            "chosen": ranked.sentence.index in chosen,
            "rank": ranked.rank,
            "score": ranked.score,
            "reasons": [reason._asdict() for reason in ranked.reasons],
        }


def sentence_as_dict(sentence: Sentence) -> dict[str, Any]:
    place = {"start": sentence.start, "end": sentence.end}
    return {"text": sentence.text, **place, "role": sentence.role.value, "source": sentence.source}
