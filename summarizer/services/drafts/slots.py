"""A desk's formats, and which of them an article opens at."""

from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from summarizer.engine import InputError
from summarizer.models import Article, Desk, Draft, LastSlot, Slot
from summarizer.services.articles import guards
from summarizer.services.conflicts import own_changes
from summarizer.services.drafts.workspace import open_workspace

EDITABLE = ("name", "unit", "amount", "headline_limit", "link_room", "keeps_datelines", "format", "is_retired")


def offered(desk: Desk, *in_use: int | None) -> QuerySet[Slot]:
    return Slot.objects.of(desk).filter(Q(is_retired=False) | Q(pk__in=filter(None, in_use)))


def last_slot(desk: Desk, editor: str) -> Slot | None:
    last = LastSlot.objects.of(desk).filter(editor=editor, slot__is_retired=False).select_related("slot").first()
    return last.slot if last else None


@transaction.atomic
def choose_slot(article: Article, slot_id: int, editor: str) -> None:
    """A look at another slot does not hide an edited text from the library and from new bulletins."""
    guards.lock(article)
    draft = open_workspace(article, slot_id).draft
    if draft.edited or draft.approval or not open_workspace(article).draft.edited:
        open_at(draft)
    LastSlot.objects.update_or_create({"slot": draft.slot}, desk_id=article.desk_id, editor=editor)


def open_at(draft: Draft) -> None:
    """The article opens at this brief from now on, unless that would hide an approved one behind a draft."""
    article = Article.objects.filter(pk=draft.article_id)
    if not draft.approval_id:
        article = article.filter(Q(approval=None) | Q(slot=draft.slot_id))
    article.update(slot=draft.slot_id, approval=draft.approval_id)


def editable_parts(slot: Slot) -> dict[str, object]:
    return {name: getattr(slot, name) for name in EDITABLE}


@transaction.atomic
def save_slot(slot: Slot, wanted: dict[str, Any], version: str | None = None) -> Slot:
    """Drafts that are fitted to it follow. Approved and edited briefs stay as they are."""
    if slot.pk:
        slot = Slot.objects.select_for_update(no_key=True).get(pk=slot.pk)
        wanted = own_changes(editable_parts(slot), wanted, version, last_editor=str)
    for name, value in wanted.items():
        setattr(slot, name, value)
    if slot.link_room and (slot.unit != "characters" or slot.link_room >= slot.amount):
        raise InputError("Room for a link is counted in characters, and must be less than the length.")
    if Slot.objects.filter(desk_id=slot.desk_id, name=slot.name).exclude(pk=slot.pk).exists():
        raise InputError("There is already a slot named “%(name)s”.", name=slot.name)
    slot.save()
    return slot
