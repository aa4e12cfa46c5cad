"""A brief as IPTC ninjs 2.1, which news systems import."""

import json
import uuid
from datetime import UTC, datetime

from summarizer.engine.words.tokens import count_words
from summarizer.formats.copy import Origin
from summarizer.formats.exports.briefs import Export
from summarizer.formats.exports.bulletins import BulletinExport
from summarizer.formats.exports.markup import html_body

_STANDARD = {"name": "ninjs", "version": "2.1", "schema": "http://www.iptc.org/std/ninjs/ninjs-schema_2.1.json"}


def ninjs(export: Export) -> str:
    item = {"standard": _STANDARD, **_item(export)}
    if isinstance(export, BulletinExport):
        stories = [{"name": f"story-{n}", **_item(story)} for n, story in enumerate(export.stories, 1)]
        item |= {"type": "composite", "associations": stories}
    return json.dumps(item, ensure_ascii=False, indent=2) + "\n"


def _item(export: Export) -> dict[str, object]:
    brief, created = export.brief, export.created.astimezone(UTC).isoformat(timespec="seconds")
    first, *rest = export.blocks
    headline, body = (first.text, rest) if first.is_headline else (brief.title, export.blocks)
    text = "\n".join(block.text for block in body)
    return {
        "uri": uuid.uuid5(uuid.NAMESPACE_URL, f"indsum:{created}:{export.text}").urn,
        "type": "text",
        "language": brief.language,
        "versioncreated": created,
        **({"title": brief.title} if brief.title else {}),
        **({"headlines": [{"role": "main", "value": headline}]} if headline else {}),
        "bodies": [
            {"contenttype": "text/plain", "charcount": len(text), "wordcount": count_words(text), "value": text},
            {"contenttype": "text/html", "value": html_body(body)},
        ],
        **(_origin(export.origin) if export.origin else {}),
    }


def _origin(origin: Origin) -> dict[str, object]:
    """The article is an item of its own, associated with the brief. Its publisher is a source of both."""
    sources = {"infosources": [{"name": origin.publisher}]} if origin.publisher else {}
    article: dict[str, object] = {"name": "source", "type": "text", **sources}
    if origin.url:
        article |= {"uri": origin.url, "renditions": [{"name": "original", "href": origin.url}]}
    if origin.published and datetime.fromisoformat(origin.published).tzinfo:
        article["firstcreated"] = origin.published
    elif origin.published:  # the standard's dates need a time and an offset, and inventing them would mislead
        article["ednote"] = f"Published {origin.published}"
    return {**sources, "associations": [article]}
