from itertools import groupby, pairwise
from typing import Any

from django.db import migrations

from summarizer.engine import Brief, Document, Excerpt, InputError, Role, analyze
from summarizer.engine.document import Span
from summarizer.engine.rewriting import brief_of_text
from summarizer.engine.segmenting.segments import Corrections
from summarizer.formats.cleaning import remove_invisibles, unify_line_ends

KINDS = {"kept": "keep", "dropped": "drop", "splits": "split", "joins": "join"}


def convert(apps: Any, schema_editor: Any) -> None:
    articles, briefs, drafts, events, revisions = (
        apps.get_model("summarizer", name).objects.using(schema_editor.connection.alias)
        for name in ("Article", "StoredBrief", "Draft", "Event", "Revision")
    )
    revisions = revisions.only("text", "title", "language")
    for revision_id, ids in groupby(list(briefs.order_by("revision").values_list("revision", "pk")), lambda r: r[0]):
        revision = revisions.get(pk=revision_id)
        document = analysed(revision)
        for stored in briefs.filter(pk__in=[pk for _, pk in ids]).only("text", "spans", "is_edited"):
            quoted = None if stored.is_edited else of_spans(revision, document, stored.text, stored.spans)
            briefs.filter(pk=stored.pk).update(brief=quoted or of_text(revision, document, stored.text))

    approvals = briefs.filter(occasion="approved").order_by("pk")
    for pk in list(articles.filter(status="approved").values_list("pk", flat=True)):
        articles.filter(pk=pk).update(approval=approvals.filter(article=pk).last())

    for pk in list(drafts.values_list("pk", flat=True)):
        draft = drafts.get(pk=pk)
        if draft.is_edited:
            revision = revisions.filter(article=draft.article_id).latest("pk")
            corrections = Corrections(tuple(draft.marks.get("splits", ())), tuple(draft.marks.get("joins", ())))
            draft.edited = of_text(revision, analysed(revision, corrections), draft.text)
            writer = events.filter(article=draft.article_id, action="wrote").order_by("created").last()
            draft.touches = {"text": [0, writer.editor if writer else "", ""]}
        states = [as_list(marks) for marks in (*draft.steps, draft.marks)]
        draft.steps = [
            {"id": n, "editor": "", "page": "", "added": lacking(new, old), "removed": lacking(old, new)}
            for n, (old, new) in enumerate(pairwise(states), 1)
        ]
        draft.marks, draft.version = states[-1], len(draft.steps)
        draft.save()


def analysed(revision: Any, corrections: Corrections | None = None) -> Document | None:
    """Today's checks may refuse a text that was stored. Its briefs then go without roles."""
    try:
        return analyze(revision.text, revision.language, revision.title, corrections=corrections, is_accepted=True)
    except InputError:
        return None


def of_spans(revision: Any, document: Document | None, text: str, spans: list[list[int]]) -> Brief | None:
    """An extract was its sentences, each on one line, parted by a space or a line break."""
    paragraphs: list[tuple[Excerpt, ...]] = []
    position = 0
    for span in (Span(*pair) for pair in spans):
        sentence = " ".join(filter(None, map(str.strip, revision.text[span.start : span.end].splitlines())))
        found = document.sentences_touching(span) if document else ()
        excerpt = Excerpt(found[0].role if len(found) == 1 else Role.BODY, sentence, (span,))
        goes_on = position and text[position - 1 : position] == " "
        paragraphs.append((*paragraphs.pop(), excerpt) if goes_on else (excerpt,))
        position += len(sentence) + 1
    brief = Brief(revision.language, revision.title or None, tuple(paragraphs))
    return brief if brief.text == text else None


def of_text(revision: Any, document: Document | None, text: str) -> Brief:
    text = remove_invisibles(unify_line_ends(text))
    if document:
        return brief_of_text(document, text)
    lines = ((Excerpt(Role.BODY, line),) if line else () for line in map(str.strip, text.strip().split("\n")))
    return Brief(revision.language, revision.title or None, tuple(lines))


def as_list(marks: dict[str, Any]) -> list[list[Any]]:
    places = ((KINDS[name], place) for name, places in marks.items() for place in places)
    return sorted([kind, place, place + 1] if isinstance(place, int) else [kind, *place] for kind, place in places)


def lacking(marks: list[list[Any]], others: list[list[Any]]) -> list[list[Any]]:
    return [mark for mark in marks if mark not in others]


class Migration(migrations.Migration):
    dependencies = [("summarizer", "0004_briefs")]
    operations = [migrations.RunPython(convert)]
