"""What a page states about its article for search engines: JSON-LD, Open Graph and the like."""

import html
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit

from summarizer.formats.cleaning import one_line
from summarizer.formats.copy import Origin
from summarizer.formats.origins import web_address
from summarizer.formats.webpage.parsing import Element
from summarizer.formats.webpage.wording import share_in, subject_of

_Item = dict[str, Any]
_ARTICLE = re.compile("Article|Posting|Report")
_TEXT_FIELD = re.compile(
    r'"(headline|articleBody|datePublished)"\s*:\s*"(.*?)(?:"(?=\s*+(?:,\s*+"[@\w]++"\s*+:|,?\s*+\}))|\Z)', re.DOTALL
)
_SAVED_FROM = re.compile(r"<!--\s*saved from url=\(\d+\)(\S+)")
_PAGE_NUMBER = re.compile(r"/?(?:[?&]?page[=/-])?\d{1,2}/?")
_LIVE = re.compile(
    r"\blive[ -]?(?:updates?|blog|news|score)|\bLive ?[:|]|लाइव्ह|लाईव्ह|लाइव|ਲਾਈਵ|(?-i:\bLIVE\b)", re.IGNORECASE
)
_DATE_NAMES = ("article:published_time", "datepublished", "og:published_time", "publish-date", "pubdate", "dc.date")
_DEEPEST = 6
_LONGEST_FIELD, _LONGEST_NAME = 1000, 200  # characters


@dataclass(frozen=True)
class Statement:
    titles: list[str]  # the likeliest to be the plain headline first
    description: str
    body: str  # may hold markup, stop short, or run on into other things
    origin: Origin
    is_live: bool
    is_for_subscribers: bool
    has_next_page: bool


def read_statement(page: Element, source: str) -> Statement:
    meta = _meta(page)
    titles = [meta.get("og:title", ""), meta.get("twitter:title", ""), _text(page.findtext(".//title"))]
    items = [item for script in page.iter("script") for item in _items_of(script)]
    shown = subject_of(" ".join([*titles, *(heading.text_content() for heading in page.xpath("(//h1)[1]"))]))
    articles = _own_articles(items, shown)
    # A site and its plug-ins may each describe the article, and each in part.
    article = {name: value for item in reversed(articles) for name, value in item.items() if value}
    updates = [update for update in _listed(article.get("liveBlogUpdate")) if isinstance(update, dict)]
    body = max((_body(item) for item in articles), key=len, default="")

    addresses = [meta.get("canonical"), meta.get("og:url"), article.get("url"), article.get("mainEntityOfPage")]
    url = _address([*addresses, *_SAVED_FROM.findall(source[:1000])])
    publisher = _name(article.get("publisher"), items) or meta.get("og:site_name", "")
    dates = [_text(article.get("datePublished")), *(meta.get(name, "") for name in _DATE_NAMES)]
    published = next(filter(None, map(_iso_date, dates)), "")
    return Statement(
        titles=[title for title in (_text(article.get("headline")), *titles) if title],
        description=meta.get("og:description") or meta.get("description") or _text(article.get("description")),
        body="\n\n".join([body, *map(_body, updates)]).strip(),
        origin=Origin(url, publisher[:_LONGEST_NAME], published),
        is_live=bool(updates) or any(map(_LIVE.search, [*titles, url])),
        is_for_subscribers=any(str(item.get("isAccessibleForFree")).lower() == "false" for item in articles),
        has_next_page=bool(url and _PAGE_NUMBER.fullmatch(meta.get("next", "").removeprefix(url.rstrip("/")))),
    )


def _meta(page: Element) -> dict[str, str]:
    found: dict[str, str] = {}
    for tag in page.iter("meta", "link", "time"):
        value = _text(tag.get("content") or tag.get("href") or tag.get("datetime"))
        for attribute in ("property", "name", "itemprop", "rel"):
            if value and (name := tag.get(attribute)):
                found.setdefault(name.lower(), value)
    return found


def _items_of(script: Element) -> list[_Item]:
    if "ld+json" not in script.get("type", "").lower():
        return []
    text = script.text or ""
    text = text if '"' in text else html.unescape(text)  # some templates escape all of it
    try:
        return list(_within(json.loads(text, strict=False)))
    except (ValueError, RecursionError):  # templates paste the article in without escaping its quotation marks
        fields = {name: _unescaped(value) for name, value in reversed(_TEXT_FIELD.findall(text))}
        return [{"@type": "Article", **fields}] if "headline" in fields else []


def _within(value: object, depth: int = 0) -> Iterator[_Item]:
    for item in _listed(value) if depth < _DEEPEST else ():
        if isinstance(item, dict):
            yield item
            yield from _within([item.get("@graph"), item.get("mainEntity")], depth + 1)
        elif isinstance(item, list):
            yield from _within(item, depth + 1)


def _own_articles(items: list[_Item], shown: set[str]) -> list[_Item]:
    """A page may describe the stories that it links to as well."""
    articles = [item for item in items if _ARTICLE.search(str(item.get("@type"))) or "articleBody" in item]
    fits = [share_in(subject_of(_text(item.get("headline"))), shown) for item in articles]
    least = 0.8 * max(fits, default=0)
    is_unclear = not least and shown and len({_text(item.get("headline")) for item in articles}) > 1
    return [] if is_unclear else [item for item, fit in zip(articles, fits, strict=True) if fit >= least]


def _body(item: _Item) -> str:
    return "\n\n".join(part for part in _listed(item.get("articleBody")) if isinstance(part, str))


def _name(party: object, items: list[_Item]) -> str:
    first = next(iter(_listed(party)), None)
    if not isinstance(first, dict):
        return "" if web_address(_text(first)) else _text(first)
    described = (item for item in items if "@id" in first and item.get("@id") == first["@id"])
    return _text(first.get("name") or next(described, {}).get("name"))


def _address(candidates: Iterable[object]) -> str:
    """Some sites give their front page as every story's address."""
    named = (value.get("@id") if isinstance(value, dict) else value for value in candidates)
    addresses = filter(None, (web_address(value) for value in named if isinstance(value, str)))
    return next((url for url in addresses if urlsplit(url).path.strip("/") or urlsplit(url).query), "")


def _iso_date(text: str) -> str:
    """Nothing for 03/04/2026, which could be either of two days."""
    text = re.sub(r"(?<=\d\d)\s*([+-])(\d):(?=\d\d\Z)", r"\g<1>0\2:", text)
    for read in (date.fromisoformat, datetime.fromisoformat, parsedate_to_datetime):
        with suppress(ValueError, OverflowError):
            moment = read(text)
            return (moment.replace(microsecond=0) if isinstance(moment, datetime) else moment).isoformat()
    return _iso_date(text[:10]) if len(text) > 10 else ""


def _unescaped(text: str) -> str:
    with suppress(ValueError):
        return json.loads('"' + re.sub(r'(?<!\\)"', r'\\"', text).replace("\\'", "'") + '"', strict=False)
    return ""


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _text(value: object) -> str:
    text = value[:_LONGEST_FIELD] if isinstance(value, str) else ""
    return one_line(html.unescape(html.unescape(text)))
