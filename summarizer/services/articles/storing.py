"""Adding, editing and deleting articles."""

import textwrap
from dataclasses import asdict, dataclass

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from summarizer import turns
from summarizer.engine import Document, InputError, Message, analyze
from summarizer.engine.document import PROSE, Role
from summarizer.engine.languages import get_language
from summarizer.engine.rewriting import brief_of_text
from summarizer.engine.segmenting.segments import Corrections
from summarizer.formats import Copy
from summarizer.formats.cleaning import remove_invisibles
from summarizer.formats.roles import as_edit_of
from summarizer.models import Article, Desk, Event, PendingErasure, Revision, SearchEntry, Slot
from summarizer.models.articles import NAME_LENGTH
from summarizer.services.articles import guards, history, recent
from summarizer.services.articles.revisions import copy_of
from summarizer.services.articles.search import index_terms
from summarizer.services.conflicts import own_changes
from summarizer.services.drafts.following import follow
from summarizer.services.drafts.marks import Marks
from summarizer.services.drafts.touches import Hand, Part, touch
from summarizer.services.drafts.workspace import Workspace, blank_draft
from summarizer.services.judging.profiles import profile_in_use
from summarizer.services.operating.erasing import erase_deleted


@dataclass(frozen=True)
class CheckedText:
    """A text that the engine accepts, with all that is slow to work out done before a transaction begins."""

    document: Document
    revision: Revision  # not yet saved
    terms: str

    @property
    def label(self) -> str:
        sentences = self.document.sentences
        first = next((one for one in sentences if one.role in (Role.HEADLINE, *PROSE)), sentences[0])
        opening = (self.document.title or first.published())[: 2 * NAME_LENGTH]
        shortened = textwrap.shorten(opening, NAME_LENGTH, placeholder="…")
        return shortened if shortened != "…" else opening[:NAME_LENGTH]


def check_text(
    copy: Copy,
    language: str | None = None,
    title: str | None = None,
    strict: bool = False,
    replaces: Revision | None = None,
) -> CheckedText:
    turns.for_text(len(copy.text))
    if replaces:
        recent.analysed(replaces)  # storing an edit needs it, and other editors' saves would wait meanwhile
    copy = as_edit_of(copy_of(replaces), copy) if replaces else copy
    corrections = Corrections(roles=copy.roles)
    document = analyze(
        copy.text, language or None, remove_invisibles(title or ""), strict=strict, corrections=corrections
    )
    # PostgreSQL stores neither NUL nor half of a surrogate pair.
    original = copy.original.replace("\0", "").encode(errors="replace").decode() if copy.original != copy.text else ""
    revision = Revision(
        text=copy.text,
        title=document.title or "",
        language=document.language,
        original=original,
        font=copy.font or "",
        roles=[[list(span), role.value] for span, role in copy.roles],
        origin=asdict(copy.origin) if copy.origin else {},
    )
    return CheckedText(document, revision, index_terms(revision))


@transaction.atomic
def add_article(
    desk: Desk, checked: CheckedText, editor: str, kind: str = Article.Kind.NEWS, slot: Slot | None = None
) -> Article:
    article = Article.objects.create(
        desk=desk, label=checked.label, language=checked.document.language, kind=kind, slot=slot
    )
    _store_revision(article, checked)
    blank_draft(article, slot, profile_in_use(desk.pk)).save()
    history.record(article, Event.Action.ADDED, editor)
    return article


def editable_parts(revision: Revision, kind: str) -> dict[str, object]:
    language = get_language(revision.language).native_name
    return {"text": {"title": revision.title, "text": revision.text, "language": language}, "kind": kind}


@transaction.atomic
def revise_article(
    article: Article, checked: CheckedText, editor: str, kind: str, version: str | None = None
) -> list[Message]:
    """Earlier briefs and references keep their own revision. Returns notices of lost marks and approvals."""
    article = guards.lock(article)
    changes = own_changes(
        editable_parts(article.revision, article.kind),
        editable_parts(checked.revision, kind),
        version,
        lambda: history.last_editor(article, Event.Action.REVISED),
    )
    # The page that a pasted text came from may be given later, with the same words.
    old, new = article.revision, checked.revision
    is_marked_anew = (old.title, old.text) == (new.title, new.text) and (old.roles, old.origin) != (
        new.roles,
        new.origin,
    )
    if "text" in changes and article.revision.reports:
        raise InputError("A merged brief holds its reports as they were. Edit the report itself, and merge again.")
    lost = _replace_text(article, checked, editor) if "text" in changes or is_marked_anew else []
    if "kind" in changes:  # other sentences are chosen now, and pages that are open must learn of it
        for draft in article.drafts.all():
            touch(draft, [Part.ARTICLE], Hand(editor))
            draft.save()
    if changes or is_marked_anew:
        article.kind = changes.get("kind", article.kind)
        article.save(update_fields=["label", "language", "kind", "approval"])
        history.record(article, Event.Action.REVISED, editor)
    return lost


def _replace_text(article: Article, checked: CheckedText, editor: str) -> list[Message]:
    old, notices = recent.analysed(article.revision).document, []
    is_retitled = article.revision.text == checked.revision.text and old.title != checked.document.title
    _store_revision(article, checked)
    article.label, article.language, article.approval = checked.label, checked.document.language, None
    for draft in article.drafts.all():
        if draft.approval_id:
            notices.append(Message("The edit took back an approval. The approved text is in the history."))
        marks, lost = follow(Marks.from_json(draft.marks), old, checked.document)
        draft.marks, draft.steps, draft.approval = marks.to_json(), [], None
        if draft.edited:
            draft.edited = brief_of_text(Workspace(article, draft).document, draft.edited.text)
        touch(draft, [Part.TITLE if is_retitled else Part.ARTICLE], Hand(editor))
        draft.save()
        notices += lost
    return list(dict.fromkeys(notices))


@transaction.atomic
def move_to_bin(article: Article, editor: str) -> None:
    if Article.objects.filter(pk=article.pk, binned=None).update(binned=timezone.now()):
        history.record(article, Event.Action.BINNED, editor)


@transaction.atomic
def restore_from_bin(article: Article, editor: str) -> None:
    if Article.objects.filter(pk=article.pk, binned__isnull=False).update(binned=None):
        history.record(article, Event.Action.RESTORED, editor)


def delete_for_good(articles: QuerySet[Article]) -> int:
    """Only what is in the bin. A few at a time, so that other editors' saves are not held up. Returns how many."""
    binned, deleted = articles.filter(binned__isnull=False), 0
    while ids := list(binned.values_list("pk", flat=True)[:100]):
        with transaction.atomic():
            binned.filter(pk__in=ids).delete()
            PendingErasure.objects.create()
        deleted += len(ids)
    erase_deleted()
    return deleted


def _store_revision(article: Article, checked: CheckedText) -> None:
    revision = checked.revision
    revision.desk_id, revision.article = article.desk_id, article
    revision.save()
    article.revision = revision
    SearchEntry.store({article.pk: checked.terms})
    recent.remember(revision, checked.document)
