"""Other reports of an article's event. The index gives a shortlist, at a cost that does not grow with the library."""

import math
from collections import defaultdict
from typing import NamedTuple

from django.db.models import Max
from django.db.models.functions import Left

from summarizer.engine.languages import get_language
from summarizer.engine.merging.likeness import READ_CHARACTERS, matches, subject_of
from summarizer.models import Article, Revision, SearchEntry
from summarizer.services.articles.search import term_of

MOST_SUGGESTIONS = 5
_TERMS = 30  # of the article, asked of the index
_NEIGHBOURS = 60  # a term's matches, before the article and again after it
_SHORTLIST = 40


class Suggestion(NamedTuple):
    article: Article
    is_near_copy: bool
    is_merged: bool


def suggestions(article: Article) -> list[Suggestion]:
    """The likeliest first. A merged brief and the reports in it know each other already, and are left out."""
    revision = article.revision
    text = _whole(revision.title, revision.text)
    known = {article.pk, *article.made_from.values_list("pk", flat=True), *article.merges.values_list("pk", flat=True)}
    shortlist = [pk for pk in _likeliest(article, text) if pk not in known][:_SHORTLIST]
    current = Article.objects.filter(pk__in=shortlist).annotate(current=Max("revisions")).values("current")
    revisions = Revision.objects.filter(pk__in=current).select_related("article").defer("text", "original")
    others = list(revisions.annotate(opening=Left("text", READ_CHARACTERS)).order_by("-article"))
    found = matches(text, [_whole(other.title, other.opening) for other in others], get_language(revision.language))
    # Merged articles are copies by nature, so there is nothing to warn of.
    found = [m._replace(is_near_copy=False) if revision.reports or others[m.number].reports else m for m in found]
    likely = sorted((match for match in found if match.is_likely), key=lambda match: not match.is_near_copy)
    best = [(others[match.number], match.is_near_copy) for match in likely[:MOST_SUGGESTIONS]]
    return [Suggestion(other.article, is_near_copy, bool(other.reports)) for other, is_near_copy in best]


def _whole(title: str, text: str) -> str:
    return f"{title}\n{text}"


def _likeliest(article: Article, text: str) -> list[int]:
    """Each term votes for its matches nearest in time: a rare one reaches the whole library, a common one a day."""
    subject = subject_of(text, get_language(article.language))
    entries = SearchEntry.objects.filter(article__desk=article.desk_id, article__binned=None)
    votes: dict[int, float] = defaultdict(float)
    for stem in sorted(subject, key=lambda stem: -subject[stem])[:_TERMS]:
        found = entries.filter(terms__matches=[[term_of(article.language, stem)]]).values_list("pk", flat=True)
        before = list(found.filter(pk__lt=article.pk).order_by("-article_id")[:_NEIGHBOURS])
        after = list(found.filter(pk__gt=article.pk).order_by("article_id")[:_NEIGHBOURS])
        # How many articles there are to each match.
        gaps = [abs(side[-1] - article.pk) / _NEIGHBOURS for side in (before, after) if len(side) == _NEIGHBOURS]
        gap = min(gaps, default=(max(after, default=article.pk) + _NEIGHBOURS) / (len(before + after) + 1))
        for pk in before + after:
            votes[pk] += subject[stem] * math.log1p(gap)
    return sorted(votes, key=lambda pk: (-votes[pk], abs(pk - article.pk)))
