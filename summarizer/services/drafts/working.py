"""An article's one working extract: its length and method, its pins, and its edited text."""

import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction

from summarizer.engine import Document, InputError, Message, Summary
from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.engine.methods import DEFAULT_METHOD, Ranker
from summarizer.engine.ranking import Ranking
from summarizer.engine.selection import Length, Pins
from summarizer.engine.summary import extract
from summarizer.models import Article, Draft, Event, Profile
from summarizer.models.lookups import rows
from summarizer.services.articles import history, recent
from summarizer.services.drafts.marks import Marks
from summarizer.services.judging.profiles import model_of, profile_in_use, profile_notices

_MOST_UNDOS = 50


@dataclass(frozen=True)
class Settings:
    length: Length
    method: str = DEFAULT_METHOD
    profile: Profile | None = None
    focus: str = ""


class EditConflictError(Exception):
    """Someone else saved the text first. `draft` holds what they saved."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft


@dataclass(frozen=True)
class Workspace:
    """A draft, worked out."""

    article: Article
    draft: Draft
    ranking: Ranking
    pins: Pins

    @cached_property
    def summary(self) -> Summary:
        return extract(self.ranking, Length(self.draft.unit, self.draft.amount), self.pins)

    @property
    def final_text(self) -> str:
        return self.draft.text if self.draft.is_edited else self.summary.text

    @property
    def notices(self) -> tuple[Message, ...]:
        return self.summary.notices + profile_notices(self.draft.profile)


def extract_with(document: Document, settings: Settings) -> Summary:
    return extract(
        Ranking(document, Ranker(settings.method, model_of(settings.profile)), settings.focus), settings.length
    )


def new_draft(article: Article) -> Draft:
    return Draft(
        desk_id=article.desk_id, article=article, method=DEFAULT_METHOD, profile=profile_in_use(article.desk_id)
    )


def draft_of(article: Article) -> Draft:
    """An imported article has no stored draft until someone changes it."""
    draft = next(iter(rows(Draft, "WHERE article_id = %s", article.pk)), None) or new_draft(article)
    draft.article = article
    return draft


def locked_draft(article: Article) -> Draft:
    """Call within a transaction. The article's row is the lock, since the draft may not exist yet."""
    Article.objects.select_for_update().only("pk").get(pk=article.pk)
    draft = draft_of(article)
    if draft.pk is None:
        draft.save()
    return draft


def state_of(draft: Draft) -> str:
    """What a page sends back to show what the editor was looking at: two digests, parted by a hyphen.

    The first is of where the sentences lie. The second is of all that chooses among them, but a percentage, which the
    browser paints itself.
    """
    cuts = [ANALYSER_VERSION, draft.article.revision.pk, draft.marks.get("splits"), draft.marks.get("joins")]
    cap = None if draft.unit == "ratio" else (draft.unit, int(draft.amount))
    model = zlib.crc32(model_of(draft.profile) or b"")  # a profile that is fitted again keeps its id
    choice = [draft.marks, draft.method, draft.profile_id, model, draft.focus, cap]
    return "-".join(str(zlib.crc32(json.dumps(part, sort_keys=True).encode())) for part in (cuts, choice))


def have_same_sentences(state: str, other: str) -> bool:
    return state.partition("-")[0] == other.partition("-")[0]


def analysis_of(draft: Draft) -> recent.Analysed:
    """The article's sentences, with the editor's splits and joins."""
    return recent.analysed(draft.article.revision, Marks.from_json(draft.marks).corrections)


def document_of(article: Article) -> Document:
    return analysis_of(draft_of(article)).document


def open_workspace(article: Article, draft: Draft | None = None) -> Workspace:
    draft = draft or draft_of(article)
    ranking = analysis_of(draft).once(Ranking, Ranker(draft.method, model_of(draft.profile)), draft.focus)
    return Workspace(article, draft, ranking, Marks.from_json(draft.marks).pins(ranking.document))


def apply_settings(draft: Draft, settings: Settings) -> bool:
    """Set them on the draft without saving. Returns whether anything changed."""
    wanted = (settings.length.unit, settings.length.amount, settings.method, settings.profile, settings.focus)
    changed = wanted != (draft.unit, draft.amount, draft.method, draft.profile, draft.focus)
    draft.unit, draft.amount, draft.method, draft.profile, draft.focus = wanted
    return changed


@transaction.atomic
def tune(article: Article, settings: Settings, editor: str) -> Draft:
    draft = locked_draft(article)
    if apply_settings(draft, settings):
        _save(draft, Event.Action.TUNED, editor)
    return draft


@transaction.atomic
def mark(article: Article, revision_id: int, change: Callable[[Marks], Marks], editor: str) -> Draft:
    draft = locked_draft(article)
    refuse_if_revised(article, revision_id)
    draft.earlier_marks = [*draft.earlier_marks, draft.marks][-_MOST_UNDOS:]
    draft.marks = change(Marks.from_json(draft.marks)).to_json()
    return _save(draft, Event.Action.MARKED, editor)


@transaction.atomic
def undo_mark(article: Article, editor: str) -> Draft:
    draft = locked_draft(article)
    if draft.earlier_marks:
        draft.marks = draft.earlier_marks.pop()
        _save(draft, Event.Action.MARKED, editor)
    return draft


@transaction.atomic
def start_editing(article: Article, extract_text: str) -> None:
    draft = locked_draft(article)
    if not draft.is_edited:
        draft.is_edited, draft.text, draft.text_source = True, extract_text, extract_text
        draft.text_version += 1
        draft.save()


@transaction.atomic
def write_text(article: Article, text: str, version: int, editor: str) -> Draft:
    """`version` is that of the text which the editor began from."""
    draft = locked_draft(article)
    if draft.is_edited and draft.text == text:  # the same save again, after its answer was lost
        return draft
    refuse_if_overtaken(draft, version)
    draft.is_edited, draft.text, draft.text_version = True, text, version + 1
    return _save(draft, Event.Action.WROTE, editor)


@transaction.atomic
def forget_text(article: Article, version: int, editor: str) -> Draft:
    draft = locked_draft(article)
    refuse_if_overtaken(draft, version)
    draft.is_edited, draft.text, draft.text_source, draft.text_version = False, "", "", version + 1
    return _save(draft, Event.Action.WROTE, editor)


def refuse_if_overtaken(draft: Draft, version: int) -> None:
    if draft.text_version != version:
        raise EditConflictError(draft)


def refuse_if_revised(article: Article, revision_id: int) -> None:
    if article.revisions.values_list("pk", flat=True).latest("pk") != revision_id:
        raise InputError("The article has been edited since this page was opened. Reload the page.")


def _save(draft: Draft, action: Event.Action, editor: str) -> Draft:
    draft.save()
    history.record(draft.article, action, editor)
    # What was approved is no longer what the draft says. An edited text does not follow the slider or the pins.
    if action == Event.Action.WROTE or not draft.is_edited:
        draft.article.status = Article.Status.DRAFT
        draft.article.save(update_fields=["status"])
    return draft
