"""A bulletin's title, and its stories' order and lengths. Their wording is changed as any draft is."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import F, Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from summarizer.engine import InputError, Message
from summarizer.engine.selection import Length
from summarizer.models import Article, Bulletin, Desk, Slot, Story
from summarizer.models.drafts import SLOT
from summarizer.services.articles import guards
from summarizer.services.conflicts import ConflictError, own_changes
from summarizer.services.drafts.changing import Change, Changed, change_draft
from summarizer.services.drafts.touches import Hand
from summarizer.services.drafts.workspace import NO_SLOT, Workspace, workspace_for

MOST_STORIES = 50


class GoneError(InputError):
    pass


class Place(NamedTuple):
    """Where a story stood. Its wording stays with its article, so this is all that putting it back needs."""

    bulletin_id: int
    article_id: int
    slot_id: int | None
    position: int


class Vacancy(NamedTuple):
    article: Article
    place: Place


def stories_of(bulletin: Bulletin) -> list[Story]:
    return list(_in_sight().filter(bulletin=bulletin).select_related("article"))


def story_in(bulletin: Bulletin, story_id: int) -> Story:
    if story := _in_sight().filter(bulletin=bulletin, pk=story_id).first():
        return story
    raise GoneError(Message("That story has been taken out of the bulletin."))


def sizes_of(bulletins: list[Bulletin]) -> dict[Bulletin, int]:
    sizes = Counter(_in_sight().filter(bulletin__in=bulletins).values_list("bulletin", flat=True))
    return {bulletin: sizes[bulletin.pk] for bulletin in bulletins}


def workspace_of(story: Story) -> Workspace:
    return workspace_for(story.article, story.slot_id or NO_SLOT)


@transaction.atomic
def create_bulletin(desk: Desk, articles: Iterable[Article], editor: str, **details: Any) -> Bulletin:
    """Unless told, it has today's date, and the title and the slot of the desk's last one."""
    last = Bulletin.objects.of(desk).order_by("pk").last()
    usual = {"title": last.title, "slot": last.slot} if last else {"title": gettext("Bulletin")}
    bulletin = Bulletin.objects.create(desk=desk, **usual | {"date": timezone.localdate()} | details)
    add_stories(bulletin, articles, editor)
    return bulletin


@transaction.atomic
def start_next(bulletin: Bulletin, editor: str, with_stories: bool) -> Bulletin:
    day = max(timezone.localdate(), min(bulletin.date, date.max - timedelta(days=1)) + timedelta(days=1))
    following = create_bulletin(bulletin.desk, [], editor, title=bulletin.title, date=day, slot=bulletin.slot)
    for story in stories_of(bulletin) if with_stories else ():
        story.pk, story.bulletin, story.created = None, following, following.created
        story.save()
    return following


@transaction.atomic
def add_stories(bulletin: Bulletin, articles: Iterable[Article], editor: str) -> None:
    """Each comes with the brief that it opens at. One that nobody has worked on takes the bulletin's slot, if any."""
    _lock(bulletin, editor)
    position = bulletin.stories.aggregate(last=Max("position"))["last"] or 0
    for article in articles:
        guards.refuse_if_binned(article)
        is_fresh = bulletin.slot_id and not article.drafts.filter(version__gt=0).exists()
        position += 1
        values = {"slot_id": bulletin.slot_id if is_fresh else article.slot_id, "position": position}
        Story.objects.get_or_create(values, desk_id=bulletin.desk_id, bulletin=bulletin, article=article)
    _refuse_if_overfull(bulletin)


@transaction.atomic
def remove_story(story: Story, editor: str) -> Place:
    _lock(story.bulletin, editor)
    story.delete()
    return Place(story.bulletin_id, story.article_id, story.slot_id, story.position)


def vacancies(bulletin: Bulletin, places: Iterable[Place]) -> dict[int, Vacancy]:
    """By article, the last of its places in this bulletin, if it is still out and could come back."""
    last = {place.article_id: place for place in places if place.bulletin_id == bulletin.pk}
    articles = Article.objects.filter(desk_id=bulletin.desk_id, pk__in=last, binned=None)
    out = articles.exclude(pk__in=bulletin.stories.values("article"))
    return {article.pk: Vacancy(article, last[article.pk]) for article in out}


@transaction.atomic
def put_back(bulletin: Bulletin, vacancy: Vacancy, editor: str) -> None:
    _lock(bulletin, editor)
    stories, (article, place) = bulletin.stories, vacancy
    if stories.filter(position=place.position).exists():  # others have been moved or added since
        stories.filter(position__gte=place.position).update(position=F("position") + 1)
    values = {"slot_id": place.slot_id, "position": place.position}
    stories.get_or_create(defaults=values, desk_id=bulletin.desk_id, article=article)
    _refuse_if_overfull(bulletin)


@transaction.atomic
def move_story(story: Story, before_id: int | None, editor: str) -> None:
    """To just before another, or to the end. That still holds when a colleague has moved the rest."""
    _lock(story.bulletin, editor)
    others = list(story.bulletin.stories.exclude(pk=story.pk))
    others.insert(next((n for n, other in enumerate(others) if other.pk == before_id), len(others)), story)
    for position, each in enumerate(others, 1):
        each.position = position
    Story.objects.bulk_update(others, ["position"])


@transaction.atomic
def set_slot(story: Story, slot: Slot | None, editor: str) -> None:
    _lock(story.bulletin, editor)
    Story.objects.filter(pk=story.pk).update(slot=slot)


def change_story(story: Story, change: Change, hand: Hand) -> Changed:
    """A change that was made for another slot's brief would not show in the bulletin."""
    if change.slot != (story.slot_id or NO_SLOT):
        raise ConflictError("That story has been given another slot. Look it over, and make your change again.")
    return change_draft(story.article, change, hand)


def set_slot_for_all(bulletin: Bulletin, slot: Slot | None, hand: Hand) -> int:
    """An approved or rewritten brief gives way only to another such. Returns how many stay in another slot."""
    Bulletin.objects.filter(pk=bulletin.pk).update(slot=slot, last_editor=hand.editor)
    left, slot_id = 0, slot.pk if slot else NO_SLOT
    for story in stories_of(bulletin):
        wanted = workspace_for(story.article, slot_id)
        if not _is_finished(wanted):
            if _is_finished(workspace_of(story)):
                left += 1
                continue
            if slot and wanted.draft.unit != SLOT:
                change_draft(story.article, Change(wanted.draft.version, slot_id, fits_slot=True), hand)
        set_slot(story, slot, hand.editor)
    return left


def set_length_for_all(bulletin: Bulletin, length: Length, hand: Hand) -> int:
    """Approved and rewritten briefs are left as they are. Returns how many."""
    workspaces = list(map(workspace_of, stories_of(bulletin)))
    free = [workspace for workspace in workspaces if not _is_finished(workspace)]
    for workspace in free:
        change = Change(workspace.draft.version, workspace.slot_id, length)
        change_draft(workspace.article, change, hand)
    return len(workspaces) - len(free)


def editable_parts(bulletin: Bulletin) -> dict[str, object]:
    return {"title": bulletin.title, "date": bulletin.date.isoformat()}


@transaction.atomic
def rename(bulletin: Bulletin, wanted: dict[str, str], editor: str, version: str | None = None) -> None:
    stored = Bulletin.objects.select_for_update(no_key=True).get(pk=bulletin.pk)
    if changes := own_changes(editable_parts(stored), wanted, version, lambda: stored.last_editor):
        Bulletin.objects.filter(pk=bulletin.pk).update(**changes, last_editor=editor)


def _in_sight() -> QuerySet[Story]:
    """One whose article is in the bin waits unseen until that is restored."""
    return Story.objects.filter(article__binned=None)


def _refuse_if_overfull(bulletin: Bulletin) -> None:
    if len(stories_of(bulletin)) > MOST_STORIES:
        raise InputError("A bulletin can hold %(most)s stories. Start another.", most=MOST_STORIES)


def _is_finished(workspace: Workspace) -> bool:
    return bool(workspace.approved or workspace.draft.edited)


def _lock(bulletin: Bulletin, editor: str) -> None:
    Bulletin.objects.filter(pk=bulletin.pk).update(last_editor=editor)
