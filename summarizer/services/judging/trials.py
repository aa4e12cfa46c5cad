"""A blind trial: an editor reads an article and two unlabelled extracts, and says which could run."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from summarizer.engine import Brief, InputError, Message
from summarizer.engine.evaluation import Reference
from summarizer.engine.selection import Length
from summarizer.models import Article, Collection, Judgement, Trial
from summarizer.services.articles import recent
from summarizer.services.conflicts import ConflictError
from summarizer.services.drafts.settings import Settings, extract_with
from summarizer.services.judging.references import add_reference

Preference = Judgement.Preference


class Verdict(NamedTuple):
    """On one extract."""

    passes: bool  # it could run unchanged
    is_preferred: bool = False
    is_kept: bool = False  # as a reference


def start_trial(collection: Collection, first: Settings, second: Settings, editor: str) -> Trial:
    """At the first one's length."""
    if (first.method, first.profile) == (second.method, second.profile):
        raise InputError("Choose two different methods or profiles.")
    if not collection.articles.filter(binned=None).exists():
        raise InputError("The collection has no articles. Upload some first.")
    return collection.trials.create(
        desk_id=collection.desk_id,
        first_method=first.method,
        first_profile=first.profile,
        first_profile_name=first.profile.name if first.profile else "",
        second_method=second.method,
        second_profile=second.profile,
        second_profile_name=second.profile.name if second.profile else "",
        unit=first.length.unit,
        amount=first.length.amount,
        editor=editor,
    )


def left_to_judge(trial: Trial, editor: str) -> QuerySet[Article]:
    answered = trial.judgements.filter(editor=editor, answered__isnull=False)
    return trial.collection.articles.filter(binned=None).exclude(pk__in=answered.values("article"))


def next_judgement(trial: Trial, editor: str) -> Judgement | None:
    """The extracts are stored before they are shown, so that an answer is about exactly what the editor read."""
    left = left_to_judge(trial, editor)
    if waiting := trial.judgements.filter(editor=editor, article__in=left).first():
        return waiting
    if lost_profile(trial) or not (count := left.count()):
        return None
    # By lot, so that a trial that is left unfinished is still a fair sample.
    article = left.order_by("pk")[secrets.randbelow(count)]
    document = recent.analysed(article.revision).document
    first, second = (extract_with(document, settings).brief for settings in _entrants(trial))
    shown = {"first": first, "second": second, "is_same": first.text == second.text, "is_swapped": secrets.randbits(1)}
    values = {"desk_id": trial.desk_id, "revision": article.revision, **shown}
    return trial.judgements.get_or_create(defaults=values, article=article, editor=editor)[0]


def as_shown(judgement: Judgement) -> list[Brief]:
    """A and B, or just one if they are the same."""
    briefs = [judgement.first] if judgement.is_same else [judgement.first, judgement.second]
    return briefs[::-1] if judgement.is_swapped else briefs


@transaction.atomic
def answer(judgement: Judgement, verdicts: Sequence[Verdict], editor: str) -> None:
    """`verdicts` are on the extracts `as_shown`. With none, the article is skipped."""
    if any(verdict.is_kept and not verdict.passes for verdict in verdicts):
        raise InputError("Only an extract that could run unchanged can become a reference.")
    values: dict[str, object] = {"answered": timezone.now()}
    if verdicts:
        first, second = (verdicts[-1], verdicts[0]) if judgement.is_swapped else (verdicts[0], verdicts[-1])
        winner = Preference.FIRST if first.is_preferred else Preference.SECOND
        preferred = Preference.NEITHER if first.is_preferred == second.is_preferred else winner
        values |= {"preferred": preferred, "first_passes": first.passes, "second_passes": second.passes}
    if not Judgement.objects.filter(pk=judgement.pk, editor=editor, answered=None).update(**values):
        raise ConflictError("This article has been judged already. Go on to the next.")
    article = judgement.article
    article.revision = judgement.revision  # which the extracts' spans point into
    for brief, verdict in zip(as_shown(judgement), verdicts, strict=False):
        if verdict.is_kept and not article.references.filter(text=brief.text, author=editor).exists():
            add_reference(article, Reference(brief.text, tuple(brief.spans)), editor, editor)


def may_flatter(trial: Trial) -> bool:
    profiles = filter(None, (trial.first_profile, trial.second_profile))
    return any(profile.collection_id == trial.collection_id for profile in profiles)


def lost_profile(trial: Trial) -> Message | None:
    """Why no more articles can be drawn. What was judged still counts."""
    sides = (trial.first_profile_name, trial.first_profile_id), (trial.second_profile_name, trial.second_profile_id)
    name = next((name for name, pk in sides if name and pk is None), None)
    return Message("The profile “%(name)s” was deleted, so this trial cannot go on.", name=name) if name else None


def _entrants(trial: Trial) -> list[Settings]:
    sides = (trial.first_method, trial.first_profile), (trial.second_method, trial.second_profile)
    return [Settings(Length(trial.unit, trial.amount), method, profile) for method, profile in sides]
