"""Briefs with a note of how they were made, ready to be stored."""

from datetime import datetime

from summarizer.engine import Brief
from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.formats import Origin
from summarizer.formats.exports import BRIEF_FORMATS, Export
from summarizer.models import Revision, StoredBrief
from summarizer.services.articles.revisions import origin_of
from summarizer.services.drafts.settings import Settings
from summarizer.services.drafts.workspace import Workspace
from summarizer.services.merging.reports import sources_of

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


def export_from(revision: Revision, brief: Brief, created: datetime) -> Export:
    reports = tuple(Origin(**source.origin) for source in sources_of(revision))
    return Export(brief, created, origin_of(revision), reports)


def export_of(stored: StoredBrief) -> Export:
    return export_from(stored.revision, stored.brief, stored.created)


def occasion_of(format: str) -> Occasion:
    return Occasion.COPIED if BRIEF_FORMATS[format].for_clipboard else Occasion.EXPORTED


def brief_of(workspace: Workspace, occasion: Occasion, editor: str) -> StoredBrief:
    stored = made_with(workspace.article.revision, workspace.brief, workspace.settings, occasion, editor)
    stored.slot_name = workspace.draft.slot.name if workspace.draft.slot else ""
    if approved := workspace.approved:  # its profile or its analyser may be gone by now
        for name in ("is_edited", "method", "profile_name", "unit", "amount", "analyser_version"):
            setattr(stored, name, getattr(approved, name))
    elif edited := workspace.draft.edited:
        stored.is_edited = edited.text != workspace.summary.text
    return stored
