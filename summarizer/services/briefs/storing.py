"""Briefs with a note of how they were made, ready to be stored."""

from summarizer.engine import Brief
from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.models import Revision, StoredBrief
from summarizer.services.drafts.settings import Settings
from summarizer.services.drafts.workspace import Workspace

Occasion = StoredBrief.Occasion


def made_with(revision: Revision, brief: Brief, settings: Settings, occasion: Occasion, editor: str) -> StoredBrief:
    return StoredBrief(
        desk_id=revision.desk_id,
        article_id=revision.article_id,
        revision=revision,
        brief=brief,
        method=settings.method,
        profile_name=settings.profile.name if settings.profile else "",
        unit=settings.length.unit,
        amount=settings.length.amount,
        analyser_version=ANALYSER_VERSION,
        occasion=occasion,
        editor=editor,
    )


def brief_of(workspace: Workspace, occasion: Occasion, editor: str) -> StoredBrief:
    stored = made_with(workspace.article.revision, workspace.brief, workspace.settings, occasion, editor)
    if approved := workspace.approved:  # its profile or its analyser may be gone by now
        for name in ("is_edited", "method", "profile_name", "unit", "amount", "analyser_version"):
            setattr(stored, name, getattr(approved, name))
    elif edited := workspace.draft.edited:
        stored.is_edited = edited.text != workspace.summary.text
    return stored
