"""Generated summaries: what an extract said at the moment it was saved, copied, exported or approved."""

from django.db import transaction

from summarizer.engine import InputError, Summary
from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.engine.selection import Length
from summarizer.engine.words.tokens import has_word
from summarizer.models import Article, Event, GeneratedSummary, Profile, Revision
from summarizer.services.articles import history
from summarizer.services.drafts.working import Workspace, locked_draft
from summarizer.services.judging.profiles import usable

Occasion = GeneratedSummary.Occasion


def unsaved_snapshot(
    revision: Revision, summary: Summary, length: Length, profile: Profile | None, occasion: Occasion, editor: str
) -> GeneratedSummary:
    return GeneratedSummary(
        desk_id=revision.desk_id,
        article_id=revision.article_id,
        revision=revision,
        text=summary.text,
        spans=[sentence.span for sentence in summary.sentences],
        method=summary.method,
        profile_name=used.name if (used := usable(profile)) else "",
        unit=length.unit,
        amount=length.amount,
        analyser_version=ANALYSER_VERSION,
        occasion=occasion,
        editor=editor,
    )


def take_snapshot(workspace: Workspace, occasion: Occasion, editor: str, text: str | None = None) -> GeneratedSummary:
    """`text` stands in for the draft's own. Copying the same text twice makes one snapshot."""
    article, draft = workspace.article, workspace.draft
    length = Length(draft.unit, draft.amount)
    snapshot = unsaved_snapshot(article.revision, workspace.summary, length, draft.profile, occasion, editor)
    snapshot.text = workspace.final_text if text is None else text
    if occasion != Occasion.REPLACED and not has_word(snapshot.text):
        raise InputError("The extract is empty, so there is nothing to export. Keep at least one sentence.")
    snapshot.is_edited = snapshot.text != workspace.summary.text
    same = ("text", "revision_id", "method", "occasion", "editor")
    with transaction.atomic():
        latest = article.summaries.order_by("pk").last()
        if latest and all(getattr(latest, name) == getattr(snapshot, name) for name in same):
            snapshot = latest
        else:
            snapshot.save()
        if occasion == Occasion.APPROVED:
            locked_draft(article)  # stores it: a draft that is not stored follows the desk's profile
            Article.objects.filter(pk=article.pk).update(status=Article.Status.APPROVED)
            history.record(article, Event.Action.APPROVED, editor)
    return snapshot
