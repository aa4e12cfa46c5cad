"""Adding, editing and deleting articles."""

import textwrap
from dataclasses import dataclass

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from summarizer.engine import Document, analyze
from summarizer.formats import Copy
from summarizer.formats.cleaning import remove_invisibles
from summarizer.models import Article, Desk, Draft, Event, PendingErasure, Revision, SearchEntry
from summarizer.models.articles import NAME_LENGTH
from summarizer.services.articles import history, recent
from summarizer.services.articles.search import index_terms
from summarizer.services.drafts import working as drafts
from summarizer.services.drafts.marks import Marks
from summarizer.services.operating.erasing import erase_deleted


@dataclass(frozen=True)
class CheckedText:
    """A text that the engine accepts, with all that is slow to work out done before a transaction begins."""

    document: Document
    revision: Revision  # not yet saved
    terms: str

    @property
    def label(self) -> str:
        opening = (self.document.title or self.document.sentences[0].text)[: 2 * NAME_LENGTH]
        shortened = textwrap.shorten(opening, NAME_LENGTH, placeholder="…")
        return shortened if shortened != "…" else opening[:NAME_LENGTH]


def check_text(copy: Copy, language: str | None = None, title: str | None = None, strict: bool = False) -> CheckedText:
    document = analyze(copy.text, language or None, remove_invisibles(title or ""), strict=strict)
    # PostgreSQL stores neither NUL nor half of a surrogate pair.
    original = copy.original.replace("\0", "").encode(errors="replace").decode() if copy.original != copy.text else ""
    revision = Revision(
        text=copy.text, title=document.title or "", language=document.language, original=original, font=copy.font or ""
    )
    return CheckedText(document, revision, index_terms(revision))


@transaction.atomic
def add_article(desk: Desk, checked: CheckedText, editor: str, kind: str = Article.Kind.NEWS) -> Article:
    article = Article.objects.create(desk=desk, label=checked.label, language=checked.document.language, kind=kind)
    _store_revision(article, checked)
    drafts.new_draft(article).save()
    history.record(article, Event.Action.ADDED, editor)
    return article


@transaction.atomic
def revise_article(
    article: Article, checked: CheckedText, editor: str, kind: str, begun_from: int | None = None
) -> None:
    """Earlier summaries and references keep their own revision. Pins move to wherever their words now stand.

    `begun_from` is the id of the revision that was edited, which must still be the latest.
    """
    draft = drafts.locked_draft(article)
    if begun_from is not None:
        drafts.refuse_if_revised(article, begun_from)
    Article.objects.filter(pk=article.pk).update(kind=kind)
    old, new = article.revisions.latest("pk"), checked.revision
    if (old.text, old.title, old.language) == (new.text, new.title, new.language):
        return
    _store_revision(article, checked)
    marks = Marks.from_json(draft.marks).moved(old.text, new.text)
    Draft.objects.filter(pk=draft.pk).update(marks=marks.to_json(), earlier_marks=[])
    article.label, article.language, article.status = checked.label, new.language, Article.Status.DRAFT
    article.save(update_fields=["label", "language", "status"])
    history.record(article, Event.Action.REVISED, editor)


@transaction.atomic
def move_to_bin(article: Article, editor: str) -> None:
    if Article.objects.filter(pk=article.pk, binned=None).update(binned=timezone.now()):
        history.record(article, Event.Action.BINNED, editor)


@transaction.atomic
def restore_from_bin(article: Article, editor: str) -> None:
    if Article.objects.filter(pk=article.pk, binned__isnull=False).update(binned=None):
        history.record(article, Event.Action.RESTORED, editor)


def delete_for_good(articles: QuerySet[Article]) -> None:
    """Only what is in the bin. A few at a time, so that other editors' saves are not held up."""
    binned = articles.filter(binned__isnull=False)
    while ids := list(binned.values_list("pk", flat=True)[:100]):
        with transaction.atomic():
            binned.filter(pk__in=ids).delete()
            PendingErasure.objects.create()
    erase_deleted()


def _store_revision(article: Article, checked: CheckedText) -> None:
    revision = checked.revision
    revision.desk_id, revision.article = article.desk_id, article
    revision.save()
    article.revision = revision
    SearchEntry.store({article.pk: checked.terms})
    recent.remember(revision, checked.document)
