"""People's summaries of an article."""

from collections.abc import Callable, Iterable

from django.db import transaction

from summarizer import turns
from summarizer.engine import Document, InputError, Message
from summarizer.engine.document import Span
from summarizer.engine.evaluation import Alignment, Reference, align
from summarizer.engine.evaluation.alignment import OWN_WORDS
from summarizer.engine.screening.characters import Census
from summarizer.formats import Copy
from summarizer.models import Article, Event, ReferenceSummary, StoredBrief
from summarizer.services.articles import guards, history
from summarizer.services.batches.collections import file_article
from summarizer.services.conflicts import ConflictError, changed_by, own_changes, version_of

_APPROVED_COLLECTION = "Approved extracts"


def written_reference(document: Document, copy: Copy) -> Reference:
    refuse_if_other_script(document, copy.text)
    return align(document, copy.text).reference


def refuse_if_other_script(document: Document, text: str) -> None:
    scripts, script = Census(text).scripts, document.words.language.script
    if scripts and document.counts.letters and not scripts[script]:
        raise InputError("The text has no %(script)s letters. Check the language.", script=Message(script))


def marked_reference(document: Document, spans: Iterable[Span]) -> Reference:
    sentences = [document.sentences[index] for index in document.sentences_at(spans)]
    if not sentences:
        raise InputError("No sentence is marked. Click the sentences that you would keep.")
    return Reference.of_sentences(sentences)


@transaction.atomic
def add_reference(article: Article, reference: Reference, author: str, editor: str) -> ReferenceSummary:
    """Its spans are of `article.revision`."""
    history.record(guards.lock(article), Event.Action.REFERENCE_ADDED, editor)
    return article.references.create(
        desk_id=article.desk_id, revision=article.revision, author=author, text=reference.text, spans=reference.spans
    )


def deleted_meanwhile() -> ConflictError:
    return ConflictError("This reference has been deleted. Save again to add yours as a new one.")


def editable_parts(author: str, text: str) -> dict[str, object]:
    return {"author": author, "text": text}


@transaction.atomic
def edit_reference(
    article: Article, pk: int, reference: Reference | None, author: str | None, editor: str, version: str | None = None
) -> ReferenceSummary:
    """What is None, or is as it was at `version`, stays as it is stored. Spans are of `article.revision`."""
    guards.lock(article)
    if not (current := article.references.filter(pk=pk).first()):
        raise deleted_meanwhile()
    is_rewritten = reference and reference.text.split() != current.text.split()
    wanted = {"author": author, "text": reference and (reference.text if is_rewritten else current.text)}
    changes = own_changes(
        editable_parts(current.author, current.text),
        {name: value for name, value in wanted.items() if value is not None},
        version,
        lambda: history.last_editor(article, Event.Action.REFERENCE_EDITED),
    )
    current.author = changes.get("author", current.author)
    if reference and "text" in changes:
        current.revision, current.text, current.spans = article.revision, reference.text, reference.spans
        if reference.is_extractive == (current.stated_kind in OWN_WORDS):
            current.stated_kind = ""  # what its file said was of other words
    if changes:
        current.save()
        history.record(article, Event.Action.REFERENCE_EDITED, editor)
    return current


@transaction.atomic
def delete_reference(stored: ReferenceSummary, editor: str, version: str | None = None) -> None:
    """Not if it has been edited since `version`: nobody should delete words that they have not seen."""
    article = guards.lock(stored.article)
    if not (current := article.references.filter(pk=stored.pk).first()):
        return
    if version and version != version_of(editable_parts(current.author, current.text)):
        who = changed_by(history.last_editor(article, Event.Action.REFERENCE_EDITED))
        raise ConflictError("%(who)s Open the reference again before you delete it.", who=who)
    history.record(article, Event.Action.REFERENCE_DELETED, editor)
    current.delete()


@transaction.atomic
def adopt_as_reference(summary: StoredBrief, document: Document, editor: str) -> ReferenceSummary:
    """Make an approved extract a reference, once."""
    article = guards.lock(summary.article)
    if summary.occasion != StoredBrief.Occasion.APPROVED:
        raise InputError("Only an approved extract can become a reference. Approve it first.")
    if article.collection_id is None:  # a profile is fitted on a collection
        file_article(article, _APPROVED_COLLECTION)
    if existing := article.references.filter(text=summary.text).first():
        return existing
    return add_reference(article, align(document, summary.text).reference, summary.editor, editor)


def current_reference(stored: ReferenceSummary, revision_id: int, find: Callable[[str], Alignment]) -> Reference:
    """A reference made for an earlier revision is found again in today's text."""
    turns.for_text(len(stored.text))
    if stored.revision_id == revision_id or not stored.spans:
        return Reference(stored.text, stored.spans)
    return Reference(stored.text, find(stored.text).spans)
