"""A desk's own taste: the learned method, fitted further on a collection's references."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import TYPE_CHECKING

from django.db import transaction

from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.engine.methods import Ranker
from summarizer.models import Article, Collection, Desk, Profile
from summarizer.models.articles import NAME_LENGTH
from summarizer.services.articles.revisions import current_revisions, references_by_article, roles_of, stated_kind
from summarizer.services.messages import storable

if TYPE_CHECKING:
    from summarizer.engine.training import Example, FittedProfile

_MOST_EXAMPLES = 10_000  # the newest


def profile_in_use(desk_id: int) -> Profile | None:
    return Profile.objects.filter(desk_id=desk_id, in_use=True).first()


def ranker_for(method: str, profile: Profile | None) -> Ranker:
    """An earlier analyser's profile is used like any other: the engine lays its tastes over today's model."""
    return Ranker(method, bytes(profile.model) if profile else None)


@transaction.atomic
def use_profile(desk: Desk, profile: Profile | None) -> None:
    """For articles added from now on. None goes back to the shipped model."""
    Desk.objects.select_for_update().get(pk=desk.pk)
    Profile.objects.of(desk).update(in_use=False)
    if profile:
        Profile.objects.of(desk).filter(pk=profile.pk).update(in_use=True)


def is_outdated(profile: Profile) -> bool:
    return profile.analyser_version != ANALYSER_VERSION


def fit(collection: Collection, progress: Callable[[int, int], None]) -> "FittedProfile":
    from summarizer.engine.training import fit_profile

    return fit_profile(list(_examples(collection)), progress)


@transaction.atomic
def store_profile(owner: Collection | Desk, name: str, fitted: "FittedProfile") -> Profile:
    """As a candidate beside the others: a name that is taken gets a number.

    Give the collection that it was fitted on, or the desk if its articles are not in the app.
    """
    collection, desk_id = (owner, owner.desk_id) if isinstance(owner, Collection) else (None, owner.pk)
    Desk.objects.select_for_update(no_key=True).get(pk=desk_id)
    taken = set(Profile.objects.filter(desk_id=desk_id).values_list("name", flat=True))
    names = (name if n == 1 else f"{name[: NAME_LENGTH - 10]} ({n})" for n in count(1))
    free = next(name for name in names if name not in taken)
    return Profile.objects.create(desk_id=desk_id, name=free, collection=collection, **_stored(fitted))


def renew_profile(pk: int, fitted: "FittedProfile") -> None:
    Profile.objects.filter(pk=pk).update(**_stored(fitted))


def _stored(fitted: "FittedProfile") -> dict[str, object]:
    results = {
        "examples": fitted.examples,
        "profile_score": fitted.profile_score,
        "default_score": fitted.default_score,
        "low": fitted.interval.low,
        "high": fitted.interval.high,
        "shifts": [(storable(label), shift) for label, shift in fitted.shifts.items()],
    }
    return {"model": fitted.model_bytes, "analyser_version": ANALYSER_VERSION, "results": results}


def _examples(collection: Collection) -> Iterator["Example"]:
    from summarizer.engine.training import Example

    referenced = collection.articles.filter(binned=None, references__isnull=False).distinct()
    newest = list(referenced.order_by("-pk").values_list("pk", flat=True)[:_MOST_EXAMPLES])
    for revisions in current_revisions(Article.objects.filter(pk__in=newest)):
        by_article = references_by_article([revision.article_id for revision in revisions])
        for revision in revisions:
            references = by_article[revision.article_id]
            texts = tuple(reference.text for reference in references)
            title = None if stated_kind(references) == "headline" else revision.title or None
            yield Example(
                revision.text,
                revision.language,
                title,
                texts,
                revision.article.reference_sentences,
                roles_of(revision),
                revision.article.kind,
            )
