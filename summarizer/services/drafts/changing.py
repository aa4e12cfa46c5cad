"""The one way to change a draft. A change holds only what was changed, and the version that it was based on."""

from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from django.db import transaction

from summarizer import turns
from summarizer.engine import InputError, Message
from summarizer.engine.rewriting import brief_of_text
from summarizer.engine.screening.checks import refuse_if_too_long
from summarizer.engine.selection import Length
from summarizer.formats.cleaning import remove_invisibles, unify_line_ends
from summarizer.models import Article, Event, Profile
from summarizer.models.drafts import SLOT
from summarizer.services.articles import guards, history
from summarizer.services.briefs.storing import Occasion, brief_of
from summarizer.services.conflicts import OvertakenError, digest
from summarizer.services.drafts import undoing
from summarizer.services.drafts.marks import Mark
from summarizer.services.drafts.slots import open_at
from summarizer.services.drafts.touches import Hand, Part, Touch, last_touch, touch, unseen_touch, what_changed
from summarizer.services.drafts.workspace import Workspace, open_workspace

_FIELDS = {
    Part.LENGTH: ("unit", "amount"),
    Part.METHOD: ("method", "profile_id"),
    Part.FOCUS: ("focus",),
    Part.STORIES: ("stories",),
    Part.MARKS: ("marks", "steps"),
    Part.TEXT: ("edited",),
}
_ACTIONS = {
    **dict.fromkeys([Part.LENGTH, Part.METHOD, Part.FOCUS], Event.Action.TUNED),
    **dict.fromkeys([Part.STORIES, Part.MARKS], Event.Action.MARKED),
    Part.TEXT: Event.Action.WROTE,
}


@dataclass(frozen=True)
class Change:
    version: int
    slot: int | None = None  # whose brief it changes, as `open_workspace` takes it
    length: Length | None = None
    fits_slot: bool = False  # the length goes back to the slot's
    method: tuple[str, Profile | None] | None = None
    focus: str | None = None
    stories: str | None = None
    marks: tuple[Mark, ...] = ()
    revision: int | None = None  # that the marks point into
    undo: int | None = None  # a step, from `step_to_undo`
    is_edited: bool | None = None  # True begins editing from what is shown, and False goes back to the extract
    text: str | None = None


class Changed(NamedTuple):
    workspace: Workspace
    meanwhile: Touch | None  # another's change, which the editor now sees for the first time


def change_draft(article: Article, change: Change, hand: Hand) -> Changed:
    """Changes to different parts add up, as marks do. One that would undo what the editor has not seen is refused."""
    while True:
        before = open_workspace(article, change.slot)
        after = _applied(before, change, hand)
        parts = [part for part, names in _FIELDS.items() if _values(before, names) != _values(after, names)]
        if before.approved and (not parts or _only_closes_box(before, after, parts) or after.brief == before.brief):
            after.draft.approval = before.approved
        elif before.approved:
            parts.append(Part.APPROVAL)
            undoing.note_approval(after.draft, before.approved, _state(before))
        elif change.undo and (approval := undoing.approval_before(before.draft, change.undo, _state(after))):
            after.draft.approval = approval
            parts.append(Part.APPROVAL)
        guarded = set(parts) - {Part.MARKS}
        if change.marks and change.revision is None:  # then only the version says which text they point into
            guarded |= {Part.ARTICLE, Part.TITLE}
        if unseen_touch(before.draft, guarded, change.version, hand):
            cause = what_changed(before.draft, guarded, change.version, hand)
            if before.approved and not after.approved:
                cause = Message("%(who)s Your change would take the approval back.", who=cause)
            raise OvertakenError(cause, {"text": before.brief.text}, before.draft.version)
        # The extract is worked out before the lock is taken, and again if someone was quicker.
        with transaction.atomic():
            if is_current(before):
                _store(before, after, parts, hand)
                return Changed(after, unseen_touch(before.draft, Part, change.version, hand))


def is_current(workspace: Workspace) -> bool:
    """Call within a transaction. It locks the article, so the answer holds until that ends."""
    article, draft = workspace.article, workspace.draft
    guards.lock(article)
    stored = article.drafts.filter(slot=draft.slot_id).values_list("version", flat=True).first()
    latest = article.revisions.values_list("pk", flat=True).latest("pk")
    return (stored, latest) == (draft.version if draft.pk else None, article.revision.pk)


def typed(text: str) -> str:
    refuse_if_too_long(text)
    turns.for_text(len(text))
    return remove_invisibles(unify_line_ends(text))


def _applied(before: Workspace, change: Change, hand: Hand) -> Workspace:
    """A copy with the change made, and without the approval."""
    article, draft = before.article, copy(before.draft)
    draft.approval = None
    if change.fits_slot and draft.slot:
        draft.unit = SLOT
    if change.length:
        draft.unit, draft.amount = change.length.unit, change.length.amount
    if change.method:
        draft.method, draft.profile = change.method
    if change.focus is not None:
        draft.focus = change.focus
    if change.stories is not None:
        draft.stories = change.stories
    if change.undo is not None:
        undoing.undo(draft, change.undo, hand)
    if change.marks:
        guards.refuse_if_revised(article, change.revision)
        if not all(0 <= mark.start < mark.end <= len(article.revision.text) for mark in change.marks):
            raise InputError("That is not a place in the article.")
        undoing.place_marks(draft, change.marks, hand)
    after = Workspace(article, draft)
    if change.is_edited is False:
        draft.edited, draft.edited_from = None, ""
    elif (change.is_edited or change.text is not None) and not draft.edited:
        draft.edited, draft.edited_from = before.brief, before.summary.text
    if draft.edited and change.text is not None:
        written = brief_of_text(after.document, typed(change.text))
        draft.edited = draft.edited if written.text == draft.edited.text else written
    return after


def _only_closes_box(before: Workspace, after: Workspace, parts: list[Part]) -> bool:
    """An approved extract was opened for editing and left alone. It stands, though the method now chooses another."""
    is_unedited = before.approved and not before.approved.is_edited
    is_closing = parts == [Part.TEXT] and not after.draft.edited
    return bool(is_unedited and is_closing and before.draft.edited_from == before.summary.text)


def _values(workspace: Workspace, names: tuple[str, ...]) -> list[object]:
    return [getattr(workspace.draft, name) for name in names]


def _state(workspace: Workspace) -> str:
    """A digest of all that an editor has set."""
    draft = workspace.draft
    settings = [_values(workspace, _FIELDS[part]) for part in (Part.LENGTH, Part.METHOD, Part.FOCUS, Part.STORIES)]
    return digest([settings, draft.marks, draft.edited and draft.edited.text])


def _store(before: Workspace, after: Workspace, parts: list[Part], hand: Hand) -> None:
    if not parts:
        return
    written, writer = before.draft.edited, last_touch(before.draft, Part.TEXT)
    lives_on = after.approved or (after.draft.edited and writer.is_by(hand))  # still approved, or being typed on
    if Part.TEXT in parts and written and written.text not in ("", before.draft.edited_from) and not lives_on:
        brief_of(before, Occasion.REPLACED, writer.editor).save()
    touch(after.draft, parts, hand)
    after.draft.save()
    open_at(after.draft)
    for action in dict.fromkeys(_ACTIONS[part] for part in parts if part in _ACTIONS):
        if action != Event.Action.WROTE or after.brief != before.brief:  # opening the box is no edit
            history.record(after.article, action, hand.editor)
