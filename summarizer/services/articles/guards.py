"""What every change to an article checks first."""

from summarizer.engine import Message
from summarizer.models import Article, Event
from summarizer.services.articles import history
from summarizer.services.conflicts import ConflictError, OvertakenError, changed_by


def lock(article: Article) -> Article:
    """Call within a transaction, for whose rest others wait. Returns the article as it is now."""
    return refuse_if_binned(Article.objects.select_for_update(no_key=True).filter(pk=article.pk).first())


def refuse_if_binned(article: Article | None) -> Article:
    if article is None or article.binned:
        raise ConflictError("This article is in the bin. Restore it first.")
    return article


def refuse_if_revised(article: Article, revision_id: int | None) -> None:
    """Offsets into one revision mean nothing in another."""
    if revision_id is not None and revision_id != article.revision.pk:
        who = changed_by(history.last_editor(article, Event.Action.REVISED))
        cause = Message("%(who)s The article itself was edited, so its sentences may have moved.", who=who)
        raise OvertakenError(cause, {})
