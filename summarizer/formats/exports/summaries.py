"""A summary as plain values, ready for JSON."""

from typing import Any

from summarizer.engine import Sentence, Summary

_DIGITS = 6


def summary_as_dict(summary: Summary, explained: bool = True) -> dict[str, Any]:
    """`explained` adds the sentences, the ranking, and the analysed `article`, whose code points the spans count."""
    values = {
        "text": summary.text,
        "language": summary.language,
        "method": summary.method,
        "ratio": summary.ratio,
        "over_cap": summary.over_cap,
        "notices": list(map(str, summary.notices)),
    }
    if not explained:
        return values
    chosen = {sentence.index for sentence in summary.sentences}
    return values | {
        "sentences": list(map(_sentence, summary.sentences)),
        "ranking": [
            {
                **_sentence(ranked.sentence),
                "chosen": ranked.sentence.index in chosen,
                "rank": ranked.rank,
                "score": round(ranked.score, _DIGITS),
                "reasons": [
                    {"label": str(label), "contribution": round(contribution, _DIGITS)}
                    for label, contribution in ranked.reasons
                ],
            }
            for ranked in summary.ranking
        ],
        "article": summary.document.text,
    }


def _sentence(sentence: Sentence) -> dict[str, Any]:
    return {"text": sentence.text, "start": sentence.start, "end": sentence.end, "role": sentence.role.value}
