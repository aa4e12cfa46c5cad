"""People's summaries of an article."""

from collections.abc import Iterable

from django.db import transaction

from summarizer.engine import Document, InputError
from summarizer.engine.document import Span
from summarizer.engine.evaluation import Reference, align
from summarizer.engine.screening.characters import Census
from summarizer.formats import Copy
from summarizer.models import Article, Event, GeneratedSummary, ReferenceSummary
from summarizer.services.articles import history
from summarizer.services.batches.collections import file_article

_APPROVED_COLLECTION = "Approved extracts"


def written_reference(document: Document, copy: Copy) -> Reference:
    scripts, script = Census(copy.text).scripts, document.words.language.script
    if scripts and document.counts.letters and not scripts[script]:
        raise InputError("The text has no %(script)s letters. Check the language.", script=script)
    return align(document, copy.text).reference


def marked_reference(document: Document, spans: Iterable[Span]) -> Reference:
    sentences = [document.sentences[index] for index in document.sentences_at(spans)]
    if not sentences:
        raise InputError("No sentence is marked. Click the sentences that you would keep.")
    return Reference.of_sentences(sentences)


@transaction.atomic
def save_reference(
    article: Article, reference: Reference, author: str, editor: str, stored: ReferenceSummary | None = None
) -> ReferenceSummary:
    """Add one, or replace `stored`. Its spans must be of the article's current revision."""
    action = Event.Action.REFERENCE_EDITED if stored else Event.Action.REFERENCE_ADDED
    stored = stored or ReferenceSummary(desk_id=article.desk_id, article=article)
    stored.revision, stored.author, stored.text, stored.spans = (
        article.revision,
        author,
        reference.text,
        reference.spans,
    )
    stored.save()
    history.record(article, action, editor)
    return stored


@transaction.atomic
def delete_reference(stored: ReferenceSummary, editor: str) -> None:
    history.record(stored.article, Event.Action.REFERENCE_DELETED, editor)
    stored.delete()


def adopt_as_reference(summary: GeneratedSummary, document: Document, editor: str) -> ReferenceSummary:
    """Make an approved extract a reference, once."""
    article = summary.article
    if summary.occasion != GeneratedSummary.Occasion.APPROVED:
        raise InputError("Only an approved extract can become a reference. Approve it first.")
    if article.collection_id is None:  # a profile is fitted on a collection
        file_article(article, _APPROVED_COLLECTION)
    if existing := article.references.filter(text=summary.text).first():
        return existing
    return save_reference(article, align(document, summary.text).reference, summary.editor, editor)


def current_reference(stored: ReferenceSummary, revision_id: int, document: Document) -> Reference:
    """A reference made for an earlier revision is found again in today's text."""
    if stored.revision_id == revision_id or not stored.spans:
        return Reference(stored.text, stored.spans)
    return Reference(stored.text, align(document, stored.text).spans)
