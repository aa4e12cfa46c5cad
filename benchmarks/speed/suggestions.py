"""An article's suggestions of other reports, with 100,000 articles against 1,000.

The same few hundred texts fill the library over and over, so no word is rare, which is the slow case.
"""

from django.db import transaction
from django.db.models import Max

from benchmarks.speed import milliseconds, report, seconds, site
from benchmarks.texts import Texts
from summarizer.formats import read_text
from summarizer.models import Article, Desk, Revision, SearchEntry
from summarizer.services.articles.storing import check_text

_FEW, _MANY = 1_000, 100_000


def measure(texts: Texts) -> None:
    desk, usual = Desk.first(), [check_text(read_text(text)) for text in texts.articles(201)]

    def grow_to(size: int) -> dict[str, float]:
        for start in range(Article.objects.aggregate(last=Max("pk"))["last"] or 0, size, _FEW):
            cards = {pk: usual[pk % len(usual)] for pk in range(start + 1, start + _FEW + 1)}
            with transaction.atomic():
                Article.objects.bulk_create(
                    Article(pk=pk, desk=desk, language=checked.document.language) for pk, checked in cards.items()
                )
                Revision.objects.bulk_create(
                    Revision(desk=desk, article_id=pk, text=checked.revision.text, language=checked.document.language)
                    for pk, checked in cards.items()
                )
                SearchEntry.store({pk: checked.terms for pk, checked in cards.items()})
        places = {"newest": size - 10, "middle": size // 2, "oldest": 1}
        return {name: _cost(first) for name, first in places.items()}

    few, many = grow_to(_FEW), grow_to(_MANY)
    for name in few:
        report(name, many[name] / few[name], milliseconds({"few": few[name], "many": many[name]}), most=2)


def _cost(first: int) -> float:
    addresses = [f"/articles/{pk}/related/" for pk in range(first, first + 10)]
    return sum(min(seconds(site.get, address) for _ in range(3)) for address in addresses) / len(addresses)
