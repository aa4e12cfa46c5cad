"""Undo takes back one editor's own step, and leaves what colleagues have marked since."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from summarizer.models import Draft, StoredBrief
from summarizer.services.drafts.marks import Mark, Marks
from summarizer.services.drafts.touches import Hand, Part, last_touch

_MOST_STEPS = 50


def place_marks(draft: Draft, placed: Sequence[Mark], hand: Hand) -> None:
    before = Marks.from_json(draft.marks)
    after = reduce(Marks.place, placed, before)
    if after == before:
        return

    def is_overruled(step: dict[str, Any]) -> bool:
        touched = Marks.from_json(step["added"] + step["removed"]).all
        return not _is_own(step, hand) and any(mark.rivals(old) for mark in placed for old in touched)

    added, removed = Marks(after.all - before.all).to_json(), Marks(before.all - after.all).to_json()
    step = {"id": draft.version + 1, "editor": hand.editor, "page": hand.page, "added": added, "removed": removed}
    draft.steps = [*(old for old in draft.steps if not is_overruled(old)), step][-_MOST_STEPS:]
    draft.marks = after.to_json()


def step_to_undo(draft: Draft, hand: Hand) -> int | None:
    """The last that was made on this page, or else the editor's last."""
    own = [step for step in draft.steps if _is_own(step, hand)]
    steps = [step for step in own if step["page"] == hand.page] or own
    return steps[-1]["id"] if steps else None


def undo(draft: Draft, step_id: int, hand: Hand) -> None:
    for step in draft.steps:
        if step["id"] == step_id and _is_own(step, hand):
            left = Marks(Marks.from_json(draft.marks).all - Marks.from_json(step["added"]).all)
            back = {mark for mark in Marks.from_json(step["removed"]).all if not any(map(mark.rivals, left.all))}
            draft.marks = Marks(left.all | back).to_json()
            draft.steps = [other for other in draft.steps if other is not step]


def note_approval(draft: Draft, approval: StoredBrief, state: str) -> None:
    """The change in hand takes an approval back. If it is a step, undoing it may bring that back."""
    note = {"approval": approval.pk, "state": state}
    draft.steps = [step | note if step["id"] > draft.version else step for step in draft.steps]


def approval_before(draft: Draft, step_id: int, state: str) -> StoredBrief | None:
    """The one that a step took back, if all is again as it was then and nobody has approved since."""
    for step in draft.steps:
        if step["id"] == step_id == last_touch(draft, Part.APPROVAL).version and step.get("state") == state:
            return draft.article.briefs.filter(pk=step["approval"]).first()
    return None


def _is_own(step: dict[str, Any], hand: Hand) -> bool:
    return step["editor"] in (hand.editor, "")  # one that names nobody was made before there were accounts
