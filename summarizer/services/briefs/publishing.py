"""Saving, copying, exporting, printing and approving. Each stores the brief that the editor saw, or is refused."""

from typing import NamedTuple

from django.db import transaction

from summarizer.engine import InputError
from summarizer.engine.rewriting import brief_of_text
from summarizer.engine.words.tokens import has_word
from summarizer.models import Article, Event, StoredBrief
from summarizer.services.articles import guards, history
from summarizer.services.briefs.storing import Occasion, brief_of
from summarizer.services.conflicts import ConflictError, not_what_was_seen
from summarizer.services.drafts import review
from summarizer.services.drafts.changing import is_current, typed
from summarizer.services.drafts.slots import open_at
from summarizer.services.drafts.touches import Hand, Part, touch, what_changed
from summarizer.services.drafts.workspace import Workspace, open_workspace


class Seen(NamedTuple):
    digest: str
    version: int = 0  # only to say who has changed what since
    text: str | None = None  # as a browser reads it off the screen, where it has painted the extract itself
    slot: int | None = None
    checks: str | None = None  # `review.digest_of` those that were shown, if unseen ones are to hold it back


class UnseenChecksError(ConflictError):
    pass


def publish(article: Article, seen: Seen, occasion: Occasion, hand: Hand, format: str = "") -> StoredBrief:
    """Only an approval changes anything."""
    while True:
        workspace = open_workspace(article, seen.slot)
        _refuse_unless_seen(workspace, seen, hand)
        if not has_word(workspace.brief.text):
            raise InputError("The extract is empty, so there is nothing to export. Keep at least one sentence.")
        if seen.checks is not None and not workspace.approved:
            _refuse_unseen_checks(workspace, seen.checks)
        stored = brief_of(workspace, occasion, hand.editor)
        stored.format = format
        with transaction.atomic():
            if is_current(workspace):
                return _approve(workspace, stored, hand) if occasion == Occasion.APPROVED else store_once(stored)


def keep_text(article: Article, text: str, occasion: Occasion, editor: str, slot: int | None = None) -> StoredBrief:
    """Put into the history a text that need not be the draft's: one given up in a conflict, or one already printed."""
    workspace, text = open_workspace(article, slot), typed(text)
    stored = brief_of(workspace, occasion, editor)
    if text.split() != stored.text.split():
        stored.brief, stored.is_edited = brief_of_text(workspace.document, text), True
    with transaction.atomic():
        guards.lock(article)
        return store_once(stored)


def _refuse_unless_seen(workspace: Workspace, seen: Seen, hand: Hand) -> None:
    text = workspace.brief.text
    if seen.digest == workspace.digest and (seen.text is None or typed(seen.text).split() == typed(text).split()):
        return
    raise not_what_was_seen(what_changed(workspace.draft, Part, seen.version, hand), text)


def _refuse_unseen_checks(workspace: Workspace, shown: str) -> None:
    if (found := review.findings(workspace)) and review.digest_of(found) != shown:
        raise UnseenChecksError(found[0].message)


def _approve(workspace: Workspace, stored: StoredBrief, hand: Hand) -> StoredBrief:
    if workspace.approved:
        return workspace.approved
    stored.save()
    workspace.draft.approval = stored
    touch(workspace.draft, [Part.APPROVAL], hand)
    workspace.draft.save()
    open_at(workspace.draft)
    history.record(workspace.article, Event.Action.APPROVED, hand.editor)
    return stored


def store_once(stored: StoredBrief) -> StoredBrief:
    """Copying the same brief twice in a row makes one entry."""
    same = ("brief", "revision_id", "method", "slot_name", "occasion", "format", "editor")
    latest = StoredBrief.objects.filter(article_id=stored.article_id).order_by("pk").last()
    if latest and all(getattr(latest, name) == getattr(stored, name) for name in same):
        return latest
    stored.save()
    return stored
