"""Making one article of several, whose brief is then worked on like any other."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db import transaction

from summarizer.engine import InputError, Role
from summarizer.engine.document import Roles, Span
from summarizer.engine.merging.joining import joined_text, refuse_mixed_languages
from summarizer.engine.screening.checks import refuse_if_too_long
from summarizer.models import Article, Revision, Slot
from summarizer.models.articles import NAME_LENGTH
from summarizer.services.articles import guards
from summarizer.services.articles.revisions import analyze_revision, roles_of
from summarizer.services.articles.search import index_terms
from summarizer.services.articles.storing import CheckedText, add_article
from summarizer.services.drafts.marks import Mark, Marks
from summarizer.services.drafts.slots import last_slot
from summarizer.services.drafts.workspace import open_workspace
from summarizer.services.merging.reports import Source, sources_of

_USUAL_WORDS = 120  # a share of several reports would grow with all that they repeat


class Piece(NamedTuple):
    """A report on its way into a merged article. Spans count from its own start."""

    source: Source
    text: str
    roles: Roles = ()
    marks: tuple[Mark, ...] = ()


def merge_articles(articles: Iterable[Article], editor: str) -> Article:
    """The first gives the headline and the lead. One that is itself merged brings its reports."""
    given = list(dict.fromkeys(articles))
    if len(given) < 2:
        raise InputError("Choose at least two reports to merge.")
    refuse_mixed_languages([article.language for article in given])
    pieces: dict[tuple[int, str], Piece] = {}
    for article in given:
        for piece in pieces_of(article):
            pieces.setdefault((piece.source.article, piece.text), piece)
    return store_merged(given, list(pieces.values()), editor, last_slot(given[0].desk, editor))


def pieces_of(article: Article) -> list[Piece]:
    """With what editors have put right in it, but not their pins, which were for another brief."""
    workspace = open_workspace(article)
    revision = workspace.article.revision
    marks = workspace.marks.without_pins().all
    whole = Source(0, len(revision.text), article.label, revision.title, article.pk, revision.origin)
    return [
        Piece(
            source,
            revision.text[source.start : source.end],
            _moved_roles([marked for marked in roles_of(revision) if marked[0].overlap(source.span)], -source.start),
            moved_marks([mark for mark in marks if mark.span.overlap(source.span)], -source.start),
        )
        for source in sources_of(revision) or [whole]
    ]


def store_merged(
    articles: Sequence[Article], pieces: Sequence[Piece], editor: str, slot: Slot | None, words: int = _USUAL_WORDS
) -> Article:
    """Without a slot, its brief has at most that many `words`."""
    first = articles[0]
    if any(article.desk_id != first.desk_id for article in articles):
        raise InputError("Those reports are on different desks. Merge reports of one desk.")
    text, spans = joined_text([piece.text for piece in pieces])
    refuse_if_too_long(text)
    placed = list(zip(pieces, spans, strict=True))
    revision = Revision(
        text=text,
        title=pieces[0].source.title,
        language=first.language,
        roles=[marked for piece, span in placed for marked in _moved_roles(piece.roles, span.start)],
        reports=[piece.source._asdict() | span._asdict() for piece, span in placed],
    )
    marks = Marks(frozenset(mark for piece, span in placed for mark in moved_marks(piece.marks, span.start)))
    checked = CheckedText(analyze_revision(revision), revision, index_terms(revision))
    with transaction.atomic():
        for article in sorted(articles, key=lambda article: article.pk):
            guards.lock(article)
        merged = add_article(first.desk, checked, editor, slot=slot)
        others = f" (+{len(pieces) - 1})"  # or the library would show it and its first report alike
        merged.label = merged.label[: NAME_LENGTH - len(others)] + others
        merged.save(update_fields=["label"])
        merged.made_from.set(_copied_from(articles, pieces))
        draft = open_workspace(merged).draft
        draft.marks = marks.to_json()
        if draft.unit == "ratio":
            draft.unit, draft.amount = "words", words
        draft.save()
    return merged


def _copied_from(articles: Sequence[Article], pieces: Sequence[Piece]) -> set[Article]:
    behind = Article.objects.filter(merges__in=articles)
    return {*Article.objects.filter(pk__in=[piece.source.article for piece in pieces]), *behind}


def _moved_roles(roles: Iterable[tuple[Span, Role]], by: int) -> Roles:
    return tuple((Span(span.start + by, span.end + by), role) for span, role in roles)


def moved_marks(marks: Iterable[Mark], by: int) -> tuple[Mark, ...]:
    return tuple(Mark(kind, start + by, end + by) for kind, start, end in marks)
