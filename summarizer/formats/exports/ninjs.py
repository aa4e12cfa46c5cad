"""A brief as IPTC ninjs 2.1, which news systems import."""

import json
import uuid
from dataclasses import replace
from datetime import UTC

from summarizer.engine.words.tokens import count_words
from summarizer.formats.exports.briefs import Brief, Headline
from summarizer.formats.exports.markup import html_body, plain_text

_STANDARD = {"name": "ninjs", "version": "2.1", "schema": "http://www.iptc.org/std/ninjs/ninjs-schema_2.1.json"}


def ninjs(brief: Brief) -> str:
    created = brief.created.astimezone(UTC).isoformat(timespec="seconds")
    first = brief.blocks[0]
    headline = first.text if isinstance(first, Headline) else brief.title
    body = replace(brief, blocks=brief.blocks[1:]) if isinstance(first, Headline) else brief
    text = plain_text(body)
    item = {
        "standard": _STANDARD,
        "uri": uuid.uuid5(uuid.NAMESPACE_URL, f"indsum:{created}:{plain_text(brief)}").urn,
        "type": "text",
        "language": brief.language,
        "versioncreated": created,
        **({"title": brief.title} if brief.title else {}),
        **({"headlines": [{"role": "main", "value": headline}]} if headline else {}),
        "bodies": [
            {"contenttype": "text/plain", "charcount": len(text), "wordcount": count_words(text), "value": text},
            {"contenttype": "text/html", "value": html_body(body)},
        ],
    }
    return json.dumps(item, ensure_ascii=False, indent=2) + "\n"
