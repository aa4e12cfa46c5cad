"""What a blind trial has found."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from django.db.models import F, QuerySet

from summarizer.engine.evaluation.shares import Share, share_of
from summarizer.formats.exports.tables import Cell
from summarizer.models import Judgement, Trial

Preference = Judgement.Preference


class Tally(NamedTuple):
    language: str | None  # None for all of them
    articles: int
    judgements: int
    same: int  # articles on which the two gave one text
    passes: tuple[Share | None, Share | None]  # of the first, and of the second
    preferred: tuple[Share | None, Share | None]  # among the judgements that prefer one

    @property
    def winner(self) -> int | None:
        """The one that is preferred beyond chance."""
        return next((n for n, share in enumerate(self.preferred) if share and share.low > 0.5), None)


def tallies(trial: Trial) -> list[Tally]:
    """All languages first, where there are several."""
    by_language = defaultdict(list)
    for judgement in _answered(trial).defer("first", "second"):
        by_language[judgement.language].append(judgement)  # type: ignore[attr-defined]
    whole = [_tally(None, [one for some in by_language.values() for one in some])] if len(by_language) > 1 else []
    return whole + [_tally(language, some) for language, some in sorted(by_language.items())]


def judgements_table(trial: Trial) -> tuple[list[str], Iterator[list[Cell]]]:
    about = ["article", "id", "title", "language", "editor", "answered", "unit", "amount", "preferred", "shown_first"]
    parts = ["method", "profile", "passes", "extract"]

    def lines() -> Iterator[list[Cell]]:
        for one in _answered(trial).select_related("article").iterator():
            yield [
                *(one.article_id, one.article.source_id, one.article.label, one.first.language, one.editor),
                *(f"{one.answered:%Y-%m-%dT%H:%M:%S%z}", trial.unit, trial.amount, one.preferred),
                "" if one.is_same else "second" if one.is_swapped else "first",
                *(trial.first_method, trial.first_profile_name, int(one.first_passes), one.first.text),
                *(trial.second_method, trial.second_profile_name, int(one.second_passes), one.second.text),
            ]

    return about + [f"{side}_{part}" for side in ("first", "second") for part in parts], lines()


def skipped(trial: Trial) -> int:
    return trial.judgements.filter(preferred="", answered__isnull=False).count()


def _answered(trial: Trial) -> QuerySet[Judgement]:
    return trial.judgements.exclude(preferred="").annotate(language=F("revision__language"))


def _tally(language: str | None, judgements: Sequence[Judgement]) -> Tally:
    by_article = defaultdict(list)
    for judgement in judgements:
        by_article[judgement.article_id].append(judgement)

    def passes(vote: Callable[[Judgement], bool]) -> Share | None:
        return share_of([list(map(vote, some)) for some in by_article.values()])

    def preferred(side: str) -> Share | None:
        decided = ([one for one in some if one.preferred != Preference.NEITHER] for some in by_article.values())
        return share_of([[one.preferred == side for one in some] for some in decided])

    return Tally(
        language,
        articles=len(by_article),
        judgements=len(judgements),
        same=sum(all(one.is_same for one in some) for some in by_article.values()),
        passes=(passes(lambda one: one.first_passes), passes(lambda one: one.second_passes)),
        preferred=(preferred(Preference.FIRST), preferred(Preference.SECOND)),
    )
