"""The library's page with 100,000 articles against 1,000.

What is rare is among the oldest thousand, so a query that walks from the newest walks them all.
The bin also holds one in 10,000 of the rest.
"""

from datetime import UTC, datetime, timedelta
from itertools import product

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from benchmarks.speed import milliseconds, report, seconds, site
from benchmarks.texts import Texts
from summarizer.formats import read_text
from summarizer.models import Article, Collection, Desk, SearchEntry
from summarizer.services.articles.storing import CheckedText, add_article, check_text
from summarizer.services.briefs.publishing import Seen, publish
from summarizer.services.briefs.storing import Occasion
from summarizer.services.drafts.touches import Hand
from summarizer.services.drafts.workspace import open_workspace

_FEW, _MANY = 1_000, 100_000
_START = datetime(2020, 1, 1, tzinfo=UTC)
_RARE_TEXT = "Monsoon rains reached the coast on Monday. Farmers welcomed them."
_WORDS = {"": "", "common word": "आहे", "rare word": "monsoon", "both words": "आहे monsoon"}  # आहे: is


def measure(texts: Texts) -> None:
    desk = Desk.first()
    old, wire = (Collection.objects.create(desk=desk, name=name) for name in ("Old", "Wire"))
    usual, rare = [check_text(read_text(text)) for text in texts.articles(101)], check_text(read_text(_RARE_TEXT))
    filters = {
        "": {},
        "common language": {"language": "mr"},
        "rare language": {"language": "en"},
        "large collection": {"collection": wire.pk},
        "small collection": {"collection": old.pk},
        "drafts": {"status": "draft"},
        "approved": {"status": "approved"},
        "drafts, rare language": {"status": "draft", "language": "en"},
        "since": {"since": "2020-01-02"},
        "until": {"until": "2020-01-05"},
        "both dates": {"since": "2020-01-02", "until": "2022-01-01"},
        "old page": {"before": _FEW // 2},
    }
    pages = {
        ", ".join(filter(None, (word, name))) or "first page": ("/library/", {"q": _WORDS[word], **filters[name]})
        for word, name in [*product(["", "common word"], filters), ("rare word", ""), ("both words", "")]
    } | {", ".join(filter(None, (word, "bin"))): ("/bin/", {"q": query}) for word, query in _WORDS.items()}

    first = add_article(Desk.objects.create(name="Other"), rare, "")
    approval = publish(first, Seen(open_workspace(first).digest), Occasion.APPROVED, Hand(""))

    def card(number: int) -> tuple[Article, CheckedText]:
        oddity = number % 10 if number <= _FEW else None
        checked = rare if oddity == 0 else usual[number % len(usual)]
        return Article(
            pk=first.pk + number,
            desk=desk,
            label=checked.label,
            language=checked.document.language,
            created=_START + timedelta(minutes=15 * number),
            collection=old if oddity == 1 else wire,
            approval=approval if oddity == 2 else None,
            binned=_START if oddity == 3 or number % 10_000 == 0 else None,
        ), checked

    def time_pages(first: int, last: int) -> dict[str, tuple[float, int]]:
        for start in range(first, last, _FEW):
            cards = list(map(card, range(start + 1, start + _FEW + 1)))
            with transaction.atomic():
                Article.objects.bulk_create(article for article, _ in cards)
                SearchEntry.store({article.pk: checked.terms for article, checked in cards})
        return {name: _cost(path, fields) for name, (path, fields) in pages.items()}

    few, many = time_pages(0, _FEW), time_pages(_FEW, _MANY)
    for name in pages:
        times = milliseconds({"few": few[name][0], "many": many[name][0]})
        report(name, many[name][0] / few[name][0], f"{times}; {few[name][1]} and {many[name][1]} queries", most=2)


def _cost(path: str, fields: dict[str, object]) -> tuple[float, int]:
    with CaptureQueriesContext(connection) as queries:
        site.get(path, **fields)
    count = len(queries)
    return min(seconds(lambda: site.get(path, **fields)) for _ in range(7)), count
