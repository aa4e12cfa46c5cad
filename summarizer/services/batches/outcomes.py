"""What importing does with each row. The preview shows this, and the import stores it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rapidfuzz import fuzz

from summarizer.engine import InputError, Message
from summarizer.engine.evaluation import align
from summarizer.formats import Copy
from summarizer.formats.collections import BadRow, Row
from summarizer.models import Article, ReferenceSummary, Revision
from summarizer.models.articles import NAME_LENGTH
from summarizer.services.articles.revisions import references_by_article
from summarizer.services.articles.storing import check_text
from summarizer.services.conflicts import digest
from summarizer.services.judging.references import refuse_if_other_script
from summarizer.services.messages import storable

ADDED, KNOWN, BINNED, BAD, CORRECTED = "added", "known", "binned", "bad", "corrected"
_IN_THE_BIN = Message("The collection has this article in the bin. Restore it, and import the file again.")
_COMPARED_CHARACTERS = 5000


class Ready(NamedTuple):
    """A row as unsaved objects."""

    row: Row
    article: Article
    revision: Revision
    terms: str
    references: list[tuple[str, ReferenceSummary]]  # each with its column, key or file


class Pairing(NamedTuple):
    source: str
    reference: ReferenceSummary  # as it is to be stored
    status: str  # added, known or corrected
    replaced: str = ""  # the text that a correction takes the place of


@dataclass
class Outcome:
    row: Row | BadRow
    status: str  # added, known, binned or bad
    ready: Ready | None = None
    revision: Revision | None = None  # that holds the row's text
    pairings: list[Pairing] = field(default_factory=list)

    @property
    def cause(self) -> Message | None:
        return self.row.cause if isinstance(self.row, BadRow) else _IN_THE_BIN if self.status == BINNED else None

    @property
    def left_out(self) -> tuple[str, ...]:
        return self.row.left_out + (self.row.sources if isinstance(self.row, Row) and self.status == BINNED else ())

    def as_result(self) -> dict[str, Any]:
        return {
            "name": "" if self.row.id == str(self.row.number) else self.row.id,
            "status": self.status,
            "references": [
                {"source": source, "author": reference.author, "status": status, "replaced": replaced}
                for source, reference, status, replaced in self.pairings
            ],
            "left_out": self.left_out,
            "notices": list(map(storable, self.row.notices)) if isinstance(self.row, Row) else [],
        }


def prepare(row: Row | BadRow, desk_id: int) -> Ready | BadRow:
    """All that is slow, and needs no database."""
    if isinstance(row, BadRow):
        return row
    try:
        copy = Copy(row.text, row.original, font=row.font, roles=row.roles, origin=row.origin)
        checked = check_text(copy, row.language, row.title)
    except InputError as error:
        return given_up(row, error.message)
    references = []
    for source, author, text in zip(row.sources, row.authors, row.references, strict=True):
        try:
            refuse_if_other_script(checked.document, text)
            spans = align(checked.document, text).as_stated(row.gold).spans
        except InputError as error:
            row = row.leaving_out(source, error.message)
            continue
        author = author[:NAME_LENGTH]
        stored = ReferenceSummary(desk_id=desk_id, author=author, text=text, spans=spans, stated_kind=row.gold or "")
        stored.file_author, stored.file_digest = author, digest(text)
        references.append((source, stored))
    article = Article(
        desk_id=desk_id,
        label=checked.label,
        language=checked.document.language,
        kind=row.kind or Article.Kind.NEWS,
        source_id=row.id[:NAME_LENGTH],
        reference_sentences=row.sentences,
        fingerprint=row.fingerprint,
    )
    checked.revision.desk_id, checked.revision.article = desk_id, article
    return Ready(row, article, checked.revision, checked.terms, references)


def given_up(row: Row | BadRow, cause: Message) -> BadRow:
    return BadRow(row.number, cause, row.id, row.left_out + (row.sources if isinstance(row, Row) else ()))


def decide(rows: Sequence[Ready | BadRow], collection_id: int | None, batch_id: int = -1) -> list[Outcome]:
    """Against what the collection holds now. Nothing is written."""
    fingerprints = [row.article.fingerprint for row in rows if isinstance(row, Ready)]
    stored = Revision.objects.filter(article__collection_id=collection_id or 0, article__fingerprint__in=fingerprints)
    # An article's first revision is the text that its fingerprint was taken from.
    revisions = {
        revision.article.fingerprint: revision
        for revision in stored.defer("text", "original").select_related("article").order_by("-pk")
    }
    by_article = references_by_article(revision.article_id for revision in revisions.values())
    held = {fingerprint: by_article[revision.article_id] for fingerprint, revision in revisions.items()}
    outcomes = []
    for ready in rows:
        if isinstance(ready, BadRow):
            outcomes.append(Outcome(ready, BAD))
            continue
        revision = revisions.setdefault(fingerprint := ready.article.fingerprint, ready.revision)
        if revision.article.binned:
            outcomes.append(Outcome(ready.row, BINNED, ready, revision))
        else:
            pairings = _pair(ready.references, held.setdefault(fingerprint, []), revision, batch_id)
            outcomes.append(
                Outcome(ready.row, ADDED if revision is ready.revision else KNOWN, ready, revision, pairings)
            )
    return outcomes


def count(outcomes: Sequence[Outcome]) -> Counter[str]:
    references = Counter(pairing.status for outcome in outcomes for pairing in outcome.pairings)
    return Counter(outcome.status for outcome in outcomes) + Counter(
        references=references[ADDED],
        known_references=references[KNOWN],
        corrected=references[CORRECTED],
        left_out=sum(len(outcome.left_out) for outcome in outcomes),
    )


def _pair(
    given: list[tuple[str, ReferenceSummary]], held: list[ReferenceSummary], revision: Revision, batch_id: int
) -> list[Pairing]:
    """A file's summary corrects the one that an earlier file gave under the same name.

    It never replaces one that was added in the app, nor one that this same file gives in another row.
    """
    # Two people in one row may agree word for word, and both count.
    free, same = list(held), {}
    for n, (_, new) in enumerate(given):
        if old := next((old for old in free if _is_same(old, new)), None):
            free = [other for other in free if other is not old]
            same[n] = old
            old.imported_by = old.imported_by if old.imported_by is None else batch_id
    pairings = []
    for n, (source, new) in enumerate(given):
        earlier = [old for old in held if old.imported_by not in (None, batch_id) and _is_by(new, old.file_author)]
        if old := same.get(n):
            is_restated = new.stated_kind not in ("", old.stated_kind) and old.text == new.text
            if is_restated:
                old.revision, old.spans, old.stated_kind = revision, new.spans, new.stated_kind
            pairings.append(Pairing(source, old, CORRECTED if is_restated else KNOWN))
        elif earlier:
            old = max(earlier, key=lambda old: fuzz.ratio(*(r.text[:_COMPARED_CHARACTERS] for r in (old, new))))
            pairings.append(Pairing(source, old, CORRECTED, replaced=old.text))
            old.revision, old.text, old.spans, old.stated_kind = revision, new.text, new.spans, new.stated_kind
            old.file_digest, old.imported_by = new.file_digest, batch_id
        else:
            new.article, new.revision, new.imported_by = revision.article, revision, batch_id
            held.append(new)
            pairings.append(Pairing(source, new, ADDED))
    return pairings


def _is_same(old: ReferenceSummary, new: ReferenceSummary) -> bool:
    """An editor may have changed its words or its author since, and the file has not."""
    if old.file_digest:
        return _is_by(new, old.file_author, old.author) and new.file_digest in (old.file_digest, digest(old.text))
    # Version 0.2.0 dropped the number from an author such as "Expert 2", and all of "Summary 2".
    is_shortened = old.imported_by is not None and new.author[-1:].isdecimal() and new.author.startswith(old.author)
    return old.text == new.text and (_is_by(new, old.author) or is_shortened)


def _is_by(reference: ReferenceSummary, *authors: str) -> bool:
    return reference.author.casefold() in map(str.casefold, authors)
